#pragma once

#include <QList>
#include <QTimer>

namespace attrition::ui::pages {
class Page;
} // namespace attrition::ui::pages

namespace attrition::ui::shell {

// Cancels a removed page's jobs and timers immediately and deletes the pages later, one at a time. Deleting
// them together, or before their jobs have ended, would block the GUI thread. Their parent still owns them.
class PageDeletionQueue {
public:
    PageDeletionQueue();

    void enqueuePage(pages::Page* page);

private:
    void deleteNextPage();

    QList<pages::Page*> pendingPages_;
    QTimer timer_;
};

} // namespace attrition::ui::shell
