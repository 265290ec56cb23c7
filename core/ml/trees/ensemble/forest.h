#pragma once

// Classification trees, single (CART) or averaged over bootstrap samples (Breiman, 2001). A sample is a set
// of weights on the shared binned table. A tree depends only on the seed and its index, so a smaller forest
// is a prefix of a larger one.

#include "core/ml/model/learner.h"
#include "core/ml/trees/growing/pruning.h"

namespace attrition::ml {

struct ForestSettings {
    std::size_t treeCount = 1;
    std::size_t bootstrapSize = 0; // rows drawn with replacement per tree; 0 uses every row once
    std::size_t featuresPerSplit = 0;
    ImpurityCriterion::Settings impurity;
    PruningSettings pruning;
};

// Grows the trees of one forest, in any order. Each thread needs its own.
class ForestGrower {
public:
    ForestGrower(const BinnedTable& table, const ForestSettings& settings);

    // Returns the unpruned tree, valid until the next call.
    const GrownTree& growTree(std::size_t treeIndex, const FitContext& context);
    [[nodiscard]] const ImpurityCriterion& getCriterion() const { return criterion_; }

private:
    const BinnedTable& table_;
    std::size_t bootstrapSize_;
    ImpurityCriterion criterion_;
    TreeGrower grower_;
    std::vector<PackedSums> rowSums_;
    std::vector<std::uint8_t> isInBag_;
};

std::vector<Tree> growForest(const TrainingSet& train, const ForestSettings& settings,
                             const FitContext& context);

// The accuracy of each row's prediction by the trees for which it is out of bag. std::nullopt if no row is.
std::optional<double> computeOutOfBagAccuracy(std::span<const Tree> trees, const TrainingSet& train,
                                              std::size_t bootstrapSize, const FitContext& context);

// For forests that differ only in treeCount and pruning. Each tree is grown once.
std::vector<Scores> scoreForests(const TrainingSet& train, const FeatureMatrix& validation,
                                 std::span<const ForestSettings> family, const FitContext& context);

} // namespace attrition::ml
