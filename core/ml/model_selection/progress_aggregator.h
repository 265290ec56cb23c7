#pragma once

#include "core/base/task_context.h"

#include <mutex>
#include <utility>
#include <vector>

namespace attrition::ml {

// Combines the progress of equally weighted parallel tasks into one non-decreasing fraction.
class ProgressAggregator {
public:
    ProgressAggregator(TaskContext parent, std::size_t taskCount)
        : parent_(std::move(parent)), fractions_(taskCount) {}

    [[nodiscard]] TaskContext makeTaskContext(std::size_t taskIndex) {
        return {parent_.stopToken, [this, taskIndex](double fraction) {
                    const std::scoped_lock lock(mutex_);
                    sum_ += fraction - std::exchange(fractions_[taskIndex], fraction);
                    parent_.reportProgress(sum_ / static_cast<double>(fractions_.size()));
                }};
    }

private:
    TaskContext parent_;
    std::vector<double> fractions_;
    double sum_ = 0;
    std::mutex mutex_;
};

} // namespace attrition::ml
