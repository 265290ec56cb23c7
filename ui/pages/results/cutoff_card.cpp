#include "ui/pages/results/cutoff_card.h"

#include "core/evaluation/cutoff.h"
#include "core/risk/scoring/refit.h"
#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/presentation/model_figures.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

#include <cmath>

namespace attrition::ui::pages {
namespace {

QWidget* makeFieldRow() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(common::spacing::small);
    layout->addStretch();
    return row;
}

template <typename SpinBox>
SpinBox* addSpinBoxField(QWidget* row, const QString& objectName, const QString& label, int minimum,
                         int maximum) {
    auto* spinBox = common::nameWidget(new SpinBox, objectName, label);
    spinBox->setRange(minimum, maximum);
    spinBox->setGroupSeparatorShown(true);
    spinBox->setKeyboardTracking(false);
    spinBox->setFixedWidth(maximum > 100 ? 120 : 70);
    auto* layout = static_cast<QHBoxLayout*>(row->layout());
    layout->insertWidget(layout->count() - 1, common::makeLineLabel(label));
    layout->insertWidget(layout->count() - 1, spinBox);
    layout->insertSpacing(layout->count() - 1, common::spacing::medium);
    return spinBox;
}

} // namespace

QString CutoffCard::getPresetName(Preset preset) {
    return preset == Preset::TopDecile  ? tr("Top tenth")
           : preset == Preset::BestF1   ? tr("Best F1")
           : preset == Preset::Capacity ? tr("Top people")
                                        : tr("Least cost");
}

bool CutoffCard::isPresetOffered(Preset preset) const {
    return preset != Preset::TopDecile || session_.getStudy().getForecast() != nullptr;
}

CutoffCard::CutoffCard(session::Session& session, QWidget* parent)
    : widgets::Card(tr("Cut-off"), parent), session_(session),
      slider_(common::nameWidget(new QSlider(Qt::Horizontal), "cutoffSlider", tr("Cut-off, in per cent"))),
      flaggedCountLabel_(
          common::nameWidget(common::makeLineLabel({}, common::TextStyle::Small), "flaggedCount")),
      presetParametersCard_(new widgets::Card) {
    getHeaderLayout()->addWidget(flaggedCountLabel_);
    slider_->setRange(1, 99);
    slider_->setPageStep(5);
    common::setWidgetHelp(
        slider_, tr("A person is flagged when their risk is at least this. A lower cut-off finds more of "
                    "the leavers and raises more false alarms."));
    connect(slider_, &QSlider::valueChanged, this, [this](int percent) {
        presetJob_.cancel();
        setActivePreset(std::nullopt);
        setCutoff(percent / 100.0, slider_->objectName());
    });

    const std::array objectNames{"presetTopDecile", "presetBestF1", "presetCapacity", "presetLeastCost"};
    const std::array helpTexts{tr("Flags the tenth of the employees who are at highest risk. Equal risks are "
                                  "flagged together, so the share can differ."),
                               tr("The cut-off that best balances finding leavers against false alarms."),
                               tr("Flags as many current employees as you can talk to, highest risk first."),
                               tr("The cut-off at which departures and interventions together cost least.")};
    auto* sliderRow = new QHBoxLayout; // the card is too narrow for four buttons in a row
    sliderRow->addWidget(slider_, 1);
    auto* row = new QHBoxLayout;
    row->setSpacing(common::spacing::tight);
    for (std::size_t i = 0; i < presets.size(); ++i) {
        presetButtons_[i] = common::makePushButton(getPresetName(presets[i]), objectNames[i]);
        presetButtons_[i]->setCheckable(true);
        common::setWidgetHelp(presetButtons_[i], helpTexts[i]);
        connect(presetButtons_[i], &QPushButton::clicked, this, [this, i] { applyPreset(presets[i]); });
        (presets[i] == Preset::TopDecile ? sliderRow : row)->addWidget(presetButtons_[i]);
    }
    getBodyLayout()->setSpacing(common::spacing::tight);
    getBodyLayout()->addLayout(sliderRow);
    getBodyLayout()->addLayout(row);
    addPresetParameterFields();
    setActivePreset(std::nullopt);
}

void CutoffCard::addPresetParameterFields() {
    capacityFields_ = makeFieldRow();
    capacitySpinBox_ = addSpinBoxField<QSpinBox>(capacityFields_, "capacity",
                                                 tr("Current employees we can talk to"), 1, 2'500'000);
    connect(capacitySpinBox_, &QSpinBox::valueChanged, this, [this](int employeeCount) {
        study::DecisionSettings decisions = session_.getStudy().decisions;
        decisions.interventionCapacity = employeeCount;
        session_.setDecisions(decisions, capacitySpinBox_->objectName());
        applyPreset(Preset::Capacity, capacitySpinBox_->objectName());
    });

    costFields_ = makeFieldRow();
    constexpr int maxCost = 1'000'000'000;
    departureCostSpinBox_ =
        addSpinBoxField<QDoubleSpinBox>(costFields_, "departureCost", tr("A departure costs"), 1, maxCost);
    interventionCostSpinBox_ = addSpinBoxField<QDoubleSpinBox>(costFields_, "interventionCost",
                                                               tr("An intervention costs"), 0, maxCost);
    successRateSpinBox_ =
        addSpinBoxField<QDoubleSpinBox>(costFields_, "successRate", tr("Leavers it keeps, of 100"), 1, 100);
    for (QDoubleSpinBox* spinBox : {departureCostSpinBox_, interventionCostSpinBox_, successRateSpinBox_}) {
        spinBox->setDecimals(0);
        spinBox->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
        connect(spinBox, &QDoubleSpinBox::valueChanged, this, [this, mergeKey = spinBox->objectName()] {
            study::DecisionSettings decisions = session_.getStudy().decisions;
            decisions.costs = {departureCostSpinBox_->value(), interventionCostSpinBox_->value(),
                               successRateSpinBox_->value() / 100};
            session_.setDecisions(decisions, mergeKey);
            applyPreset(Preset::MinCost, mergeKey);
        });
    }
    presetParametersCard_->getBodyLayout()->addWidget(capacityFields_);
    presetParametersCard_->getBodyLayout()->addWidget(costFields_);
}

void CutoffCard::showEvaluation(const std::shared_ptr<const evaluation::ModelEvaluation>& evaluation) {
    const study::DecisionSettings& decisions = session_.getStudy().decisions;
    // A preset's cutoff is specific to one model, and an undo can replace it.
    const bool isNewModel = !evaluation_ || evaluation_->getModel() != evaluation->getModel();
    if (isNewModel) {
        flaggedCountLabel_->clear();
    }
    if (isNewModel || (!presetJob_.isRunning() && (!decisions.cutoff || decisions.cutoff != presetCutoff_))) {
        presetJob_.cancel();
        setActivePreset(std::nullopt);
    }
    evaluation_ = evaluation;
    for (std::size_t i = 0; i < presets.size(); ++i) {
        presetButtons_[i]->setVisible(isPresetOffered(presets[i]));
    }
    if (evaluation->isForecast() && !decisions.cutoff) {
        // The risk at which the top decile of the current employees starts comes with their count.
        setTitle(tr("Cut-off"));
        if (!presetJob_.isRunning()) {
            setActivePreset(Preset::TopDecile);
        }
    } else {
        setTitle(
            tr("Cut-off %1").arg(presentation::formatCutoff(evaluation->resolveCutoff(decisions.cutoff))));
        showSliderValue(evaluation->resolveCutoff(decisions.cutoff));
    }
    const auto setValueSilently = [](auto* widget, auto value) {
        const QSignalBlocker blocker(widget);
        if (widget->value() != value) {
            widget->setValue(value);
        }
    };
    setValueSilently(capacitySpinBox_, decisions.interventionCapacity);
    setValueSilently(departureCostSpinBox_, decisions.costs.exitCost);
    setValueSilently(interventionCostSpinBox_, decisions.costs.interventionCost);
    setValueSilently(successRateSpinBox_, std::round(100 * decisions.costs.successRate));
    updateFlaggedCount();
}

void CutoffCard::showSliderValue(double cutoff) {
    const QSignalBlocker blocker(slider_);
    slider_->setValue(static_cast<int>(std::lround(100 * cutoff)));
}

void CutoffCard::updateFlaggedCount() {
    countJob_.start(
        [study = session_.getStudy(), model = evaluation_->getModel()](const TaskContext& context) {
            const double cutoff = risk::resolveCutoff(study, *model, context);
            return std::pair(cutoff, evaluation::countFlaggedEmployees(study, *model, cutoff, context));
        },
        [this, isDefault = !session_.getStudy().decisions.cutoff](std::pair<double, std::size_t> result) {
            const auto [cutoff, employeeCount] = result;
            if (isDefault && !session_.getStudy().decisions.cutoff) {
                showSliderValue(cutoff);
            }
            flaggedCountLabel_->setText(
                text::renderText(Message("CutoffCard", "Current employees flagged: %1").arg(employeeCount)));
        });
}

void CutoffCard::applyPreset(Preset preset, const QString& mergeKey) {
    if (!evaluation_) {
        return;
    }
    setActivePreset(preset);
    if (preset == Preset::TopDecile) {
        presetJob_.cancel();
        presetCutoff_.reset();
        setCutoff(std::nullopt, mergeKey);
        return;
    }
    presetJob_.start(
        [preset, study = session_.getStudy(), evaluation = evaluation_](const TaskContext& context) {
            return preset == Preset::BestF1 ? evaluation::findMaxF1Cutoff(*evaluation)
                   : preset == Preset::Capacity
                       ? evaluation::findCapacityCutoff(study, *evaluation->getModel(),
                                                        study.decisions.interventionCapacity, context)
                       : evaluation::findMinCostCutoff(*evaluation, study.decisions.costs);
        },
        [this, mergeKey](double cutoff) {
            presetCutoff_ = cutoff;
            setCutoff(cutoff, mergeKey);
        });
}

void CutoffCard::setCutoff(study::Cutoff cutoff, const QString& mergeKey) {
    study::DecisionSettings decisions = session_.getStudy().decisions;
    decisions.cutoff = cutoff;
    session_.setDecisions(decisions, mergeKey);
}

void CutoffCard::setActivePreset(std::optional<Preset> preset) {
    for (std::size_t i = 0; i < presets.size(); ++i) {
        presetButtons_[i]->setChecked(preset == presets[i]);
    }
    capacityFields_->setVisible(preset == Preset::Capacity);
    costFields_->setVisible(preset == Preset::MinCost);
    presetParametersCard_->setVisible(preset == Preset::Capacity || preset == Preset::MinCost);
}

} // namespace attrition::ui::pages
