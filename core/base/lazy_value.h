#pragma once

#include "core/base/task_context.h"

#include <chrono>
#include <memory>
#include <mutex>

namespace attrition {

// A value that is built once, on first use, unless it is given at construction. Thread-safe.
template <typename Value>
class LazyValue {
public:
    explicit LazyValue(std::shared_ptr<const Value> value = nullptr) : value_(std::move(value)) {}

    // Null until the value is built. Never waits for a build.
    [[nodiscard]] std::shared_ptr<const Value> tryGet() const {
        const std::scoped_lock lock(accessMutex_);
        return value_;
    }

    // Waits if another thread is building the value; `context` can cancel the wait.
    template <typename BuildFunction>
    std::shared_ptr<const Value> getOrBuild(const BuildFunction& build, const TaskContext& context) {
        std::unique_lock lock(buildMutex_, std::defer_lock);
        while (!lock.try_lock_for(std::chrono::milliseconds(20))) {
            context.throwIfCancelled();
        }
        auto value = tryGet();
        if (!value) {
            value = std::make_shared<const Value>(build());
            const std::scoped_lock accessLock(accessMutex_);
            value_ = value;
        }
        return value;
    }

private:
    std::timed_mutex buildMutex_;
    mutable std::mutex accessMutex_;
    std::shared_ptr<const Value> value_;
};

} // namespace attrition
