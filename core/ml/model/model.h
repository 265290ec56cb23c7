#pragma once

#include "core/base/task_context.h"
#include "core/ml/model/feature_matrix.h"
#include "core/ml/model/serialized_model.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace attrition::ml {

// One raw score per row; higher means more likely positive. Calibration maps it to a probability.
using Scores = std::vector<float>;

// The top levels of a decision tree, for visualization. The root is node 0.
struct OutlineNode {
    std::size_t rowCount = 0;
    std::size_t positiveCount = 0;
    int leftChild = -1; // both are -1 where the outline ends
    int rightChild = -1;
    bool isTruncated = false; // the tree has nodes below this depth
    // The split condition: value <= `threshold` for a numeric block, code == `level` for a one-hot block.
    std::size_t block = 0;
    float threshold = 0;
    LevelCode level = 0;
};

// Fitted and immutable, hence thread-safe.
class Model {
public:
    virtual ~Model() = default;

    // A row's score never depends on the other rows. The matrix has the layout that the model was fitted on.
    [[nodiscard]] virtual Scores predictScores(const FeatureMatrix& rows,
                                               const TaskContext& context) const = 0;
    [[nodiscard]] virtual SerializedModel serialize() const = 0;

    // Shapley values of the raw score, by row and then block, with absent blocks taken from each background
    // row in turn. std::nullopt unless the model has an algorithm much cheaper than evaluating coalitions.
    [[nodiscard]] virtual std::optional<std::vector<float>>
    computeExactShapley(const FeatureMatrix& /*rows*/, const FeatureMatrix& /*background*/,
                        const TaskContext& /*context*/) const {
        return std::nullopt;
    }

    // Empty unless the model is a single tree.
    [[nodiscard]] virtual std::vector<OutlineNode> getTreeOutline(int /*depth*/) const { return {}; }
};

} // namespace attrition::ml
