#include "ui/shell/page_deletion_queue.h"

#include "ui/pages/page.h"

#include <QApplication>

namespace attrition::ui::shell {

PageDeletionQueue::PageDeletionQueue() {
    timer_.setInterval(100);
    QObject::connect(&timer_, &QTimer::timeout, [this] { deleteNextPage(); });
}

void PageDeletionQueue::enqueuePage(pages::Page* page) {
    for (common::Job* job : page->findChildren<common::Job*>()) {
        job->blockSignals(true);
        job->cancel();
    }
    for (QTimer* timer : page->findChildren<QTimer*>()) {
        timer->stop();
    }
    pendingPages_ << page;
    timer_.start();
}

void PageDeletionQueue::deleteNextPage() {
    // While a modal dialog is open, the page's handler that opened it may still be on the stack.
    if (QApplication::activeModalWidget() == nullptr) {
        pendingPages_.takeFirst()->deleteLater();
    }
    if (pendingPages_.isEmpty()) {
        timer_.stop();
    }
}

} // namespace attrition::ui::shell
