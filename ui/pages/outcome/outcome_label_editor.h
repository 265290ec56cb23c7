#pragma once

#include "core/workforce/employment/outcome_labels.h"

#include <QWidget>

class QButtonGroup;
class QGridLayout;

namespace attrition::ui::pages {

// One row per value of the outcome column, with its row count and a radio button per OutcomeLabel.
class OutcomeLabelEditor : public QWidget {
    Q_OBJECT

public:
    explicit OutcomeLabelEditor(QWidget* parent = nullptr);
    void setValues(const std::vector<workforce::OutcomeValue>& values);

Q_SIGNALS:
    void labelChanged(const QString& value, workforce::OutcomeLabel label);

private:
    void addValueRow(int row, const workforce::OutcomeValue& value);

    QGridLayout* grid_;
    std::vector<workforce::OutcomeValue> values_;
    std::vector<QButtonGroup*> buttonGroups_;
};

} // namespace attrition::ui::pages
