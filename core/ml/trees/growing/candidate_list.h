#pragma once

// The candidate splits of one node, listed per feature and for occupied bins only. A forest uses it for its
// few sampled features, and a small node to avoid scanning hundreds of empty bins.

#include "core/ml/trees/growing/binning.h"
#include "core/ml/trees/growing/criterion.h"

namespace attrition::ml {

// A bit for each of the first 64 blocks, set once the block is known to be constant in a node and hence in
// its subtree.
using BlockMask = std::uint64_t;

constexpr BlockMask getBlockBit(std::uint32_t block) {
    return block < 64 ? BlockMask{1} << block : 0;
}

class CandidateList {
public:
    explicit CandidateList(const BinnedTable& table);

    void startNode(RowSpan rows, std::span<const PackedSums> rowSums, PackedSums total,
                   BlockMask constantBlocks);
    // Returns whether the feature varies in the node.
    bool addFeature(std::uint32_t feature);
    // The sums of each candidate's left child.
    [[nodiscard]] std::span<const PackedSums> finishNode();

    [[nodiscard]] std::span<const std::uint32_t> getSlots() const { return slots_; }
    [[nodiscard]] BlockMask getConstantBlocks() const { return constantBlocks_; }

private:
    bool addLevel(std::uint32_t block, std::uint32_t level);
    void addAllBins(const BinnedColumn& column);
    void addOccupiedBins(const BinnedColumn& column);
    void accumulateColumn(const BinnedColumn& column);

    const BinnedTable& table_;
    RowSpan rows_;
    const PackedSums* rowSums_ = nullptr;
    PackedSums total_ = 0;
    BlockMask constantBlocks_ = 0;

    std::vector<PackedSums> slotSums_;             // all 0 between nodes
    std::vector<std::uint32_t> accumulatedBlocks_; // the one-hot blocks held in slotSums_
    std::vector<std::uint8_t> isAccumulated_;
    std::vector<PackedSums> sums_;
    std::vector<std::uint32_t> slots_;
    std::size_t size_ = 0;
};

} // namespace attrition::ml
