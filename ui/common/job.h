#pragma once

// Runs work on a worker thread and delivers its result, error and progress on the GUI thread. Restarting
// cancels the previous run without waiting for it, and discards that run's pending callbacks.
//
//     job_.start([study = session.getStudy()](const TaskContext& context) { return run(study, context); },
//                [this](Result result) { show(result); });
//
// The work must capture by value and touch no widget.

#include "core/base/task_context.h"

#include <QObject>

#include <cstdint>
#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <thread>
#include <type_traits>

namespace attrition::ui::common {

struct JobFailure {
    Message reason;
    std::exception_ptr error; // for dispatching on the exception type
};

// In a page, parent the job to its owner, so that the window can cancel it when the page is removed.
class Job : public QObject {
    Q_OBJECT

public:
    // Work that takes a Post after its TaskContext can deliver partial results: post(f) runs f on the GUI
    // thread, unless the run is stale by then.
    using Post = std::function<void(std::function<void()>)>;
    using FailureHandler = std::function<void(const JobFailure&)>;

    using QObject::QObject;
    ~Job() override; // cancels and waits

    // `onSuccess` receives the return value of `work`, or no argument if that is void.
    template <typename Work, typename SuccessHandler>
    void start(Work work, SuccessHandler onSuccess, FailureHandler onFailure = {}) {
        launchTask(
            [work = std::move(work), onSuccess = std::move(onSuccess)](
                const TaskContext& context, const Post& post) mutable -> Completion {
                if constexpr (std::is_void_v<decltype(invokeWork(work, context, post))>) {
                    invokeWork(work, context, post);
                    return std::move(onSuccess);
                } else {
                    auto result = std::make_shared<decltype(invokeWork(work, context, post))>(
                        invokeWork(work, context, post));
                    return [result, onSuccess = std::move(onSuccess)]() mutable {
                        onSuccess(std::move(*result));
                    };
                }
            },
            std::move(onFailure));
    }

    // Returns immediately; no further callback is invoked.
    void cancel();

    [[nodiscard]] bool isRunning() const { return currentRunId_ != 0; }
    [[nodiscard]] double getProgress() const { return progress_; }

Q_SIGNALS:
    void runningChanged(bool running); // false comes after the result or failure has been delivered
    void progressChanged(double fraction);
    void failed(const attrition::Message& reason);

private:
    using Completion = std::function<void()>;
    using Task = std::function<Completion(const TaskContext&, const Post&)>;

    template <typename Work>
    static auto invokeWork(Work& work, const TaskContext& context, [[maybe_unused]] const Post& post) {
        if constexpr (std::is_invocable_v<Work&, const TaskContext&, const Post&>) {
            return work(context, post);
        } else {
            return work(context);
        }
    }

    void launchTask(Task task, FailureHandler onFailure);
    Completion executeTask(std::uint64_t runId, const std::stop_token& stopToken, const Task& task,
                           const FailureHandler& onFailure);
    void finishRun(std::uint64_t runId, const Completion& completion);

    std::map<std::uint64_t, std::jthread> threads_; // by run ID; includes stale runs until they end
    std::uint64_t lastRunId_ = 0;
    std::uint64_t currentRunId_ = 0;
    double progress_ = 0;
};

} // namespace attrition::ui::common
