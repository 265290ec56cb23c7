#include "ui/widgets/banner.h"

#include "core/text/render.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/widgets/card.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

#include <array>

namespace attrition::ui::widgets {

Banner::Banner(QWidget* parent)
    : QFrame(parent), icon_(new QLabel), text_(common::makeWrappedLabel()), buttons_(new QHBoxLayout) {
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(common::spacing::medium, common::spacing::small, common::spacing::medium,
                               common::spacing::small);
    layout->setSpacing(common::spacing::small);
    layout->addWidget(icon_);
    layout->addWidget(text_, 1);
    layout->addLayout(buttons_);
    hide();
}

void Banner::showMessage(Severity severity, const QString& text) {
    clearLayout(buttons_);
    text_->setText(text);
    setAccessibleName(text);
    if (text.isEmpty()) {
        hide();
        return;
    }
    const common::Palette& colors = common::getActivePalette();
    const auto index = static_cast<std::size_t>(severity);
    const QString name = std::array{"info", "success", "warning", "problem"}.at(index);
    const QColor color = std::array{colors.accent, colors.good, colors.warning, colors.danger}.at(index);
    icon_->setPixmap(common::loadIcon(name, color).pixmap(18));
    setProperty("look", name);
    style()->unpolish(this);
    style()->polish(this);
    // Showing a widget that has no parent yet would open it as a window.
    if (parentWidget() != nullptr) {
        show();
    } else {
        setAttribute(Qt::WA_WState_ExplicitShowHide, false);
    }
}

QPushButton* Banner::addButton(const QString& text, const QString& objectName,
                               const std::function<void()>& action) {
    QPushButton* actionButton = common::makePushButton(text, objectName, common::ButtonStyle::Link);
    connect(actionButton, &QPushButton::clicked, this, action);
    buttons_->addWidget(actionButton);
    return actionButton;
}

void Banner::reserveLines(int lineCount) {
    text_->setMinimumHeight(lineCount * (text_->fontMetrics().lineSpacing() + 1));
}

QString Banner::getText() const {
    return text_->text();
}

NoticeList::NoticeList(QWidget* parent) : QWidget(parent) {
    auto* listLayout = new QVBoxLayout(this);
    listLayout->setContentsMargins({});
    listLayout->setSpacing(common::spacing::tight);
    hide();
}

void NoticeList::setNotices(std::span<const Notice> notices) {
    clearLayout(layout());
    for (const Notice::Level level : {Notice::Level::Warning, Notice::Level::Info}) {
        for (const Notice& notice : notices) {
            if (notice.level == level) {
                auto* banner = common::nameWidget(new Banner(this),
                                                  QString::fromStdString(notice.code).prepend("notice-"));
                banner->showMessage(getSeverity(level), text::renderText(notice.text));
                layout()->addWidget(banner);
            }
        }
    }
    if (parentWidget() != nullptr || notices.empty()) {
        setVisible(!notices.empty());
    } else {
        setAttribute(Qt::WA_WState_ExplicitShowHide, false);
    }
}

} // namespace attrition::ui::widgets
