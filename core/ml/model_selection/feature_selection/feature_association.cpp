#include "core/ml/model_selection/feature_selection/feature_association.h"

#include <algorithm>

namespace attrition::ml {
namespace {

constexpr std::size_t associationBinCount =
    32; // the last is for missing values, the one before for rare levels
constexpr std::size_t quantileBinCount = 8;

std::vector<std::uint8_t> binNumericColumn(const std::vector<double>& values) {
    std::vector<double> sortedValues = values;
    std::erase_if(sortedValues, [](double value) { return std::isnan(value); });
    std::ranges::sort(sortedValues);
    std::vector<double> edges;
    for (std::size_t bin = 1; bin < quantileBinCount && !sortedValues.empty(); ++bin) {
        edges.push_back(sortedValues[bin * sortedValues.size() / quantileBinCount]);
    }
    std::vector<std::uint8_t> bins(values.size());
    // A repeated edge value has its own bin, so a nearly constant column is still split.
    std::ranges::transform(values, bins.begin(), [&](double value) {
        const auto [from, to] = std::ranges::equal_range(edges, value);
        const auto bin = to - from > 1 ? quantileBinCount + (from - edges.begin()) : from - edges.begin();
        return static_cast<std::uint8_t>(std::isnan(value) ? associationBinCount - 1 : bin);
    });
    return bins;
}

std::vector<std::uint8_t> binCategoricalColumn(const FrameColumn& column) {
    std::vector<std::size_t> counts(column.levelCount + 1);
    for (const double value : column.values) {
        if (!std::isnan(value)) {
            ++counts[static_cast<std::size_t>(value)];
        }
    }
    RowIndices levelsByCount = makeRowIndices(counts.size());
    std::ranges::stable_sort(levelsByCount, std::greater(), [&](RowIndex level) { return counts[level]; });
    std::vector<std::size_t> binByLevel(counts.size());
    for (std::size_t rank = 0; rank < levelsByCount.size(); ++rank) {
        binByLevel[levelsByCount[rank]] = std::min(rank, associationBinCount - 2);
    }
    std::vector<std::uint8_t> bins(column.values.size());
    std::ranges::transform(column.values, bins.begin(), [&](double value) {
        return static_cast<std::uint8_t>(std::isnan(value) ? associationBinCount - 1
                                                           : binByLevel[static_cast<std::size_t>(value)]);
    });
    return bins;
}

// With Miller's correction, without which many bins would inflate the mutual information.
double computeCorrectedEntropy(std::span<const double> counts, double total) {
    double entropy = -0.5 / total;
    for (const double count : counts) {
        entropy += count > 0 ? (0.5 - count * std::log(count / total)) / total : 0;
    }
    return entropy;
}

double computeSymmetricUncertainty(std::span<const std::uint8_t> first,
                                   std::span<const std::uint8_t> second) {
    std::array<double, associationBinCount> firstCounts{};
    std::array<double, associationBinCount> secondCounts{};
    std::array<double, associationBinCount * associationBinCount> jointCounts{};
    for (std::size_t row = 0; row < first.size(); ++row) {
        ++firstCounts[first[row]];
        ++secondCounts[second[row]];
        ++jointCounts[first[row] * associationBinCount + second[row]];
    }
    const auto total = static_cast<double>(first.size());
    const double marginalEntropySum =
        computeCorrectedEntropy(firstCounts, total) + computeCorrectedEntropy(secondCounts, total);
    return marginalEntropySum > 1e-9
               ? std::clamp(2 * (marginalEntropySum - computeCorrectedEntropy(jointCounts, total)) /
                                marginalEntropySum,
                            0.0, 1.0)
               : 0;
}

} // namespace

FeatureAssociation::FeatureAssociation(const LabeledFrame& data, const TaskContext& context) {
    for (const FrameColumn& column : data.frame.columns) {
        context.throwIfCancelled();
        bins_.push_back(column.kind == FrameColumn::Kind::Numeric ? binNumericColumn(column.values)
                                                                  : binCategoricalColumn(column));
        relevance_.push_back(computeSymmetricUncertainty(bins_.back(), data.labels));
    }
}

double FeatureAssociation::computeRedundancy(std::size_t first, std::size_t second) const {
    return computeSymmetricUncertainty(bins_[first], bins_[second]);
}

std::vector<std::uint32_t> FeatureAssociation::findMostRelevant(std::size_t count) const {
    std::vector<std::uint32_t> columns = makeRowIndices(relevance_.size());
    std::ranges::stable_sort(columns, std::greater(),
                             [&](std::uint32_t column) { return relevance_[column]; });
    columns.resize(std::min(count, columns.size()));
    return columns;
}

} // namespace attrition::ml
