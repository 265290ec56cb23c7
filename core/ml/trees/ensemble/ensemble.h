#pragma once

// Every fitted tree model: score = baseScore + (the sum of the row's leaf values) / divisor.

#include "core/ml/model/model.h"
#include "core/ml/trees/tree.h"

namespace attrition::ml {

struct Ensemble {
    std::vector<Tree> trees;
    float baseScore = 0;
    float divisor = 1;

    // The ensemble of the first `treeCount` trees.
    struct Prefix {
        std::size_t treeCount = 0;
        float divisor = 1;
    };
    [[nodiscard]] std::vector<Scores> scorePrefixes(const FeatureMatrix& rows,
                                                    std::span<const Prefix> prefixes,
                                                    const TaskContext& context) const;

    [[nodiscard]] SerializedModel serialize() const;
    static Ensemble deserialize(const SerializedModel& serialized, const FeatureLayout& layout);
};

class EnsembleModel : public Model {
public:
    explicit EnsembleModel(Ensemble ensemble) : ensemble_(std::move(ensemble)) {}

    [[nodiscard]] const Ensemble& getEnsemble() const { return ensemble_; }

    [[nodiscard]] Scores predictScores(const FeatureMatrix& rows, const TaskContext& context) const override;
    [[nodiscard]] SerializedModel serialize() const override { return ensemble_.serialize(); }
    [[nodiscard]] std::optional<std::vector<float>>
    computeExactShapley(const FeatureMatrix& rows, const FeatureMatrix& background,
                        const TaskContext& context) const override;

private:
    Ensemble ensemble_;
};

} // namespace attrition::ml
