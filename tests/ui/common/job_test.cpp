#include "tests/ui/support/window_test.h"
#include "ui/common/job.h"

#include <latch>

namespace attrition::ui {
namespace {

void runUntilCanceled(const TaskContext& context) {
    while (true) {
        context.throwIfCancelled();
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

TEST(Job, RunsOnWorkerThreadAndCompletesOnGuiThread) {
    common::Job job;
    std::thread::id workerThreadId;
    std::thread::id delivered;
    job.start([](const TaskContext&) { return std::this_thread::get_id(); },
              [&](std::thread::id id) {
                  workerThreadId = id;
                  delivered = std::this_thread::get_id();
              });
    ASSERT_TRUE(waitUntil([&] { return !job.isRunning(); }));
    EXPECT_NE(workerThreadId, std::this_thread::get_id());
    EXPECT_EQ(delivered, std::this_thread::get_id());
}

TEST(Job, RestartsWithoutBlockingAndDiscardsStaleResults) {
    std::latch release(1);
    std::latch ended(1);
    std::vector<int> delivered;
    common::Job job;
    const auto recordValue = [&](int value) { delivered.push_back(value); };
    job.start(
        [&](const TaskContext&, const common::Job::Post& post) {
            release.wait();
            post([&] { recordValue(-1); });
            ended.count_down();
            return 1;
        },
        recordValue);
    job.start([](const TaskContext&) { return 2; }, recordValue);
    EXPECT_TRUE(waitUntil([&] { return !job.isRunning(); }));
    release.count_down();
    ended.wait();
    processPendingEvents();
    EXPECT_THAT(delivered, testing::ElementsAre(2));
}

TEST(Job, DeliversAFailureWithItsReason) {
    common::Job job;
    Message reason;
    job.start([](const TaskContext&) { throw UserError(Message::fromVerbatim("no room")); },
              [] { ADD_FAILURE(); }, [&](const common::JobFailure& failure) { reason = failure.reason; });
    ASSERT_TRUE(waitUntil([&] { return !job.isRunning(); }));
    EXPECT_EQ(reason, Message::fromVerbatim("no room"));
}

TEST(Job, ThrottlesProgressSignals) {
    common::Job job;
    std::vector<double> reportedFractions;
    QObject::connect(&job, &common::Job::progressChanged,
                     [&](double fraction) { reportedFractions.push_back(fraction); });
    job.start(
        [](const TaskContext& context) {
            for (int step = 1; step <= 100'000; ++step) {
                context.reportProgress(step / 100'000.0);
            }
        },
        [] {});
    ASSERT_TRUE(waitUntil([&] { return !job.isRunning(); }));
    EXPECT_LE(reportedFractions.size(), 201U);
    EXPECT_TRUE(std::ranges::is_sorted(reportedFractions));
    EXPECT_EQ(reportedFractions.back(), 1);
}

TEST(Job, CancelsAndWaitsWhenDestroyed) {
    const auto captured = std::make_shared<int>();
    {
        common::Job job;
        job.start([captured](const TaskContext& context) { runUntilCanceled(context); },
                  [] { ADD_FAILURE(); });
    }
    processPendingEvents();
    EXPECT_EQ(captured.use_count(), 1);
}

} // namespace
} // namespace attrition::ui
