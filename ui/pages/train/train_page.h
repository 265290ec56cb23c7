#pragma once

#include "ui/pages/page.h"

class QButtonGroup;
class QProgressBar;
class QPushButton;

namespace attrition::ui::widgets {
class Banner;
class Card;
class CollapsibleSection;
} // namespace attrition::ui::widgets

namespace attrition::ui::pages {

class ModelList;
class ParamEditor;
class ValidationSettings;

class TrainPage : public Page {
    Q_OBJECT

public:
    explicit TrainPage(session::Session& session);

    [[nodiscard]] QString getNextLabel() const override;
    [[nodiscard]] QString getNextDisabledReason() const override;
    void handleNext() override;

protected:
    void refresh(session::Changes what) override;

private:
    void populateProgressCard();
    void populateDepthCard();
    void loadOptions();
    void storeOptions();
    [[nodiscard]] bool needsTraining() const;
    [[nodiscard]] QString getTrainingDisabledReason() const;
    [[nodiscard]] bool hasEveryModelEnded() const;
    [[nodiscard]] QString describeTestSet() const;
    void showProgress();
    void showTrainingStatus();

    study::TrainingOptions options_;
    widgets::Banner* statusBanner_;
    widgets::Card* progressCard_;
    QLabel* phaseLabel_;
    QLabel* remainingTimeLabel_;
    QProgressBar* progressBar_;
    ModelList* modelList_;
    widgets::Card* depthCard_;
    QButtonGroup* depthButtonGroup_;
    widgets::CollapsibleSection* advancedSection_;
    ValidationSettings* validationSettings_;
    ParamEditor* paramEditor_;
    QPushButton* retrainButton_;
};

} // namespace attrition::ui::pages
