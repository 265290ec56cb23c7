#pragma once

#include "core/base/error.h"

#include <functional>
#include <stop_token>

namespace attrition {

// Cancellation and progress reporting for a long-running task. The default is never cancelled and has no
// progress callback.
struct TaskContext {
    std::stop_token stopToken;
    std::function<void(double)> onProgress; // 0 to 1; called from any thread

    // Cheap. Call it at least every 20 ms of work.
    void throwIfCancelled() const {
        if (stopToken.stop_requested()) {
            throw CancelledError();
        }
    }

    void reportProgress(double progress) const {
        throwIfCancelled();
        if (onProgress) {
            onProgress(progress);
        }
    }

    // The context of a subtask: maps its progress from [0, 1] to [`from`, `to`] of this task.
    [[nodiscard]] TaskContext makeSubtask(double from, double to) const {
        if (!onProgress) {
            return *this;
        }
        return {stopToken, [parentCallback = onProgress, from, to](double progress) {
                    parentCallback(from + progress * (to - from));
                }};
    }

    // For a subtask whose progress is reported by the caller.
    [[nodiscard]] TaskContext withoutProgress() const { return {stopToken, {}}; }
};

} // namespace attrition
