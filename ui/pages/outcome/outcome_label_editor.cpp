#include "ui/pages/outcome/outcome_label_editor.h"

#include "ui/charts/description/scale.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/widgets/card.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QRadioButton>

#include <algorithm>

namespace attrition::ui::pages {

OutcomeLabelEditor::OutcomeLabelEditor(QWidget* parent) : QWidget(parent), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(common::spacing::page);
    grid_->setVerticalSpacing(common::spacing::medium);
    grid_->setColumnMinimumWidth(0, 160);
    grid_->setColumnMinimumWidth(2, common::spacing::small);
    grid_->setColumnStretch(6, 1);
}

void OutcomeLabelEditor::setValues(const std::vector<workforce::OutcomeValue>& values) {
    // Rows are rebuilt only when the values change, which preserves keyboard focus.
    if (!std::ranges::equal(values, values_,
                            [](const workforce::OutcomeValue& a, const workforce::OutcomeValue& b) {
                                return a.value == b.value && a.rowCount == b.rowCount;
                            })) {
        widgets::clearLayout(grid_);
        buttonGroups_.clear();
        grid_->addWidget(common::makeLineLabel(tr("Value"), common::TextStyle::Small), 0, 0);
        grid_->addWidget(common::makeLineLabel(tr("Rows"), common::TextStyle::Small), 0, 1, Qt::AlignRight);
        grid_->addWidget(common::makeLineLabel(tr("Means"), common::TextStyle::Small), 0, 3);
        for (std::size_t row = 0; row < values.size(); ++row) {
            addValueRow(static_cast<int>(row), values[row]);
        }
    }
    values_ = values;
    for (std::size_t row = 0; row < values.size(); ++row) {
        buttonGroups_[row]->button(static_cast<int>(values[row].label))->setChecked(true);
    }
}

void OutcomeLabelEditor::addValueRow(int row, const workforce::OutcomeValue& value) {
    const bool isBlank = value.value.isEmpty();
    const QString displayText =
        isBlank ? tr("(blank)") : fontMetrics().elidedText(value.value, Qt::ElideRight, 360);
    QLabel* valueLabel =
        common::makeLineLabel(displayText, isBlank ? common::TextStyle::Muted : common::TextStyle::Strong);
    valueLabel->setToolTip(common::formatToolTip(value.value));
    grid_->addWidget(valueLabel, row + 1, 0);
    grid_->addWidget(common::makeLineLabel(charts::formatCount(value.rowCount)), row + 1, 1, Qt::AlignRight);

    auto* group = new QButtonGroup(valueLabel);
    const auto addRadioButton = [&](workforce::OutcomeLabel label, const QString& text, const QString& key) {
        auto* radioButton =
            common::nameWidget(new QRadioButton(text), QString("mark-%1-%2").arg(key, value.value),
                               tr("%1: %2").arg(displayText, text));
        grid_->addWidget(radioButton, row + 1, 3 + static_cast<int>(group->buttons().size()));
        group->addButton(radioButton, static_cast<int>(label));
        return radioButton;
    };
    addRadioButton(workforce::OutcomeLabel::Left, tr("Left"), "left");
    addRadioButton(workforce::OutcomeLabel::Stayed, tr("Stayed"), "stayed");
    common::setWidgetHelp(
        addRadioButton(workforce::OutcomeLabel::Excluded, tr("Leave out"), "out"),
        tr("These rows take no part. Use it to keep retirements or dismissals apart from resignations."));
    connect(group, &QButtonGroup::idClicked, this, [this, text = value.value](int label) {
        Q_EMIT labelChanged(text, static_cast<workforce::OutcomeLabel>(label));
    });
    buttonGroups_.push_back(group);
}

} // namespace attrition::ui::pages
