// processPendingEvents, on which every window test depends. Each chain needs one loop iteration per element.

#include "tests/ui/support/window_test.h"

#include <QTimer>

namespace attrition::ui {
namespace {

constexpr int eventChainLength = 50;

TEST(ProcessPendingEvents, DrainsChainedQueuedCalls) {
    QObject receiver;
    int callCount = 0;
    std::function<void()> postCall = [&] {
        if (++callCount < eventChainLength) {
            QMetaObject::invokeMethod(&receiver, postCall, Qt::QueuedConnection);
        }
    };
    postCall();
    processPendingEvents();
    EXPECT_EQ(callCount, eventChainLength);
}

TEST(ProcessPendingEvents, DrainsZeroDelayTimer) {
    QTimer timer;
    int timeoutCount = 0;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        if (++timeoutCount == eventChainLength) {
            timer.stop();
        }
    });
    timer.start(0);
    processPendingEvents();
    EXPECT_EQ(timeoutCount, eventChainLength);
}

TEST(ProcessPendingEvents, DrainsChainedDeferredDeletions) {
    QObject owner;
    auto* object = new QObject(&owner);
    object->deleteLater();
    for (int index = 1; index < eventChainLength; ++index) {
        auto* nextObject = new QObject(&owner);
        QObject::connect(object, &QObject::destroyed, nextObject, &QObject::deleteLater,
                         Qt::QueuedConnection);
        object = nextObject;
    }
    processPendingEvents();
    EXPECT_THAT(owner.children(), testing::IsEmpty());
}

TEST(ProcessPendingEvents, DoesNotWaitForDelayedTimer) {
    QTimer timer;
    timer.setSingleShot(true);
    timer.start(std::chrono::hours(1));
    processPendingEvents();
    EXPECT_TRUE(timer.isActive());
}

} // namespace
} // namespace attrition::ui
