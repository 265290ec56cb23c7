#pragma once

#include "core/base/random.h"
#include "core/ml/model/feature_matrix.h"
#include "core/ml/preprocessing/frame.h"

namespace attrition::test {

struct SyntheticShape {
    std::size_t rowCount = 400;
    std::size_t numericCount = 4;
    std::vector<std::size_t> oneHotLevels{3, 5};
    double signalStrength = 3; // 0 makes the labels independent of the features
};

// Normal numeric features and uniform levels. The label depends on the first two numeric features and the
// first one-hot block.
ml::TrainingSet makeSyntheticSet(const SyntheticShape& shape, Seed seed);

// The same rows before preprocessing, each in its own group.
ml::LabeledFrame makeSyntheticFrame(const SyntheticShape& shape, Seed seed);

} // namespace attrition::test
