#include "ui/pages/train/validation_settings.h"

#include "core/evaluation/model_evaluation.h"
#include "core/evaluation/training.h"
#include "core/evaluation/validation.h"
#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/common/language.h"
#include "ui/common/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>

#include <array>

namespace attrition::ui::pages {
namespace {

// In the order of TuningMetric.
constexpr std::array tunedMetrics{evaluation::Metric::Auc, evaluation::Metric::Accuracy,
                                  evaluation::Metric::F1, evaluation::Metric::AveragePrecision};

} // namespace

ValidationSettings::ValidationSettings(QWidget* parent)
    : widgets::Card(tr("Tuning and testing"), parent), metricComboBox_(new QComboBox),
      foldCountSpinBox_(new QSpinBox), testPercentSpinBox_(new QSpinBox), seedEdit_(new QLineEdit),
      schemeComboBox_(common::nameWidget(new QComboBox, "validationScheme", tr("Also validate by"))),
      schemeNote_(
          common::nameWidget(common::makeWrappedLabel({}, common::TextStyle::Small), "validationNote")) {
    for (const evaluation::Metric metric : tunedMetrics) {
        metricComboBox_->addItem(text::renderText(evaluation::getMetricInfo(metric).name));
        metricComboBox_->setItemData(
            metricComboBox_->count() - 1,
            common::formatToolTip(text::renderText(evaluation::getMetricInfo(metric).help)), Qt::ToolTipRole);
    }
    foldCountSpinBox_->setRange(evaluation::minFoldCount, evaluation::maxFoldCount);
    testPercentSpinBox_->setRange(qRound(100 * evaluation::minTestFraction),
                                  qRound(100 * evaluation::maxTestFraction));
    testPercentSpinBox_->setSingleStep(5);
    common::getInstalledLanguage() == common::Language::Turkish ? testPercentSpinBox_->setPrefix("%")
                                                                : testPercentSpinBox_->setSuffix("%");
    seedEdit_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,18}"), seedEdit_));
    seedEdit_->setPlaceholderText(QString::number(study::TrainingOptions().seed));

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(common::spacing::large);
    grid->setVerticalSpacing(common::spacing::tight);
    int column = 0;
    const auto addField = [&](QWidget* field, const char* objectName, const QString& name,
                              const QString& help) {
        common::setWidgetHelp(common::nameWidget(field, objectName, name), help);
        grid->addWidget(common::makeLineLabel(name), 0, column);
        grid->addWidget(field, 1, column);
        QLabel* note = common::makeWrappedLabel(help, common::TextStyle::Small);
        note->setAlignment(Qt::AlignTop);
        grid->addWidget(note, 2, column);
        grid->setColumnStretch(column++, 1);
        return note;
    };
    addField(metricComboBox_, "tuningMetric", tr("Tune for"),
             tr("The score by which each model’s settings are chosen."));
    addField(foldCountSpinBox_, "folds", tr("Folds"),
             tr("The training part is cut into this many pieces, and each is held out in turn."));
    testShareNote_ = addField(testPercentSpinBox_, "testShare", tr("Test share"),
                              tr("These people choose nothing and only test the finished models."));
    addField(seedEdit_, "seed", tr("Seed"), tr("The same seed gives the same split and the same results."));
    for (const evaluation::ValidationSchemeInfo& info : evaluation::getValidationSchemes()) {
        schemeComboBox_->addItem(text::renderText(info.name));
        schemeComboBox_->setItemData(schemeComboBox_->count() - 1,
                                     common::formatToolTip(text::renderText(info.help)), Qt::ToolTipRole);
    }
    common::setWidgetHelp(schemeComboBox_,
                          tr("A second estimate of how good the models are. It changes nobody’s risk."));
    grid->setRowMinimumHeight(3, common::spacing::tight);
    grid->addWidget(common::makeLineLabel(schemeComboBox_->accessibleName()), 4, 0);
    grid->addWidget(schemeComboBox_, 5, 0);
    grid->addWidget(schemeNote_, 5, 1, 1, column - 1);
    getBodyLayout()->addLayout(grid);

    connect(metricComboBox_, &QComboBox::currentIndexChanged, this, &ValidationSettings::edited);
    connect(schemeComboBox_, &QComboBox::currentIndexChanged, this, &ValidationSettings::edited);
    connect(foldCountSpinBox_, &QSpinBox::valueChanged, this, &ValidationSettings::edited);
    connect(testPercentSpinBox_, &QSpinBox::valueChanged, this, &ValidationSettings::edited);
    connect(seedEdit_, &QLineEdit::textChanged, this, &ValidationSettings::edited);
}

void ValidationSettings::loadOptions(const study::TrainingOptions& options) {
    const QSignalBlocker blocker(this);
    metricComboBox_->setCurrentIndex(static_cast<int>(options.metric));
    schemeComboBox_->setCurrentIndex(static_cast<int>(options.validation));
    foldCountSpinBox_->setValue(options.foldCount);
    testPercentSpinBox_->setValue(qRound(100 * options.testFraction));
    seedEdit_->setText(QString::number(options.seed));
}

void ValidationSettings::updateForStudy(const study::Study& study) {
    const auto scheme = static_cast<study::ValidationScheme>(schemeComboBox_->currentIndex());
    const bool hasBacktest = study.getForecast() != nullptr && study.getForecast()->period.hasBacktest;
    testPercentSpinBox_->setEnabled(!hasBacktest || scheme == study::ValidationScheme::Holdout);
    testShareNote_->setText(hasBacktest
                                ? tr("The back-test takes its place. Only a hold-out validation uses it.")
                                : testPercentSpinBox_->accessibleDescription());
    const std::optional<Message> unavailableReason =
        study.workforce ? evaluation::checkValidationScheme(scheme, study) : std::nullopt;
    schemeNote_->setText(
        text::renderText(unavailableReason.value_or(evaluation::getValidationSchemeInfo(scheme).help)));
    common::setTextStyle(schemeNote_,
                         unavailableReason ? common::TextStyle::Error : common::TextStyle::Small);
}

study::TrainingOptions ValidationSettings::applyToOptions(study::TrainingOptions options) const {
    options.metric = static_cast<ml::TuningMetric>(metricComboBox_->currentIndex());
    options.validation = static_cast<study::ValidationScheme>(schemeComboBox_->currentIndex());
    options.foldCount = foldCountSpinBox_->value();
    // A study from the command line may have a test fraction that is not a whole percentage.
    if (testPercentSpinBox_->value() != qRound(100 * options.testFraction)) {
        options.testFraction = testPercentSpinBox_->value() / 100.0;
    }
    options.seed =
        seedEdit_->text().isEmpty() ? study::TrainingOptions().seed : seedEdit_->text().toULongLong();
    return options;
}

} // namespace attrition::ui::pages
