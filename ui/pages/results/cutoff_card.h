#pragma once

#include "core/evaluation/model_evaluation.h"
#include "ui/session/session.h"
#include "ui/widgets/card.h"

#include <array>

class QDoubleSpinBox;
class QPushButton;
class QSlider;
class QSpinBox;

namespace attrition::ui::pages {

// The cutoff slider and its presets. A preset applies in one click and then shows its parameters.
class CutoffCard : public widgets::Card {
    Q_OBJECT
public:
    // TopDecile is a forecast's default cutoff, and is offered only there.
    enum class Preset : std::uint8_t { TopDecile, BestF1, Capacity, MinCost };
    static constexpr std::array presets{Preset::TopDecile, Preset::BestF1, Preset::Capacity, Preset::MinCost};
    static QString getPresetName(Preset preset);
    [[nodiscard]] bool isPresetOffered(Preset preset) const;

    explicit CutoffCard(session::Session& session, QWidget* parent = nullptr);

    // A separate widget, which the page adds to its own layout.
    [[nodiscard]] QWidget* getPresetParametersCard() const { return presetParametersCard_; }

    void showEvaluation(const std::shared_ptr<const evaluation::ModelEvaluation>& evaluation);
    // `mergeKey` joins the new cutoff to the edit of a preset parameter, as one undo command.
    void applyPreset(Preset preset, const QString& mergeKey = {});

private:
    void addPresetParameterFields();
    void setCutoff(study::Cutoff cutoff, const QString& mergeKey);
    void setActivePreset(std::optional<Preset> preset);
    void showSliderValue(double cutoff);
    void updateFlaggedCount();

    session::Session& session_;
    std::shared_ptr<const evaluation::ModelEvaluation> evaluation_;
    study::Cutoff presetCutoff_; // the result of the last preset
    QSlider* slider_;
    QLabel* flaggedCountLabel_;
    std::array<QPushButton*, presets.size()> presetButtons_{};
    widgets::Card* presetParametersCard_;
    QWidget* capacityFields_ = nullptr;
    QWidget* costFields_ = nullptr;
    QSpinBox* capacitySpinBox_ = nullptr;
    QDoubleSpinBox* departureCostSpinBox_ = nullptr;
    QDoubleSpinBox* interventionCostSpinBox_ = nullptr;
    QDoubleSpinBox* successRateSpinBox_ = nullptr;
    common::Job presetJob_{this};
    common::Job countJob_{this};
};

} // namespace attrition::ui::pages
