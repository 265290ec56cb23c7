#include "ui/pages/predict/suggestion_card.h"

#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/presentation/risk_figures.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace attrition::ui::pages {

SuggestionCard::SuggestionCard(session::Session& session, QWidget* parent)
    : widgets::Card(tr("What would lower it most"), parent), session_(session),
      menu_(common::nameWidget(new QMenu(this), "changeableMenu")), suggestionLayout_(new QVBoxLayout) {
    QPushButton* menuButton = common::makePushButton(tr("Choose what can be changed"), "chooseChangeable",
                                                     common::ButtonStyle::Link);
    common::setWidgetHelp(menuButton, tr("Age, length of service, gender and the like are never offered."));
    getHeaderLayout()->addWidget(menuButton);
    suggestionLayout_->setSpacing(0);
    getBodyLayout()->addLayout(suggestionLayout_);
    connect(menuButton, &QPushButton::clicked, this, [this, menuButton] {
        populateMenu();
        menu_->popup(menuButton->mapToGlobal(menuButton->rect().bottomLeft()));
    });
}

void SuggestionCard::populateMenu() {
    const study::Study& study = session_.getStudy();
    menu_->clear();
    for (std::size_t index = 0; index < study.workforce->features.size(); ++index) {
        if (const workforce::FeatureSpec& feature = study.workforce->features[index];
            risk::isActionable(feature)) {
            QAction* action = menu_->addAction(
                common::escapeMnemonics(text::renderText(risk::getInputName(*study.workforce, index))));
            action->setCheckable(true);
            action->setChecked(std::ranges::contains(study.decisions.actionableColumns, feature.columnId));
            connect(action, &QAction::toggled, this, [this, column = feature.columnId](bool isChecked) {
                setColumnActionable(column, isChecked);
            });
        }
    }
    if (menu_->isEmpty()) {
        menu_->addAction(tr("None of these columns can be changed"))->setEnabled(false);
    }
}

void SuggestionCard::setColumnActionable(data::ColumnId column, bool isActionable) {
    study::DecisionSettings decisions = session_.getStudy().decisions;
    std::erase(decisions.actionableColumns, column);
    if (isActionable) {
        decisions.actionableColumns.push_back(column);
    }
    session_.setDecisions(decisions);
}

void SuggestionCard::showSuggestions(const std::vector<risk::Counterfactual>& suggestions) {
    const study::Study& study = session_.getStudy();
    widgets::clearLayout(suggestionLayout_);
    if (suggestions.empty()) {
        const QString text =
            study.decisions.actionableColumns.empty()
                ? tr("Choose the columns that the company can change, such as pay or overtime.")
                : tr("No change to one of the columns that you chose lowers this risk.");
        suggestionLayout_->addWidget(
            common::nameWidget(common::makeWrappedLabel(text, common::TextStyle::Muted), "noSuggestion"));
    }
    for (const risk::Counterfactual& suggestion : suggestions) {
        const QString changeText = text::renderText(risk::describeInputChange(
            *study.workforce, suggestion.featureIndex, suggestion.oldValue, suggestion.newValue));
        QPushButton* applyButton =
            common::makePushButton(tr("Try it"), "trySuggestion", common::ButtonStyle::Link);
        applyButton->setAccessibleName(tr("Try %1").arg(changeText));
        connect(applyButton, &QPushButton::clicked, this, [this, suggestion] {
            Q_EMIT suggestionApplied(suggestion.featureIndex, suggestion.newValue);
        });
        auto* rowLayout = new QHBoxLayout;
        rowLayout->setSpacing(common::spacing::medium);
        rowLayout->addWidget(common::nameWidget(common::makeWrappedLabel(changeText), "suggestion"), 1);
        const QString riskText = presentation::formatRisk(suggestion.risk);
        rowLayout->addWidget(common::makeLineLabel(
            study.getForecast() != nullptr
                ? tr("Risk %1 in %2 months").arg(riskText).arg(study.getForecast()->period.horizonMonths)
                : tr("Risk %1").arg(riskText),
            common::TextStyle::Strong));
        rowLayout->addWidget(applyButton);
        suggestionLayout_->addLayout(rowLayout);
    }
}

} // namespace attrition::ui::pages
