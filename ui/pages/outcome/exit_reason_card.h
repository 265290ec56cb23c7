#pragma once

#include "core/workforce/schema_inference/question_outline.h"
#include "ui/session/session.h"
#include "ui/widgets/card.h"

class QComboBox;
class QPushButton;
class QTableView;

namespace attrition::ui::pages {

class ExitReasonModel;

// Selects the reason column, the type of each of its values, and the values that the forecast predicts.
class ExitReasonCard : public widgets::Card {
    Q_OBJECT

public:
    explicit ExitReasonCard(session::Session& session);
    // `outline` may precede the session's latest edit.
    void updateControls(const workforce::ForecastOutline& outline);

private:
    [[nodiscard]] const workforce::ForecastSettings& getSettings() const {
        return session_.getStudy().schema.forecast;
    }
    void populateColumns();
    void openTypeMenu(int row);

    session::Session& session_;
    QComboBox* columnComboBox_;
    std::vector<std::size_t> candidateColumns_; // the combo box's items after the first
    ExitReasonModel* model_;
    QTableView* reasonView_;
    QLabel* noReasonsLabel_;
    QPushButton* scopeButton_;
};

} // namespace attrition::ui::pages
