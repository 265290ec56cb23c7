#include "ui/common/job.h"

#include <QPointer>

#include <atomic>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace attrition::ui::common {
namespace {

// Keeps the GUI responsive while all cores are busy. On Linux the nice value is per thread and is inherited
// by the threads that this one starts.
void lowerThreadPriority() {
#ifdef Q_OS_LINUX
    [[maybe_unused]] const int niceness = nice(5);
#endif
}

} // namespace

Job::~Job() {
    threads_.clear();
}

void Job::cancel() {
    if (isRunning()) {
        threads_.at(currentRunId_).request_stop();
        currentRunId_ = 0;
        Q_EMIT runningChanged(false);
    }
}

void Job::launchTask(Task task, FailureHandler onFailure) {
    const bool wasRunning = isRunning();
    if (wasRunning) {
        threads_.at(currentRunId_).request_stop();
    }
    currentRunId_ = ++lastRunId_;
    progress_ = 0;
    threads_[currentRunId_] =
        std::jthread([this, runId = currentRunId_, task = std::move(task),
                      onFailure = std::move(onFailure)](const std::stop_token& stopToken) mutable {
            lowerThreadPriority();
            Completion completion = executeTask(runId, stopToken, task, onFailure);
            task = nullptr; // destroying large captures here keeps the join fast
            QMetaObject::invokeMethod(
                this, [this, runId, completion = std::move(completion)] { finishRun(runId, completion); },
                Qt::QueuedConnection);
        });
    Q_EMIT progressChanged(0);
    if (!wasRunning) {
        Q_EMIT runningChanged(true);
    }
}

Job::Completion Job::executeTask(std::uint64_t runId, const std::stop_token& stopToken, const Task& task,
                                 const FailureHandler& onFailure) {
    const Post post = [this, runId](std::function<void()> action) {
        QMetaObject::invokeMethod(
            this,
            [this, runId, action = std::move(action)] {
                if (runId == currentRunId_) {
                    action();
                }
            },
            Qt::QueuedConnection);
    };
    // Throttles progress to at most one event per step.
    constexpr double progressStepCount = 200;
    std::atomic<int> lastReportedStep = 0;
    const auto onProgress = [&](double fraction) {
        const int step = static_cast<int>(fraction * progressStepCount);
        int previousStep = lastReportedStep;
        if (step > previousStep && lastReportedStep.compare_exchange_strong(previousStep, step)) {
            post([this, fraction] { Q_EMIT progressChanged(progress_ = fraction); });
        }
    };
    try {
        return task({stopToken, onProgress}, post);
    } catch (const CancelledError&) {
        return [] {};
    } catch (const std::exception& error) {
        return [this, onFailure, failure = JobFailure{describeException(error), std::current_exception()}] {
            Q_EMIT failed(failure.reason);
            if (onFailure) {
                onFailure(failure);
            }
        };
    }
}

void Job::finishRun(std::uint64_t runId, const Completion& completion) {
    threads_.erase(runId);
    if (runId != currentRunId_) {
        return;
    }
    currentRunId_ = 0;
    const QPointer guard(this); // the callback may open a dialog, during which this job can be deleted
    completion();
    if (guard && !isRunning()) {
        Q_EMIT runningChanged(false);
    }
}

} // namespace attrition::ui::common
