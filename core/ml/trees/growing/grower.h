#pragma once

// The grower of all tree learners. It splits greedily, depth first, on value <= threshold or code == level,
// and accesses the labels only through a SplitCriterion. A threshold is the midpoint of the node's adjacent
// values, as in scikit-learn. Each node samples its features from a seed that depends only on its path, so
// stopping earlier is exactly equivalent to pruning the deeper tree.

#include "core/base/random.h"
#include "core/ml/trees/growing/candidate_list.h"
#include "core/ml/trees/growing/histogram.h"
#include "core/ml/trees/tree.h"

#include <limits>

namespace attrition::ml {

inline constexpr int unlimitedDepth = std::numeric_limits<int>::max();

struct GrowerSettings {
    int maxDepth = unlimitedDepth;
    // Features sampled per node; sampling continues until one is not constant. 0 for all.
    std::size_t featuresPerSplit = 0;
    // Whether rows whose sums are 0 are partitioned into the leaves too.
    bool partitionAllRows = false;
};

// Reuses its buffers across trees, so each thread needs its own.
class TreeGrower {
public:
    TreeGrower(const BinnedTable& table, const GrowerSettings& settings);

    // Applies to subsequent trees. `features` must be in ascending order.
    void restrictFeatures(std::span<const std::uint32_t> features);

    // `rowSums` is by merged row. The tree is valid until the next call; the caller fills in its values.
    GrownTree& growTree(std::span<const PackedSums> rowSums, const SplitCriterion& criterion, Seed seed,
                        const TaskContext& context);
    [[nodiscard]] RowSpan getNodeRows(const GrownNode& leaf) const {
        return RowSpan(rows_[static_cast<std::size_t>(leaf.depth) % 2])
            .subspan(leaf.begin, leaf.end - leaf.begin);
    }

private:
    struct NodeTask {
        std::uint32_t node = 0;
        Random random{0};
        BlockMask constantBlocks = 0;
        Histogram histogram; // empty if the node uses the CandidateList instead
    };
    struct Split {
        SplitCondition condition;
        Bin bin = 0; // the level, or the last bin of the left child
        PackedSums leftSums = 0;
        double gain = 0;
    };

    void initializeRoot();
    [[nodiscard]] bool canSplit(const GrownNode& node) const;
    [[nodiscard]] bool shouldUseHistogram(const GrownNode& node) const;
    std::optional<Split> findSplit(NodeTask& task);
    void sampleFeatures(Random& random);
    [[nodiscard]] std::optional<Split> selectSplit(std::span<const PackedSums> candidates,
                                                   std::span<const std::uint32_t> slots,
                                                   PackedSums total) const;
    std::uint32_t partitionNodeRows(const GrownNode& node, const Split& split);
    void applySplit(NodeTask& task, const Split& split);

    const BinnedTable& table_;
    GrowerSettings settings_;
    std::optional<HistogramBuilder> histogramBuilder_; // absent when nodes sample their features
    CandidateList candidates_;
    std::vector<std::uint32_t> features_;
    std::vector<std::uint32_t> swapIndices_;
    std::vector<std::uint32_t> allSlots_;
    std::array<RowIndices, 2> rows_; // double buffer: a node's rows are in one, its children's in the other
    std::vector<NodeTask> tasks_;
    GrownTree tree_;

    std::span<const PackedSums> rowSums_;
    const SplitCriterion* criterion_ = nullptr;
};

} // namespace attrition::ml
