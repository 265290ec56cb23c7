#include "ui/pages/drivers/drivers_page.h"

#include "core/text/render.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/description/scale.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/presentation/risk_figures.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"
#include "ui/widgets/job_progress.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>

namespace attrition::ui::pages {

DriversPage::DriversPage(session::Session& session)
    : RiskPage(session, tr("Drivers"),
               tr("Which facts about people go most with leaving, and in which direction.")),
      cardContainer_(new QWidget),
      importanceView_(common::nameWidget(new charts::ChartView, "importanceChart")),
      importanceNote_(
          common::nameWidget(common::makeWrappedLabel({}, common::TextStyle::Small), "importanceNote")),
      columnComboBox_(common::nameWidget(new QComboBox, "driverColumn", tr("Column"))),
      effectView_(common::nameWidget(new charts::ChartView, "effectChart")),
      effectNote_(common::nameWidget(common::makeWrappedLabel(), "effectNote")) {
    auto* caveatBanner = common::nameWidget(new widgets::Banner, "associations");
    auto* progress = new widgets::JobProgress(job_, tr("Trying the model without each column in turn…"));
    auto* cancellationBanner = new widgets::Banner;
    auto* cardLayout = new QHBoxLayout(cardContainer_);
    cardLayout->setContentsMargins({});
    cardLayout->setSpacing(common::spacing::medium);
    cardLayout->addWidget(makeImportanceCard(), 1);
    cardLayout->addWidget(makeEffectCard(), 1);

    getBodyLayout()->addWidget(caveatBanner);
    getBodyLayout()->addWidget(progress);
    getBodyLayout()->addWidget(cancellationBanner);
    getBodyLayout()->addWidget(cardContainer_, 1);
    getBodyLayout()->addStretch();
    caveatBanner->showMessage(widgets::Severity::Info, text::renderText(risk::getAssociationCaveat()));
    reportJobFailures(job_);
    connect(&job_, &common::Job::runningChanged, cancellationBanner, &widgets::Banner::clear);
    connect(progress, &widgets::JobProgress::cancelled, this, [this, cancellationBanner] {
        cancellationBanner->showMessage(widgets::Severity::Info, tr("The drivers have not been worked out."));
        cancellationBanner->addButton(tr("Work them out"), "retryDrivers",
                                      [this] { showModel(this->getSession().getSelectedModel()); });
    });
}

QWidget* DriversPage::makeImportanceCard() {
    importanceView_->setKeepsNaturalHeight(true);
    auto* scrollArea = new QScrollArea;
    scrollArea->setWidgetResizable(true);
    scrollArea->setFocusPolicy(Qt::NoFocus);
    scrollArea->setWidget(importanceView_);
    importanceView_->setAutoFillBackground(false);
    common::setWidgetHelp(
        importanceNote_,
        tr("AUC is how often a leaver gets a higher risk than someone who stayed. Shuffling a "
           "column among people takes its information away, so AUC falls as far as the model "
           "relied on it. Columns that say the same thing share their importance."));
    auto* card = new widgets::Card;
    card->getBodyLayout()->addWidget(scrollArea, 1);
    card->getBodyLayout()->addWidget(importanceNote_);
    return card;
}

QWidget* DriversPage::makeEffectCard() {
    QLabel* label = common::makeLineLabel(columnComboBox_->accessibleName());
    label->setBuddy(columnComboBox_);
    columnComboBox_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    columnComboBox_->setMaxVisibleItems(16);
    auto* selectorLayout = new QHBoxLayout;
    selectorLayout->addWidget(label);
    selectorLayout->addWidget(columnComboBox_, 1);
    auto* card = new widgets::Card;
    card->getBodyLayout()->addLayout(selectorLayout);
    card->getBodyLayout()->addWidget(effectView_, 1);
    card->getBodyLayout()->addWidget(effectNote_);
    connect(columnComboBox_, &QComboBox::currentIndexChanged, this, &DriversPage::showEffect);
    return card;
}

void DriversPage::showModel(const study::ModelPtr& model) {
    cardContainer_->hide();
    job_.start(
        [study = getStudy(), model](const TaskContext& context) {
            return risk::computeFeatureImportance(*study.workforce, *model, study.results->experiment,
                                                  context);
        },
        [this, workforce = getStudy().workforce](risk::ImportanceResult importances) {
            workforce_ = workforce;
            importances_ = std::move(importances);
            showImportances();
        });
}

void DriversPage::showImportances() {
    constexpr std::size_t maxBarCount = 60;
    const charts::Chart chart =
        presentation::RiskFigures::makeImportanceChart(*workforce_, importances_, maxBarCount);
    importanceView_->setChart(chart);
    const QString rowCountText = charts::formatCount(importances_.rowCount);
    const QString sampleSizeText =
        workforce_->forecast && workforce_->forecast->period.hasBacktest
            ? tr("Measured on %1 people in the back-test from %2.")
                  .arg(rowCountText, text::renderText(workforce_->forecast->period.getBacktestDate()))
            : tr("Measured on %1 rows that the model never saw.").arg(rowCountText);
    importanceNote_->setText(QStringList{chart.description, sampleSizeText}.join(u' '));

    const QSignalBlocker blocker(columnComboBox_);
    const QString selectedText = columnComboBox_->currentText();
    columnComboBox_->clear();
    for (const risk::FeatureImportance& importance : importances_.features) {
        columnComboBox_->addItem(text::renderText(workforce_->features[importance.featureIndex].displayName));
    }
    columnComboBox_->setCurrentIndex(std::max(columnComboBox_->findText(selectedText), 0));
    showEffect();
    cardContainer_->show();
}

void DriversPage::showEffect() {
    const charts::Chart chart = presentation::RiskFigures::makePartialDependenceChart(
        *workforce_, importances_.features[columnComboBox_->currentIndex()]);
    effectView_->setChart(chart);
    effectNote_->setText(chart.description);
}

} // namespace attrition::ui::pages
