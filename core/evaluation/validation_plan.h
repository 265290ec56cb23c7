#pragma once

#include "core/ml/model_selection/estimator.h"
#include "core/study/study.h"

namespace attrition::evaluation {

// The splits of a validation scheme, generated one batch at a time to bound memory use.
struct ValidationPlan {
    std::size_t batchCount = 1;
    std::function<std::vector<ml::FoldRows>(std::size_t batch)> makeSplits; // study.workforce must outlive it
    bool isPooled = false; // the splits are too small to score separately, so a batch is scored as one
    Message description;
    std::vector<Notice> notices;
};

// A larger table is sampled.
constexpr std::size_t maxValidationRows = 30'000;

// `fitCost` is the cost of fitting every model once; it determines the repeat count unless validationRepeats
// is set. Throws a UserError if the scheme is not applicable to the table.
ValidationPlan planValidation(const study::Study& study, double fitCost);

} // namespace attrition::evaluation
