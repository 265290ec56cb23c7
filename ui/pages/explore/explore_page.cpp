#include "ui/pages/explore/explore_page.h"

#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/presentation/workforce_figures.h"
#include "ui/widgets/chart_card.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QTabWidget>

namespace attrition::ui::pages {
namespace {

// Lays out `cards` horizontally, below `comboBox` unless it is null.
QWidget* makeExploreTab(QComboBox* comboBox, std::initializer_list<std::pair<QWidget*, int>> cards) {
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->setContentsMargins(0, common::spacing::medium, 0, 0);
    layout->setSpacing(common::spacing::medium);
    if (comboBox != nullptr) {
        comboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        comboBox->setMinimumContentsLength(28);
        comboBox->setMaxVisibleItems(16);
        QLabel* label = common::makeLineLabel(comboBox->accessibleName());
        label->setBuddy(comboBox);
        auto* rowLayout = new QHBoxLayout;
        rowLayout->addWidget(label);
        rowLayout->addWidget(comboBox);
        rowLayout->addStretch();
        layout->addLayout(rowLayout);
    }
    auto* rowLayout = new QHBoxLayout;
    for (const auto& [card, stretch] : cards) {
        rowLayout->addWidget(card, stretch);
    }
    layout->addLayout(rowLayout, 1);
    return tab;
}

void populateChartColumns(QComboBox& comboBox, const study::Study& study, const QString& noneText = {}) {
    const QSignalBlocker blocker(comboBox);
    const QString selectedText = comboBox.currentText();
    comboBox.clear();
    if (!noneText.isEmpty()) {
        comboBox.addItem(noneText);
    }
    for (const std::size_t column : analysis::getChartableColumns(study.schema)) {
        comboBox.addItem(study.getTable().columns[column].name, static_cast<qulonglong>(column));
    }
    comboBox.setCurrentIndex(std::max(0, comboBox.findText(selectedText)));
}

std::optional<std::size_t> getSelectedColumn(const QComboBox& comboBox) {
    const QVariant itemData = comboBox.currentData();
    return itemData.isValid() ? std::optional<std::size_t>(itemData.toULongLong()) : std::nullopt;
}

} // namespace

ExplorePage::ExplorePage(session::Session& session)
    : Page(session, session::Change::Workforce, tr("Explore"), tr("Who works here, and who left.")),
      columnComboBox_(common::nameWidget(new QComboBox, "exploreColumn", tr("Column"))),
      retentionComboBox_(common::nameWidget(new QComboBox, "retentionColumn", tr("Split by"))),
      headcountCard_(new widgets::ChartCard("peopleChart")),
      attritionRateCard_(new widgets::ChartCard("leavingRateChart")),
      outcomeCard_(new widgets::ChartCard("outcomeChart")),
      correlationCard_(new widgets::ChartCard("correlationChart")),
      retentionCard_(new widgets::ChartCard("retentionChart")) {
    auto* tabs = common::nameWidget(new QTabWidget, "exploreTabs", tr("Views of the workforce"));
    tabs->addTab(makeExploreTab(columnComboBox_, {{headcountCard_, 1}, {attritionRateCard_, 1}}),
                 tr("By column"));
    tabs->addTab(makeExploreTab(retentionComboBox_, {{retentionCard_, 1}}), tr("By years of tenure"));
    tabs->addTab(makeExploreTab(nullptr, {{outcomeCard_, 1}, {correlationCard_, 3}}),
                 tr("Headcount and correlations"));
    getBodyLayout()->addWidget(tabs, 1);
    connect(columnComboBox_, &QComboBox::currentIndexChanged, this, &ExplorePage::showColumn);
    connect(retentionComboBox_, &QComboBox::currentIndexChanged, this, &ExplorePage::showRetention);
}

void ExplorePage::refresh(session::Changes /*changes*/) {
    if (getStudy().workforce) {
        populateChartColumns(*columnComboBox_, getStudy());
        populateChartColumns(*retentionComboBox_, getStudy(), tr("Nothing: everyone together"));
        showColumn();
        showRetention();
        showOverview();
    }
}

void ExplorePage::showOverview() {
    overviewJob_.start(
        [workforce = getStudy().workforce](const TaskContext& context) {
            return std::pair(
                presentation::WorkforceFigures::makeOutcomeChart(workforce->getRecords()),
                presentation::WorkforceFigures::makeCorrelationChart(workforce->getRecords(), context));
        },
        [this](std::pair<charts::Chart, std::optional<charts::Chart>> charts) {
            setSubtitle(tr("Look at who left before any model does. %1 That share covers all the years in "
                           "the file, so it is not yearly turnover.")
                            .arg(charts.first.description));
            outcomeCard_->setChart(std::move(charts.first));
            correlationCard_->setChart(std::move(charts.second),
                                       tr("Correlations need a column of numbers, or one with an order."));
        });
}

void ExplorePage::showColumn() {
    if (const auto column = getSelectedColumn(*columnComboBox_); column && getStudy().workforce) {
        columnJob_.start(
            [study = getStudy(), column](const TaskContext&) {
                return presentation::WorkforceFigures::makeColumnCharts(study, *column);
            },
            [this](presentation::WorkforceFigures::ColumnCharts charts) {
                headcountCard_->setChart(std::move(charts.headcount));
                attritionRateCard_->setChart(std::move(charts.attritionRate));
            });
    }
}

void ExplorePage::showRetention() {
    if (getStudy().workforce) {
        retentionJob_.start(
            [study = getStudy(), column = getSelectedColumn(*retentionComboBox_)](const TaskContext&) {
                return presentation::WorkforceFigures::makeRetentionChart(study, column);
            },
            [this](std::optional<charts::Chart> chart) {
                retentionComboBox_->setEnabled(chart.has_value());
                retentionCard_->setChart(std::move(chart),
                                         tr("This chart needs a column with tenure or a hire date."));
            });
    }
}

} // namespace attrition::ui::pages
