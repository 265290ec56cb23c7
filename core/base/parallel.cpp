#include "core/base/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

namespace attrition {
namespace {

thread_local int taskDepth = 0;

void runOnWorkers(std::size_t workerCount, const std::function<void(std::size_t)>& work) {
#ifdef __SANITIZE_THREAD__
    // ThreadSanitizer cannot observe TBB's synchronization, so sanitized builds use std::jthread.
    std::vector<std::jthread> maxThreadCount;
    for (std::size_t worker = 0; worker < workerCount; ++worker) {
        maxThreadCount.emplace_back(work, worker);
    }
#else
    const auto runLoop = [&] {
        tbb::parallel_for(std::size_t{0}, workerCount, work, tbb::simple_partitioner());
    };
    // A thread that waits inside a task must not steal a sibling task, which may need a lock that it holds.
    // The outermost caller has no siblings, so it may steal work from nested loops.
    if (taskDepth > 0) {
        tbb::this_task_arena::isolate(runLoop);
    } else {
        runLoop();
    }
#endif
}

} // namespace

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task) {
    const auto workerCount =
        std::min(count, static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()));
    if (workerCount <= 1) {
        for (std::size_t index = 0; index < count; ++index) {
            task(index);
        }
        return;
    }
    std::atomic<std::size_t> nextIndex = 0;
    std::atomic_flag hasFailed;
    std::exception_ptr firstException;
    // Exceptions must not reach TBB, which would silently cancel the loops nested in other tasks.
    const auto runPendingTasks = [&](std::size_t) {
        ++taskDepth;
        try {
            for (std::size_t index = nextIndex++; index < count; index = nextIndex++) {
                task(index);
            }
        } catch (...) {
            nextIndex = count;
            if (!hasFailed.test_and_set()) {
                firstException = std::current_exception();
            }
        }
        --taskDepth;
    };
    runOnWorkers(workerCount, runPendingTasks);
    if (firstException) {
        std::rethrow_exception(firstException);
    }
}

void parallelForChunks(std::size_t count, std::size_t chunkSize,
                       const std::function<void(std::size_t, std::size_t)>& task) {
    parallelFor((count + chunkSize - 1) / chunkSize, [&](std::size_t chunkIndex) {
        task(chunkIndex * chunkSize, std::min(count, (chunkIndex + 1) * chunkSize));
    });
}

void runWithThreadLimit(int maxThreadCount, const std::function<void()>& work) {
    const int coreCount = tbb::this_task_arena::max_concurrency();
    tbb::task_arena(maxThreadCount > 0 ? std::min(maxThreadCount, coreCount) : coreCount).execute(work);
}

} // namespace attrition
