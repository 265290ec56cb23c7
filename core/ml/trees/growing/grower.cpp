#include "core/ml/trees/growing/grower.h"

#include "core/ml/kernels/trees/tree_rows.h"

#include <algorithm>
#include <numeric>

namespace attrition::ml {

TreeGrower::TreeGrower(const BinnedTable& table, const GrowerSettings& settings)
    : table_(table), settings_(settings), candidates_(table),
      features_(makeRowIndices(table.featureToBlock.size())), swapIndices_(features_.size()),
      allSlots_(makeRowIndices(table.getSlotCount())),
      rows_{RowIndices(table.rowCount), RowIndices(table.rowCount)} {
    if (settings.featuresPerSplit == 0 || settings.featuresPerSplit >= features_.size()) {
        histogramBuilder_.emplace(table);
    }
}

void TreeGrower::restrictFeatures(std::span<const std::uint32_t> features) {
    features_.assign(features.begin(), features.end());
    if (histogramBuilder_) {
        histogramBuilder_->restrictFeatures(features);
    }
}

GrownTree& TreeGrower::growTree(std::span<const PackedSums> rowSums, const SplitCriterion& criterion,
                                Seed seed, const TaskContext& context) {
    context.throwIfCancelled();
    rowSums_ = rowSums;
    criterion_ = &criterion;
    initializeRoot();
    tasks_.clear();
    if (const GrownNode& root = tree_.front(); canSplit(root)) {
        tasks_.push_back(
            {0, Random(seed), 0,
             shouldUseHistogram(root) ? histogramBuilder_->build(getNodeRows(root), rowSums) : Histogram()});
    }
    while (!tasks_.empty()) {
        context.throwIfCancelled();
        NodeTask task = std::move(tasks_.back());
        tasks_.pop_back();
        if (const std::optional<Split> split = findSplit(task)) {
            applySplit(task, *split);
        }
        if (histogramBuilder_) {
            histogramBuilder_->recycle(std::move(task.histogram));
        }
    }
    return tree_;
}

void TreeGrower::initializeRoot() {
    RowIndices& rows = rows_[0];
    auto rowCount = static_cast<std::uint32_t>(rows.size());
    if (settings_.partitionAllRows) {
        std::iota(rows.begin(), rows.end(), RowIndex{0});
    } else {
        rowCount = 0;
        for (RowIndex row = 0; row < rows.size(); ++row) {
            rows[rowCount] = row;
            rowCount += rowSums_[row] != 0 ? 1 : 0;
        }
    }
    tree_.assign(1,
                 {.sums = std::accumulate(rowSums_.begin(), rowSums_.end(), PackedSums{0}), .end = rowCount});
}

bool TreeGrower::canSplit(const GrownNode& node) const {
    return node.depth < settings_.maxDepth && node.end - node.begin > 1 &&
           criterion_->isSplittable(node.sums);
}

bool TreeGrower::shouldUseHistogram(const GrownNode& node) const {
    // A CandidateList costs about four times as much per row and column as a histogram does per slot.
    return histogramBuilder_ &&
           4 * (node.end - node.begin + 8) * table_.columns.size() > table_.getSlotCount();
}

std::optional<TreeGrower::Split> TreeGrower::findSplit(NodeTask& task) {
    const GrownNode& node = tree_[task.node];
    if (!task.histogram.empty()) {
        return selectSplit(task.histogram, allSlots_, node.sums);
    }
    candidates_.startNode(getNodeRows(node), rowSums_, node.sums, task.constantBlocks);
    if (histogramBuilder_) {
        for (const std::uint32_t feature : features_) {
            candidates_.addFeature(feature);
        }
    } else {
        sampleFeatures(task.random);
    }
    task.constantBlocks = candidates_.getConstantBlocks();
    return selectSplit(candidates_.finishNode(), candidates_.getSlots(), node.sums);
}

void TreeGrower::sampleFeatures(Random& random) {
    bool hasSplittableFeature = false;
    std::uint32_t sampledCount = 0;
    for (; sampledCount < features_.size() &&
           (sampledCount < settings_.featuresPerSplit || !hasSplittableFeature);
         ++sampledCount) {
        swapIndices_[sampledCount] = sampledCount + random.nextBelow(features_.size() - sampledCount);
        std::swap(features_[sampledCount], features_[swapIndices_[sampledCount]]);
        hasSplittableFeature |= candidates_.addFeature(features_[sampledCount]);
    }
    // Undo the swaps, so that no node's sample depends on the nodes processed before it.
    while (sampledCount-- > 0) {
        std::swap(features_[sampledCount], features_[swapIndices_[sampledCount]]);
    }
}

std::optional<TreeGrower::Split> TreeGrower::selectSplit(std::span<const PackedSums> candidates,
                                                         std::span<const std::uint32_t> slots,
                                                         PackedSums total) const {
    const std::optional<SplitCriterion::BestSplit> bestSplit = criterion_->findBestSplit(candidates, total);
    if (!bestSplit) {
        return std::nullopt;
    }
    const std::uint32_t block = table_.slotToBlock[slots[bestSplit->index]];
    const BinnedColumn& column = table_.columns[block];
    auto bin = static_cast<Bin>(slots[bestSplit->index] - column.firstSlot);
    const PackedSums leftSums = candidates[bestSplit->index];
    if (column.isOneHot) {
        return Split{{block, true, static_cast<float>(bin)}, bin, leftSums, bestSplit->gain};
    }
    std::size_t next = bestSplit->index + 1;
    while (candidates[next] == leftSums) {
        ++next;
    }
    const std::size_t nextBin = slots[next] - column.firstSlot;
    const float midpoint = column.binMaxima[bin] / 2 + column.binMinima[nextBin] / 2;
    // Bins that are empty in this node must fall wholly on one side: rows outside the sample may be in them.
    while (bin + 1U < nextBin && column.binMaxima[bin + 1] <= midpoint) {
        ++bin;
    }
    const bool isBetweenBins = midpoint >= column.binMaxima[bin] && midpoint < column.binMinima[bin + 1];
    return Split{
        {block, false, isBetweenBins ? midpoint : column.binMaxima[bin]}, bin, leftSums, bestSplit->gain};
}

std::uint32_t TreeGrower::partitionNodeRows(const GrownNode& node, const Split& split) {
    const RowSpan rows = getNodeRows(node);
    const std::span target(rows_[static_cast<std::size_t>(node.depth + 1) % 2]);
    return static_cast<std::uint32_t>(kernels::partitionRows(rows, table_.columns[split.condition.block].bins,
                                                             split.bin, split.condition.isOneHot,
                                                             target.subspan(node.begin, rows.size())));
}

void TreeGrower::applySplit(NodeTask& task, const Split& split) {
    const auto leftChild = static_cast<std::uint32_t>(tree_.size());
    tree_.resize(tree_.size() + 2);
    GrownNode& node = tree_[task.node];
    const std::uint32_t middle = node.begin + partitionNodeRows(node, split);
    node.condition = split.condition;
    node.gain = split.gain;
    node.leftChild = leftChild;
    tree_[leftChild] = {.sums = split.leftSums, .begin = node.begin, .end = middle, .depth = node.depth + 1};
    tree_[leftChild + 1] = {
        .sums = node.sums - split.leftSums, .begin = middle, .end = node.end, .depth = node.depth + 1};

    const BlockMask leftConstantBlocks = split.condition.isOneHot ? getBlockBit(split.condition.block) : 0;
    std::array children{
        NodeTask{leftChild, Random(task.random.nextUint64()), task.constantBlocks | leftConstantBlocks},
        NodeTask{leftChild + 1, Random(task.random.nextUint64()), task.constantBlocks}};
    const std::size_t smallerSide = middle - node.begin <= node.end - middle ? 0 : 1;
    NodeTask& smaller = children[smallerSide];
    NodeTask& larger = children[1 - smallerSide];
    const bool canSplitSmaller = canSplit(tree_[smaller.node]);
    const bool canSplitLarger = canSplit(tree_[larger.node]);
    const bool useSubtraction = canSplitLarger && shouldUseHistogram(tree_[larger.node]);
    if (useSubtraction || (canSplitSmaller && shouldUseHistogram(tree_[smaller.node]))) {
        smaller.histogram = histogramBuilder_->build(getNodeRows(tree_[smaller.node]), rowSums_);
    }
    if (useSubtraction) {
        larger.histogram.swap(task.histogram);
        kernels::subtractSums(larger.histogram, smaller.histogram);
    }
    // The smaller child is processed first, so at most log2(rowCount) histograms are pending.
    if (canSplitLarger) {
        tasks_.push_back(std::move(larger));
    }
    if (canSplitSmaller) {
        tasks_.push_back(std::move(smaller));
    } else if (useSubtraction) {
        histogramBuilder_->recycle(std::move(smaller.histogram));
    }
}

} // namespace attrition::ml
