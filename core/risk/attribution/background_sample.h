#pragma once

// The background sample for Shapley values. A small uniform sample can be unrepresentative, which would bias
// every explanation. Each candidate sample is therefore stratified by score, and of many seeded candidates
// the one whose feature means are closest to the pool's is kept.

#include "core/ml/model_selection/trained_model.h"

namespace attrition::risk {

// Returns a sample of the training rows of the fit for `fold`. `scores` has one entry per experiment row.
RowIndices sampleBackground(const ml::Experiment& experiment, ml::FoldIndex fold,
                            std::span<const float> scores, std::size_t sampleSize);

} // namespace attrition::risk
