#pragma once

// Transforms a frame into features. It is fitted on the training rows of one fold only, so its imputed
// values, pooled levels and scales cannot leak. Block i of its output is column i of the frame.

#include "core/ml/model/feature_matrix.h"
#include "core/ml/preprocessing/frame.h"

#include <memory>
#include <vector>

namespace attrition::ml {

enum class NumericImputation : std::uint8_t { Mean, Median };

struct Preprocessor {
    struct ColumnTransform {
        // For a numeric block: replaces a missing value or an unseen level.
        double imputedValue = 0;
        // For a one-hot block: the code of each level, then of an unseen level, then of a missing value. Rare
        // levels share a code.
        std::vector<LevelCode> codes;
    };
    std::vector<ColumnTransform> columnTransforms;
    std::shared_ptr<const FeatureLayout> layout;

    static Preprocessor fit(const Frame& frame, RowSpan trainingRows, NumericImputation imputation);

    [[nodiscard]] FeatureMatrix transform(const Frame& frame, RowSpan rows) const;
    [[nodiscard]] FeatureMatrix transform(const Frame& frame) const {
        return transform(frame, makeRowIndices(frame.rowCount));
    }
};

} // namespace attrition::ml
