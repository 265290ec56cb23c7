#include "core/base/parallel.h"
#include "core/base/task_context.h"

#include <gmock/gmock.h>

namespace attrition {
namespace {

TEST(Parallel, RunsEveryNestedTaskOnce) {
    std::vector<int> runCounts(7 * 100, 0);
    parallelFor(7, [&](std::size_t outer) {
        parallelForChunks(100, 9, [&](std::size_t begin, std::size_t end) {
            for (std::size_t inner = begin; inner < end; ++inner) {
                ++runCounts[outer * 100 + inner];
            }
        });
    });
    EXPECT_THAT(runCounts, testing::Each(1));
}

TEST(Parallel, RethrowsTaskExceptionToCaller) {
    const auto throwAtIndexFive = [](std::size_t taskIndex) {
        if (taskIndex == 5) {
            throw CancelledError();
        }
    };
    EXPECT_THROW(runWithThreadLimit(2, [&] { parallelFor(50, throwAtIndexFive); }), CancelledError);
}

TEST(TaskContext, ScalesSubtaskProgress) {
    double reportedProgress = 0;
    TaskContext{{}, [&](double progress) { reportedProgress = progress; }}
        .makeSubtask(0.5, 1)
        .makeSubtask(0, 0.5)
        .reportProgress(0.5);
    EXPECT_DOUBLE_EQ(reportedProgress, 0.625);
}

} // namespace
} // namespace attrition
