#pragma once

#include "core/study/study.h"
#include "ui/widgets/card.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace attrition::ui::pages {

// How the models are tuned and tested.
class ValidationSettings : public widgets::Card {
    Q_OBJECT

public:
    explicit ValidationSettings(QWidget* parent = nullptr);

    void loadOptions(const study::TrainingOptions& options);
    // Returns `options` updated with the values of the controls.
    [[nodiscard]] study::TrainingOptions applyToOptions(study::TrainingOptions options) const;
    // Disables the test share if nothing uses it, and shows an error beside a scheme that `study` does not
    // support.
    void updateForStudy(const study::Study& study);

Q_SIGNALS:
    void edited();

private:
    QComboBox* metricComboBox_;
    QSpinBox* foldCountSpinBox_;
    QSpinBox* testPercentSpinBox_;
    QLineEdit* seedEdit_;
    QLabel* testShareNote_ = nullptr;
    QComboBox* schemeComboBox_;
    QLabel* schemeNote_;
};

} // namespace attrition::ui::pages
