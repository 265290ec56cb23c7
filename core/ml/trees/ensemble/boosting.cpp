#include "core/ml/trees/ensemble/boosting.h"

#include "core/base/logistic.h"
#include "core/ml/kernels/trees/boosting_gradient.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace attrition::ml {
namespace {

// The power of two that scales the total to between 2^29 and 2^30, so integer weights stay exact.
double computeQuantizationScale(std::span<const float> values) {
    return std::ldexp(1.0, 29 - std::ilogb(std::max(kernels::sumAbsoluteValues(values), 1e-20F)));
}

std::size_t computeSampleSize(std::size_t count, double fraction) {
    return std::min(
        count, std::max<std::size_t>(1, static_cast<std::size_t>(fraction * static_cast<double>(count))));
}

// Partial Fisher-Yates shuffle: moves `count` random items to the front.
std::span<std::uint32_t> shufflePrefix(std::span<std::uint32_t> items, std::size_t count, Random& random) {
    for (std::size_t sampled = 0; sampled < count; ++sampled) {
        std::swap(items[sampled], items[sampled + random.nextBelow(items.size() - sampled)]);
    }
    return items.first(count);
}

// Removes `fraction` of each class from `rowLabelCodes`, always leaving one row of each.
std::vector<std::uint32_t> splitOffValidationRows(std::vector<std::uint32_t>& rowLabelCodes, double fraction,
                                                  Random& random) {
    std::array<std::vector<std::uint32_t>, 2> codesByLabel;
    for (const std::uint32_t code : rowLabelCodes) {
        codesByLabel[code % 2].push_back(code);
    }
    rowLabelCodes.clear();
    std::vector<std::uint32_t> validationCodes;
    for (std::vector<std::uint32_t>& group : codesByLabel) {
        const std::size_t count =
            group.size() > 1 ? std::min(computeSampleSize(group.size(), fraction), group.size() - 1) : 0;
        const auto splitPoint = group.begin() + std::ssize(shufflePrefix(group, count, random));
        validationCodes.insert(validationCodes.end(), group.begin(), splitPoint);
        rowLabelCodes.insert(rowLabelCodes.end(), splitPoint, group.end());
    }
    return validationCodes;
}

class BoostingRun {
public:
    BoostingRun(const TrainingSet& train, const BoostingSettings& settings, const FitContext& context)
        : settings_(settings), context_(context.taskContext), random_(context.seed), table_(train, context_),
          grower_(table_, {.maxDepth = settings.maxDepth, .partitionAllRows = true}),
          trainingCodes_(table_.rowLabelCodes), features_(makeRowIndices(table_.featureToBlock.size())),
          rowSums_(table_.rowCount), recentLosses_(settings.earlyStopping.roundsWithoutImprovement,
                                                   std::numeric_limits<double>::infinity()) {
        if (settings.earlyStopping.roundsWithoutImprovement > 0) {
            validationCodes_ =
                splitOffValidationRows(trainingCodes_, settings.earlyStopping.validationFraction, random_);
        }
        counts_.resize(2 * table_.rowCount);
        std::array<double, 2> weights{};
        for (const std::uint32_t code : trainingCodes_) {
            ++counts_[code];
            weights[code % 2] += settings.classWeights[code % 2];
        }
        baseScore_ = static_cast<float>(std::log(weights[1] / weights[0]));
        margins_.assign(table_.rowCount, baseScore_);
        residuals_.negativeWeights = residuals_.positiveWeights = residuals_.values = residuals_.hessians =
            margins_;
        updateRowWeights(counts_);
    }

    [[nodiscard]] float getBaseScore() const { return baseScore_; }

    Tree growNextTree(BoostingCriterion& criterion) {
        sampleRows();
        sampleFeatures();
        kernels::computeLogisticResiduals(margins_, residuals_.negativeWeights, residuals_.positiveWeights,
                                          residuals_.values, residuals_.hessians);
        criterion.startRound(residuals_, rowSums_);
        GrownTree& tree = grower_.growTree(rowSums_, criterion, 0, context_);
        for (GrownNode& node : tree) {
            if (node.isLeaf()) {
                const RowSpan rows = grower_.getNodeRows(node);
                const auto value = static_cast<float>(
                    settings_.learningRate * criterion.computeLeafValue(node.sums, rows, residuals_));
                node.value = value;
                for (const RowIndex row : rows) {
                    margins_[row] += value;
                }
            }
        }
        return Tree(tree);
    }

    bool checkImprovement(std::size_t round) {
        if (validationCodes_.empty()) {
            return true;
        }
        double loss = 0;
        double weight = 0;
        for (const std::uint32_t code : validationCodes_) {
            const float margin = margins_[code / 2];
            loss += settings_.classWeights[code % 2] * softplus(code % 2 == 1 ? -margin : margin);
            weight += settings_.classWeights[code % 2];
        }
        const double deviance = 2 * loss / weight;
        const bool isImproving =
            deviance + settings_.earlyStopping.tolerance < std::ranges::max(recentLosses_);
        recentLosses_[round % recentLosses_.size()] = deviance;
        return isImproving;
    }

private:
    void updateRowWeights(std::span<const std::int32_t> counts) {
        const auto negativeWeight = static_cast<float>(settings_.classWeights[0]);
        const auto positiveWeight = static_cast<float>(settings_.classWeights[1]);
        for (std::size_t row = 0; row < table_.rowCount; ++row) {
            residuals_.negativeWeights[row] = negativeWeight * static_cast<float>(counts[2 * row]);
            residuals_.positiveWeights[row] = positiveWeight * static_cast<float>(counts[2 * row + 1]);
        }
    }

    void sampleRows() {
        if (const std::size_t excludedCount =
                trainingCodes_.size() - computeSampleSize(trainingCodes_.size(), settings_.rowFraction);
            excludedCount > 0) {
            sampleCounts_ = counts_;
            for (const std::uint32_t code : shufflePrefix(trainingCodes_, excludedCount, random_)) {
                --sampleCounts_[code];
            }
            updateRowWeights(sampleCounts_);
        }
    }

    void sampleFeatures() {
        if (const std::size_t count = computeSampleSize(features_.size(), settings_.featureFraction);
            count < features_.size()) {
            const std::span<std::uint32_t> sampled = shufflePrefix(features_, count, random_);
            std::ranges::sort(sampled);
            grower_.restrictFeatures(sampled);
        }
    }

    const BoostingSettings& settings_;
    const TaskContext& context_;
    Random random_;
    BinnedTable table_;
    TreeGrower grower_;
    std::vector<std::uint32_t> trainingCodes_;   // see BinnedTable::rowLabelCodes
    std::vector<std::uint32_t> validationCodes_; // for early stopping
    std::vector<std::uint32_t> features_;
    std::vector<std::int32_t> counts_; // by row-label code
    std::vector<std::int32_t> sampleCounts_;
    float baseScore_ = 0;
    std::vector<float> margins_;
    Residuals residuals_;
    std::vector<PackedSums> rowSums_;
    std::vector<double> recentLosses_;
};

} // namespace

void ResidualQuantizer::packRowSums(std::span<const float> residuals, std::span<const float> weights,
                                    std::span<PackedSums> rowSums) {
    residualScale_ = computeQuantizationScale(residuals);
    weightScale_ = computeQuantizationScale(weights);
    kernels::packResiduals(residuals, static_cast<float>(residualScale_), weights,
                           static_cast<float>(weightScale_), rowSums);
}

std::int32_t ResidualQuantizer::ceilToWeightUnits(double weight) const {
    constexpr double maxUnits = std::numeric_limits<std::int32_t>::max();
    return static_cast<std::int32_t>(std::clamp(std::ceil(toWeightUnits(weight)), 1.0, maxUnits));
}

Ensemble fitBoostedEnsemble(const TrainingSet& train, const BoostingSettings& settings,
                            BoostingCriterion& criterion, const FitContext& context) {
    BoostingRun run(train, settings, context);
    Ensemble ensemble{.baseScore = run.getBaseScore()};
    for (std::size_t round = 0; round < settings.roundCount; ++round) {
        ensemble.trees.push_back(run.growNextTree(criterion));
        if (!run.checkImprovement(round)) {
            break;
        }
    }
    return ensemble;
}

} // namespace attrition::ml
