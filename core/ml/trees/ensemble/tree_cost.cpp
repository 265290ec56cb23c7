#include "core/ml/trees/ensemble/tree_cost.h"

#include "core/ml/trees/ensemble/tree_params.h"

#include <algorithm>
#include <cmath>

namespace attrition::ml {
namespace {

// The slowdown per row once the table exceeds the cache.
double estimateCacheSlowdown(const ProblemShape& shape) {
    return 1 + 0.4 * std::log2(1 + static_cast<double>(shape.rowCount * shape.blockCount) / 200'000);
}

double estimateBinningCost(const ProblemShape& shape) {
    return 20'000 + 15 * static_cast<double>(shape.rowCount * shape.blockCount);
}

// One tree that evaluates every feature, using histograms.
double estimateHistogramTreeCost(const ProblemShape& shape, double depth, double splitCount) {
    const auto rowCount = static_cast<double>(shape.rowCount);
    const auto blockCount = static_cast<double>(shape.blockCount);
    const double slotCount = 60 * blockCount + static_cast<double>(shape.featureCount);
    return estimateCacheSlowdown(shape) * rowCount *
               (3 + 0.6 * depth + 0.22 * blockCount * (0.7 + 0.3 * depth)) +
           splitCount * (100 + slotCount);
}

} // namespace

double estimateForestCost(std::span<const Params> family, const ProblemShape& shape, std::size_t treeCount,
                          std::size_t rowsPerTree) {
    const auto rowCount = static_cast<double>(rowsPerTree);
    double depth = 0;
    double minSamplesSplit = rowCount;
    for (const Params& params : family) {
        depth = std::max<double>(depth, getMaxDepth(params));
        minSamplesSplit =
            std::min(minSamplesSplit,
                     static_cast<double>(resolveRowLimit(params, "min_samples_split", shape.rowCount)));
    }
    depth = std::min(depth, 1.3 * std::log2(rowCount + 2));
    const double splitCount = std::min(std::exp2(depth), rowCount / (4 + 0.6 * minSamplesSplit));
    const std::size_t featuresPerSplit = resolveFeaturesPerSplit(family.front(), shape.featureCount);
    const auto columnCount = static_cast<double>(std::min(featuresPerSplit, shape.blockCount));
    const double growingCost =
        featuresPerSplit >= shape.featureCount
            ? estimateHistogramTreeCost(shape, depth, splitCount)
            : estimateCacheSlowdown(shape) * rowCount * (3 + depth * (0.4 + 0.3 * columnCount)) +
                  splitCount * (200 + 50 * columnCount);
    const double pruningCount = std::sqrt(static_cast<double>(family.size()));
    const double scoringCost =
        pruningCount * (30 * splitCount + depth * static_cast<double>(shape.validationRowCount));
    const double criterionSlowdown = family.front().hasKeyword("criterion", "entropy") ? 2 : 1;
    return estimateBinningCost(shape) +
           static_cast<double>(treeCount) *
               (criterionSlowdown * growingCost + scoringCost + static_cast<double>(shape.rowCount));
}

double estimateBoostingCost(std::span<const Params> family, const ProblemShape& shape) {
    const Params& largest = findLargestEnsembleParams(family);
    const auto rowCount = static_cast<double>(shape.rowCount);
    const double depth = std::min<double>(getMaxDepth(largest), 1.3 * std::log2(rowCount + 2));
    const double splitCount = std::min(std::pow(1.8, depth), rowCount / 4);
    const double scoringCost = 0.5 * (depth + 1) * static_cast<double>(shape.validationRowCount);
    return estimateBinningCost(shape) +
           static_cast<double>(getTreeCount(largest)) *
               (estimateHistogramTreeCost(shape, depth, splitCount) + scoringCost);
}

const Params& findLargestEnsembleParams(std::span<const Params> family) {
    return *std::ranges::max_element(family, {}, getTreeCount);
}

} // namespace attrition::ml
