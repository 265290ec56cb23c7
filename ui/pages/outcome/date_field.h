#pragma once

#include "core/base/date.h"

#include <QDateEdit>

class QPushButton;

namespace attrition::ui::pages {

// A date that is inferred unless the user overrides it, with a button that discards the override.
class DateField : public QDateEdit {
    Q_OBJECT

public:
    // The button is named `objectName` + "Reset".
    DateField(const QString& objectName, const QString& accessibleName, const QString& help);
    void setDates(Date inferredDate, OptionalDate overrideDate);
    // The caller adds it to a layout. It keeps its space while hidden.
    [[nodiscard]] QPushButton* getResetButton() const { return resetButton_; }

Q_SIGNALS:
    void overrideChanged(attrition::OptionalDate overrideDate);

private:
    QPushButton* resetButton_;
    Date inferredDate_;
};

} // namespace attrition::ui::pages
