#include "ui/widgets/employees/group_summary.h"

#include "core/text/render.h"
#include "ui/charts/chart_view.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/presentation/model_figures.h"
#include "ui/presentation/risk_figures.h"
#include "ui/widgets/card.h"
#include "ui/widgets/text_table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>

namespace attrition::ui::widgets {

GroupSummary::GroupSummary(session::Session& session, QWidget* parent)
    : QWidget(parent), session_(session),
      columnBox_(common::nameWidget(new QComboBox, "groupColumn", tr("Group by"))),
      rateBox_(common::nameWidget(new QDoubleSpinBox, "yearlyRate", tr("Yearly leaving rate (%)"))),
      costBox_(common::nameWidget(new QDoubleSpinBox, "departureCost", tr("Cost of a departure"))),
      table_(new TextTable("groupTable", tr("Risk by group"))),
      chart_(common::nameWidget(new charts::ChartView, "groupChart")),
      notes_(common::nameWidget(common::makeWrappedLabel({}, common::TextStyle::Muted), "groupNotes")) {
    auto* card = new Card;
    card->getBodyLayout()->addWidget(chart_);
    auto* splitLayout = new QHBoxLayout;
    splitLayout->setSpacing(common::spacing::medium);
    splitLayout->addWidget(table_, 2);
    splitLayout->addWidget(card, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, common::spacing::medium, 0, 0);
    layout->setSpacing(common::spacing::small);
    layout->addLayout(buildControls());
    layout->addLayout(splitLayout, 1);
    layout->addWidget(notes_);
}

QLayout* GroupSummary::buildControls() {
    columnBox_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    columnBox_->setMinimumContentsLength(18);
    rateBox_->setRange(0, 100);
    rateBox_->setDecimals(1);
    rateBox_->setSpecialValueText(tr("Not given"));
    common::setWidgetHelp(
        rateBox_,
        tr("The share of your people who leave in a year. Give it to see how many leavers to expect in "
           "each group, and what they would cost."));
    costBox_->setRange(0, 1e9);
    costBox_->setDecimals(0);
    costBox_->setSingleStep(1000);
    costBox_->setGroupSeparatorShown(true);
    common::setWidgetHelp(costBox_, tr("What it costs to replace one person, in your own currency."));

    auto* controls = new QHBoxLayout;
    for (QWidget* field : std::array<QWidget*, 3>{columnBox_, rateBox_, costBox_}) {
        QLabel* label = common::makeLineLabel(field->accessibleName());
        label->setBuddy(field);
        auto* labeledField = new QWidget;
        auto* fieldLayout = new QHBoxLayout(labeledField);
        fieldLayout->setContentsMargins(0, 0, common::spacing::medium, 0);
        fieldLayout->addWidget(label);
        fieldLayout->addWidget(field);
        controls->addWidget(labeledField);
    }
    controls->addStretch();
    connect(columnBox_, &QComboBox::currentIndexChanged, this, [this] {
        study::ViewSettings views = session_.getStudy().views;
        views.groupColumnName = columnBox_->currentText();
        session_.setViewSettings(views);
        updateSummary();
    });
    for (QDoubleSpinBox* box : {rateBox_, costBox_}) {
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, box] { storeScenario(box->objectName()); });
    }
    return controls;
}

void GroupSummary::setRiskList(std::shared_ptr<const risk::RiskList> riskList) {
    riskList_ = std::move(riskList);
    if (riskList_) {
        const QSignalBlocker blocker(columnBox_);
        columnBox_->clear();
        for (const std::size_t index : risk::findGroupingColumns(session_.getStudy(), *riskList_)) {
            columnBox_->addItem(riskList_->getTable().columns[index].name, QVariant::fromValue(index));
        }
        columnBox_->setCurrentIndex(findGroupColumnItem());
    }
    updateSummary();
}

int GroupSummary::findGroupColumnItem() const {
    return std::max(columnBox_->findText(session_.getStudy().views.groupColumnName), 0);
}

void GroupSummary::selectGroupColumn() {
    if (riskList_ && columnBox_->count() > 0 && columnBox_->currentIndex() != findGroupColumnItem()) {
        const QSignalBlocker blocker(columnBox_);
        columnBox_->setCurrentIndex(findGroupColumnItem());
        updateSummary();
    }
}

void GroupSummary::showDecisionSettings(const study::DecisionSettings& decisions) {
    // setValue() with the current value would reformat the text that the user is typing.
    const auto setValueIfChanged = [](QDoubleSpinBox* box, double value) {
        if (std::abs(box->value() - value) > 1e-9) {
            const QSignalBlocker blocker(box);
            box->setValue(value);
        }
    };
    setValueIfChanged(rateBox_, 100 * decisions.annualTurnoverRate.value_or(0));
    setValueIfChanged(costBox_, decisions.costs.exitCost);
    const bool isForecast = session_.getStudy().getForecast() != nullptr;
    rateBox_->parentWidget()->setVisible(!isForecast);
    costBox_->setEnabled(isForecast || decisions.annualTurnoverRate.has_value());
    updateSummary();
}

void GroupSummary::storeScenario(const QString& mergeKey) {
    study::DecisionSettings decisions = session_.getStudy().decisions;
    decisions.annualTurnoverRate =
        rateBox_->value() > 0 ? std::optional(rateBox_->value() / 100) : std::nullopt;
    decisions.costs.exitCost = costBox_->value();
    session_.setDecisions(decisions, mergeKey);
}

void GroupSummary::updateSummary() {
    if (!riskList_ || columnBox_->count() == 0) {
        job_.cancel();
        table_->hide();
        chart_->parentWidget()->hide();
        notes_->setText(riskList_ ? tr("This file has no column of categories to group people by.")
                                  : QString());
        return;
    }
    job_.start([riskList = riskList_, column = columnBox_->currentData().value<std::size_t>(),
                study = session_.getStudy()](
                   const TaskContext&) { return risk::summarizeByColumn(study, *riskList, column); },
               [this, name = columnBox_->currentText()](const risk::RiskSummary& summary) {
                   showSummary(summary, name);
               });
}

void GroupSummary::showSummary(const risk::RiskSummary& summary, const QString& columnName) {
    table_->setContents(presentation::RiskFigures::makeSummaryHeader(summary, columnName),
                        presentation::RiskFigures::makeSummaryRows(summary));
    if (summary.total) {
        table_->emphasizeRow(summary.groups.size());
    }
    table_->show();
    chart_->setChart(presentation::RiskFigures::makeGroupRiskChart(summary, columnName));
    chart_->parentWidget()->setVisible(!summary.groups.empty());

    QStringList notes{
        tr("Flagged means a risk of at least %1.")
            .arg(presentation::formatCutoff(riskList_->resolveCutoff(session_.getStudy().decisions.cutoff)))};
    if (riskList_->activeRows.size() < riskList_->size()) {
        notes << tr("Each person is counted once, and those who have left are not counted.");
    }
    for (const Message& note : risk::buildSummaryNotes(summary)) {
        notes << text::renderText(note);
    }
    notes_->setText(notes.join(u' '));
}

} // namespace attrition::ui::widgets
