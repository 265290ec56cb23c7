#include "ui/widgets/card.h"

#include "ui/common/labels.h"
#include "ui/common/theme.h"

#include <QBoxLayout>
#include <QLabel>

#include <memory>

namespace attrition::ui::widgets {

Card::Card(const QString& title, QWidget* parent)
    : QFrame(parent), title_(common::makeWrappedLabel({}, common::TextStyle::Heading, this)),
      header_(new QHBoxLayout), body_(new QVBoxLayout(this)) {
    setProperty("look", "card");
    body_->setContentsMargins(common::spacing::large, common::spacing::medium, common::spacing::large,
                              common::spacing::medium);
    body_->setSpacing(common::spacing::small);
    title_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    header_->addWidget(title_, 1);
    body_->addLayout(header_);
    setTitle(title);
}

void Card::setTitle(const QString& title) {
    title_->setText(title);
    title_->setVisible(!title.isEmpty());
    setAccessibleName(title);
}

void clearLayout(QLayout* layout) {
    while (layout->count() > 0) {
        const std::unique_ptr<QLayoutItem> item(layout->takeAt(0));
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->setObjectName({});
            widget->deleteLater();
        } else if (item->layout() != nullptr) {
            clearLayout(item->layout());
        }
    }
}

} // namespace attrition::ui::widgets
