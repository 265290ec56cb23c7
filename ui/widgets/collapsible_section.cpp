#include "ui/widgets/collapsible_section.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace attrition::ui::widgets {

CollapsibleSection::CollapsibleSection(const QString& title, const QString& objectName, QWidget* parent)
    : QWidget(parent), toggleButton_(common::makePushButton(common::escapeMnemonics(title), objectName)),
      body_(new QVBoxLayout) {
    toggleButton_->setProperty("look", "fold");
    toggleButton_->setCheckable(true);
    toggleButton_->setIcon(common::loadIcon("right"));
    auto* contents = new QWidget(this);
    contents->setLayout(body_);
    contents->hide();
    body_->setContentsMargins({});
    body_->setSpacing(common::spacing::small);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(common::spacing::small);
    layout->addWidget(toggleButton_, 0, Qt::AlignLeft);
    layout->addWidget(contents);
    connect(toggleButton_, &QPushButton::toggled, this, [this, contents](bool expanded) {
        toggleButton_->setIcon(common::loadIcon(expanded ? "down" : "right"));
        Q_EMIT toggled(expanded);
        contents->setVisible(expanded);
    });
}

bool CollapsibleSection::isExpanded() const {
    return toggleButton_->isChecked();
}

void CollapsibleSection::setExpanded(bool expanded) {
    toggleButton_->setChecked(expanded);
}

void CollapsibleSection::setTitle(const QString& title) {
    toggleButton_->setText(common::escapeMnemonics(title));
}

} // namespace attrition::ui::widgets
