#pragma once

#include "core/risk/counterfactual/counterfactuals.h"
#include "ui/session/session.h"
#include "ui/widgets/card.h"

class QMenu;

namespace attrition::ui::pages {

// Counterfactual suggestions, and the menu that selects the actionable columns.
class SuggestionCard : public widgets::Card {
    Q_OBJECT
public:
    explicit SuggestionCard(session::Session& session, QWidget* parent = nullptr);

    void showSuggestions(const std::vector<risk::Counterfactual>& suggestions);

Q_SIGNALS:
    void suggestionApplied(std::size_t featureIndex, double value);

private:
    void populateMenu();
    void setColumnActionable(data::ColumnId column, bool isActionable);

    session::Session& session_;
    QMenu* menu_;
    QVBoxLayout* suggestionLayout_;
};

} // namespace attrition::ui::pages
