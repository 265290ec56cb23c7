#include "core/ml/trees/growing/criterion.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace attrition::ml {

ImpurityCriterion::ImpurityCriterion(const Settings& settings)
    : settings_(settings), fieldBits_(settings.isBootstrapped ? kernels::narrowFieldBits : 32),
      giniParams_{settings.isBootstrapped, static_cast<float>(settings.classWeights[0]),
                  static_cast<float>(settings.classWeights[1]),
                  static_cast<std::int32_t>(settings.minSamplesLeaf)} {}

bool ImpurityCriterion::isSplittable(PackedSums nodeSums) const {
    return getLabelCount(nodeSums, 0) > 0 && getLabelCount(nodeSums, 1) > 0 &&
           getRowCount(nodeSums) >= std::max(settings_.minSamplesSplit, 2 * settings_.minSamplesLeaf);
}

std::optional<SplitCriterion::BestSplit>
ImpurityCriterion::findBestSplit(std::span<const PackedSums> candidates, PackedSums nodeSums) const {
    const int bestIndex = settings_.useEntropy
                              ? findMinEntropySplit(candidates, nodeSums)
                              : kernels::findBestGiniSplit(candidates, nodeSums, giniParams_);
    if (bestIndex < 0) {
        return std::nullopt;
    }
    const auto index = static_cast<std::size_t>(bestIndex);
    const PackedSums leftSums = candidates[index];
    return BestSplit{index,
                     std::max(0.0, computeImpurity(nodeSums) -
                                       (computeImpurity(leftSums) + computeImpurity(nodeSums - leftSums)))};
}

double ImpurityCriterion::computeImpurity(PackedSums sums) const {
    const double negativeWeight = getWeight(sums, 0);
    const double positiveWeight = getWeight(sums, 1);
    const double totalWeight = negativeWeight + positiveWeight;
    if (!settings_.useEntropy) {
        return 2 * negativeWeight * positiveWeight / totalWeight;
    }
    return negativeWeight > 0 && positiveWeight > 0
               ? negativeWeight * std::log2(totalWeight / negativeWeight) +
                     positiveWeight * std::log2(totalWeight / positiveWeight)
               : 0;
}

int ImpurityCriterion::findMinEntropySplit(std::span<const PackedSums> candidates,
                                           PackedSums nodeSums) const {
    int bestIndex = -1;
    double minEntropy = std::numeric_limits<double>::infinity();
    PackedSums previous = 0;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const PackedSums leftSums = candidates[index];
        if (leftSums != previous &&
            std::min(getRowCount(leftSums), getRowCount(nodeSums - leftSums)) >= settings_.minSamplesLeaf) {
            if (const double entropy = computeImpurity(leftSums) + computeImpurity(nodeSums - leftSums);
                entropy < minEntropy) {
                minEntropy = entropy;
                bestIndex = static_cast<int>(index);
            }
        }
        previous = leftSums;
    }
    return bestIndex;
}

} // namespace attrition::ml
