#include "ui/session/document_state.h"

namespace attrition::ui::session {

bool DocumentState::needsPreparation() const {
    const auto& outcome = study.schema.outcome;
    return schemaError.empty() &&
           (schemaBeforeInference || (!study.workforce && outcome && outcome->isComplete()));
}

Changes findChanges(const DocumentState& before, const DocumentState& after) {
    if (before.study.source.table != after.study.source.table) {
        return allChanges & ~Changes(Change::Document);
    }
    const auto differs = [&](auto member) { return before.study.*member != after.study.*member; };
    using study::Study;
    const bool hasRunChanged = before.trainingRun != after.trainingRun;
    Changes changes;
    changes.setFlag(Change::Schema, differs(&Study::schema) || before.schemaBeforeInference.has_value() !=
                                                                   after.schemaBeforeInference.has_value());
    changes.setFlag(Change::Workforce, changes.testFlag(Change::Schema) || differs(&Study::workforce) ||
                                           before.schemaError != after.schemaError);
    changes.setFlag(Change::Options, differs(&Study::training) || differs(&Study::nextTraining));
    changes.setFlag(Change::Results, differs(&Study::results) || hasRunChanged);
    changes.setFlag(Change::SelectedModel, differs(&Study::results) || differs(&Study::selectedModelId));
    changes.setFlag(Change::Decisions, differs(&Study::decisions));
    changes.setFlag(Change::Analyses, differs(&Study::analyses));
    changes.setFlag(Change::Views, differs(&Study::views));
    changes.setFlag(Change::Report, differs(&Study::report));
    changes.setFlag(Change::ScoringInput, differs(&Study::scoringInput));
    changes.setFlag(Change::Replaced,
                    (differs(&Study::workforce) && before.study.workforce && after.study.workforce) ||
                        (hasRunChanged && before.study.results && after.study.results));
    return changes;
}

} // namespace attrition::ui::session
