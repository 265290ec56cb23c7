#include "ui/pages/page.h"

#include "ui/common/labels.h"
#include "ui/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace attrition::ui::pages {

Page::Page(session::Session& session, session::Changes watchedChanges, const QString& title,
           const QString& subtitle)
    : session_(session), subtitle_(common::nameWidget(
                             common::makeWrappedLabel(subtitle, common::TextStyle::Muted), "pageSentence")),
      headerActions_(new QHBoxLayout), body_(new QVBoxLayout) {
    setAccessibleName(title);

    auto* titleLayout = new QVBoxLayout;
    titleLayout->setSpacing(2);
    titleLayout->addWidget(
        common::nameWidget(common::makeLineLabel(title, common::TextStyle::Title), "pageTitle"));
    titleLayout->addWidget(subtitle_);
    headerActions_->setSpacing(common::spacing::small);
    auto* header = new QHBoxLayout;
    header->setContentsMargins(common::spacing::page, common::spacing::large, common::spacing::page,
                               common::spacing::medium);
    header->setSpacing(common::spacing::large);
    header->addLayout(titleLayout, 1);
    header->addLayout(headerActions_);

    auto* contents = new QWidget;
    contents->setLayout(body_);
    body_->setContentsMargins(common::spacing::page, 0, common::spacing::page, common::spacing::large);
    body_->setSpacing(common::spacing::medium);
    auto* scrollArea = common::nameWidget(new QScrollArea, "pageScroller");
    scrollArea->setWidgetResizable(true);
    scrollArea->setFocusPolicy(Qt::NoFocus);
    scrollArea->setWidget(contents);
    // The scroll bar takes its width from the margin, so that its appearance moves no control.
    const QScrollBar* scrollBar = scrollArea->verticalScrollBar();
    connect(scrollBar, &QScrollBar::rangeChanged, body_, [body = body_, scrollBar](int /*min*/, int max) {
        QMargins margins = body->contentsMargins();
        margins.setRight(common::spacing::page - (max > 0 ? scrollBar->sizeHint().width() : 0));
        body->setContentsMargins(margins);
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(scrollArea, 1);

    connect(&session, &session::Session::changed, this, [this, watchedChanges](session::Changes changes) {
        invalidate(changes & (watchedChanges | session::Change::Source) ? changes : session::Changes());
    });
}

void Page::setSubtitle(const QString& subtitle) {
    subtitle_->setText(subtitle);
}

void Page::invalidate(session::Changes changes) {
    pendingChanges_ |= changes;
    if (pendingChanges_ && isVisible()) {
        QMetaObject::invokeMethod(this, &Page::applyPendingChanges, Qt::QueuedConnection);
    }
}

void Page::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    applyPendingChanges();
}

void Page::applyPendingChanges() {
    if (pendingChanges_ && isVisible()) {
        refresh(std::exchange(pendingChanges_, {}));
        Q_EMIT nextButtonChanged();
    }
}

} // namespace attrition::ui::pages
