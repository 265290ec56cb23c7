#include "ui/pages/outcome/date_field.h"

#include "core/text/date_conversion.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"

#include <QPushButton>

namespace attrition::ui::pages {

DateField::DateField(const QString& objectName, const QString& accessibleName, const QString& help)
    : resetButton_(common::makePushButton({}, objectName + "Reset", common::ButtonStyle::Link)) {
    common::nameWidget(this, objectName, accessibleName);
    setMinimumWidth(140);
    setCalendarPopup(true);
    setDisplayFormat(QStringLiteral("d MMM yyyy"));
    setKeyboardTracking(false);
    common::setWidgetHelp(this, help);
    resetButton_->setIcon(common::loadIcon("close"));
    resetButton_->setAccessibleName(tr("Back to the date found in the file"));
    common::setWidgetHelp(resetButton_, resetButton_->accessibleName());
    QSizePolicy policy = resetButton_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    resetButton_->setSizePolicy(policy);

    connect(this, &QDateEdit::dateChanged, this, [this](QDate editedDate) {
        const Date newDate = text::fromQDate(editedDate);
        Q_EMIT overrideChanged(newDate == inferredDate_ ? std::nullopt : OptionalDate(newDate));
    });
    connect(resetButton_, &QPushButton::clicked, this, [this] { Q_EMIT overrideChanged(std::nullopt); });
}

void DateField::setDates(Date inferredDate, OptionalDate overrideDate) {
    inferredDate_ = inferredDate;
    resetButton_->setVisible(overrideDate.has_value());
    // setDate() discards partly typed text, even for an equal date.
    if (const QDate newDate = text::toQDate(overrideDate.value_or(inferredDate)); newDate != date()) {
        const QSignalBlocker blocker(this);
        setDate(newDate);
    }
}

} // namespace attrition::ui::pages
