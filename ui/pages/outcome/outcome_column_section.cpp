#include "ui/pages/outcome/outcome_column_section.h"

#include "core/study/settings_transfer.h"
#include "core/text/render.h"
#include "core/workforce/schema_inference/outcome_inference.h"
#include "core/workforce/schema_inference/question_outline.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/pages/outcome/outcome_label_editor.h"
#include "ui/widgets/card.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace attrition::ui::pages {

OutcomeColumnSection::OutcomeColumnSection(session::Session& session)
    : widgets::CollapsibleSection({}, "outcomeSection"), session_(session),
      columnComboBox_(
          common::nameWidget(new QComboBox, "outcomeColumn", tr("The column that says who left"))),
      reasonLabel_(
          common::nameWidget(common::makeWrappedLabel({}, common::TextStyle::Muted), "outcomeReason")),
      nonBlankCheckBox_(common::nameWidget(
          new QCheckBox(tr("Everyone with a filled cell has left, and everyone with a blank has stayed")),
          "filledMeansLeft")),
      labelEditor_(new OutcomeLabelEditor) {
    columnComboBox_->setPlaceholderText(tr("Choose a column"));
    columnComboBox_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    columnComboBox_->setFixedWidth(300);
    columnComboBox_->setMaxVisibleItems(16);
    QStringList names;
    for (const data::Column& column : getStudy().getTable().columns) {
        names.push_back(column.name);
    }
    columnComboBox_->addItems(names);
    auto* rowLayout = new QHBoxLayout;
    rowLayout->setSpacing(common::spacing::large);
    rowLayout->addWidget(columnComboBox_);
    rowLayout->addWidget(reasonLabel_, 1);
    auto* card = new widgets::Card;
    card->getBodyLayout()->addLayout(rowLayout);
    card->getBodyLayout()->addWidget(nonBlankCheckBox_);
    card->getBodyLayout()->addWidget(labelEditor_);
    getBodyLayout()->addWidget(card);

    connect(columnComboBox_, &QComboBox::activated, this, [this](int index) {
        const auto& outcome = getStudy().schema.outcome;
        if (!outcome || outcome->columnId != getStudy().getTable().columns[index].id) {
            session_.setOutcome(workforce::inferOutcome(getStudy().getTable(), index));
        }
    });
    connect(nonBlankCheckBox_, &QCheckBox::clicked, this, [this](bool nonBlankMeansExit) {
        session_.setOutcome(workforce::makeOutcomeWithMode(
            getStudy().getTable(), getStudy().getTable().getIndex(getStudy().schema.outcome->columnId),
            nonBlankMeansExit));
    });
    connect(labelEditor_, &OutcomeLabelEditor::labelChanged, this,
            [this](const QString& value, workforce::OutcomeLabel label) {
                session_.setOutcome(workforce::relabelOutcomeValue(*getStudy().schema.outcome, value, label));
            });
}

void OutcomeColumnSection::updateControls() {
    const data::Table& table = getStudy().getTable();
    const auto& outcome = getStudy().schema.outcome;
    setTitle(outcome ? tr("The column “%1” says who left")
                           .arg(fontMetrics().elidedText(table.getColumn(outcome->columnId).name,
                                                         Qt::ElideRight, 360))
                     : tr("Which column says who left?"));
    columnComboBox_->setCurrentIndex(outcome ? static_cast<int>(table.getIndex(outcome->columnId)) : -1);
    reasonLabel_->setText(outcome ? text::renderText(outcome->reason) : QString());
    if (!counts_ && (workforce::isOutcomeAmbiguous(table, getStudy().schema) ||
                     study::hasNewOutcomeValues(getStudy().schema))) {
        setExpanded(true);
    }
    startCounting();
}

bool OutcomeColumnSection::hasTooManyValues() const {
    const auto& outcome = getStudy().schema.outcome;
    return outcome && !outcome->isExitDate &&
           getStudy().getTable().getColumn(outcome->columnId).getLevelCount() > workforce::maxOutcomeLevels;
}

void OutcomeColumnSection::startCounting() {
    const auto& outcome = getStudy().schema.outcome;
    if (!outcome || (hasTooManyValues() && !outcome->isComplete())) {
        countJob_.cancel();
        showCounts(std::nullopt);
        return;
    }
    isCounting_ = true;
    // Until the job finishes, the displayed rows may belong to another column.
    labelEditor_->setAttribute(Qt::WA_TransparentForMouseEvents);
    countJob_.start([table = getStudy().source.table, outcome = *outcome](
                        const TaskContext&) { return workforce::countOutcomeLabels(*table, outcome); },
                    [this](workforce::OutcomeCounts counts) { showCounts(std::move(counts)); });
}

void OutcomeColumnSection::showCounts(std::optional<workforce::OutcomeCounts> counts) {
    counts_ = std::move(counts);
    isCounting_ = false;
    const auto& outcome = getStudy().schema.outcome;
    const bool hasValues = counts_ && !counts_->values.empty() && !hasTooManyValues();
    nonBlankCheckBox_->setVisible(outcome && (!hasValues || counts_->values.back().value.isEmpty()));
    nonBlankCheckBox_->setChecked(outcome && outcome->isExitDate);
    labelEditor_->setAttribute(Qt::WA_TransparentForMouseEvents, false);
    labelEditor_->setVisible(hasValues);
    if (hasValues) {
        labelEditor_->setValues(counts_->values);
    }
    if (!getValidationError().isEmpty()) {
        setExpanded(true);
    }
    Q_EMIT countsChanged();
}

QString OutcomeColumnSection::getValidationError() const {
    const auto& outcome = getStudy().schema.outcome;
    if (!outcome) {
        return tr("It is not clear which column says who left. Choose a status, a yes-or-no column or an "
                  "exit date.");
    }
    if (!outcome->isComplete()) {
        return hasTooManyValues() ? tr("This column has too many different values to be a status. Choose "
                                       "another, or tick the box if it is filled in only for those who left.")
                                  : tr("Mark the values that mean a person left.");
    }
    if (counts_ && counts_->leftCount == 0) {
        return tr("Nobody counts as having left, so there is nothing to learn from.");
    }
    if (counts_ && counts_->stayedCount == 0) {
        return tr("Nobody counts as having stayed. The models need both leavers and stayers.");
    }
    return {};
}

} // namespace attrition::ui::pages
