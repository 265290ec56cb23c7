#pragma once

// Additional validation schemes, which refit the tuned hyperparameters on other splits of the whole table.
// They produce only metrics: the models, the recommendation and the fold assignments do not change.
// In a forecast, every split trains on the tuning landmarks and tests on the back-test date.

#include "core/ml/metrics/confidence_interval.h"
#include "core/study/enum_option.h"
#include "core/study/study.h"

namespace attrition::evaluation {

constexpr int maxValidationRepeats = 200;

struct ValidatedModel {
    std::string id;
    Message name;
    double auc = 0;
    ml::ConfidenceInterval aucInterval;
    double accuracy = 0; // this and F1 use a cutoff of 0.5, unless flagsTopDecile
    double f1 = 0;
};

struct ValidationResult {
    study::ValidationScheme scheme = study::ValidationScheme::None;
    std::size_t fitCount = 0; // per model
    Message description;      // the procedure, in one sentence
    std::vector<ValidatedModel> models;
    std::vector<Notice> notices;
    bool flagsTopDecile = false; // as in a forecast, where few risks reach 0.5
};

using ValidationSchemeInfo = study::EnumOption<study::ValidationScheme>;
std::span<const ValidationSchemeInfo> getValidationSchemes(); // in the order of the enum
const ValidationSchemeInfo& getValidationSchemeInfo(study::ValidationScheme scheme);

// Returns the reason if `scheme` is not applicable to `study`. Fast. Requires study.workforce.
std::optional<Message> checkValidationScheme(study::ValidationScheme scheme, const study::Study& study);

// Runs the scheme study.training.validation, which must not be None.
ValidationResult runValidation(const study::Study& study, const study::TrainingResult& results,
                               const TaskContext& context);

} // namespace attrition::evaluation
