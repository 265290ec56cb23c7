#pragma once

#include "core/ml/model/params.h"

#include <cstdint>

namespace attrition::ml {

enum class SearchDepth : std::uint8_t {
    None,     // the initial settings, or the user's
    Standard, // successive halving over each learner's shortlist
    Full,     // every candidate on every fold
};

enum class TuningMetric : std::uint8_t { Auc, Accuracy, F1, AveragePrecision };

struct SearchOptions {
    SearchDepth depth = SearchDepth::Standard;
    TuningMetric metric = TuningMetric::Auc;
    // Each replaces the grid axis of the same name: one value fixes a parameter, several are searched.
    Grid overrides;
};

} // namespace attrition::ml
