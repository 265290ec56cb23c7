#pragma once

#include "core/workforce/employment/outcome_labels.h"
#include "ui/session/session.h"
#include "ui/widgets/collapsible_section.h"

class QCheckBox;
class QComboBox;
class QLabel;

namespace attrition::ui::pages {

class OutcomeLabelEditor;

// Selects the outcome column and labels its values. It expands itself if the outcome needs the user's input.
class OutcomeColumnSection : public widgets::CollapsibleSection {
    Q_OBJECT

public:
    explicit OutcomeColumnSection(session::Session& session);
    void updateControls();

    // Those of the previous outcome while isCounting().
    [[nodiscard]] const std::optional<workforce::OutcomeCounts>& getCounts() const { return counts_; }
    [[nodiscard]] bool isCounting() const { return isCounting_; }
    // Empty if the outcome has both leavers and stayers.
    [[nodiscard]] QString getValidationError() const;

Q_SIGNALS:
    void countsChanged();

private:
    [[nodiscard]] const study::Study& getStudy() const { return session_.getStudy(); }
    [[nodiscard]] bool hasTooManyValues() const;
    void startCounting();
    void showCounts(std::optional<workforce::OutcomeCounts> counts);

    session::Session& session_;
    QComboBox* columnComboBox_;
    QLabel* reasonLabel_;
    QCheckBox* nonBlankCheckBox_;
    OutcomeLabelEditor* labelEditor_;
    std::optional<workforce::OutcomeCounts> counts_;
    bool isCounting_ = false;
    common::Job countJob_{this};
};

} // namespace attrition::ui::pages
