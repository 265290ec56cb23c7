#include "core/workforce/leakage/univariate_auc.h"

#include "core/ml/metrics/ranking.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace attrition::workforce {
namespace {

// Bin 0 holds missing values. Equal values share a bin, and a bin holds about `binSize` rows or a single more
// frequent value.
std::vector<std::uint32_t> assignQuantileBins(std::span<const double> values, RowSpan sortedRows,
                                              std::size_t binSize) {
    std::vector<std::uint32_t> bins(values.size());
    std::uint32_t bin = 0;
    std::size_t binRowCount = binSize;
    for (std::size_t begin = 0, end = 0; begin < sortedRows.size(); begin = end) {
        while (end < sortedRows.size() && values[sortedRows[end]] == values[sortedRows[begin]]) {
            ++end;
        }
        if (binRowCount >= binSize || end - begin >= binSize) {
            ++bin;
            binRowCount = 0;
        }
        binRowCount += end - begin;
        for (std::size_t position = begin; position < end; ++position) {
            bins[sortedRows[position]] = bin;
        }
    }
    return bins;
}

// The mean of the per-fold AUCs: pooled scores would be ranked partly by random differences between folds.
double computeTargetEncodingAuc(std::span<const std::uint32_t> bins, std::span<const Label> labels) {
    constexpr std::size_t foldCount = 5;
    std::array<RowIndices, foldCount> rowsByFold;
    std::array<std::size_t, 2> classCounts{};
    std::vector<std::array<float, 2>> counts(std::ranges::max(bins) + 1);
    for (RowIndex row = 0; row < bins.size(); ++row) {
        rowsByFold[classCounts[labels[row]]++ % foldCount].push_back(row);
        ++counts[bins[row]][labels[row]];
    }
    const float prior = static_cast<float>(classCounts[1]) / static_cast<float>(bins.size());
    double sum = 0;
    for (const RowIndices& rows : rowsByFold) {
        auto trainingCounts = counts;
        for (const RowIndex row : rows) {
            --trainingCounts[bins[row]][labels[row]];
        }
        std::vector<float> scores;
        for (const RowIndex row : rows) {
            const auto [negativeCount, positiveCount] = trainingCounts[bins[row]];
            scores.push_back((positiveCount + prior) / (negativeCount + positiveCount + 1));
        }
        sum += ml::computeAuc(scores, gatherRows(labels, rows));
    }
    return sum / foldCount;
}

// The best AUC of either sort direction, with missing values ranked first or last.
double computeMonotonicAuc(std::span<const std::uint32_t> ranks, std::span<const Label> labels,
                           bool hasMissing) {
    std::vector<float> scores(ranks.begin(), ranks.end());
    double maxDeviation = std::abs(ml::computeAuc(scores, labels) - 0.5);
    if (hasMissing) {
        std::ranges::replace(scores, 0.0F, static_cast<float>(ranks.size() + 1));
        maxDeviation = std::max(maxDeviation, std::abs(ml::computeAuc(scores, labels) - 0.5));
    }
    return 0.5 + maxDeviation;
}

} // namespace

double computeUnivariateAuc(std::span<const double> values, std::span<const Label> labels, bool isOrdered) {
    RowIndices sortedRows = makeRowIndices(values.size());
    std::erase_if(sortedRows, [&](RowIndex row) { return std::isnan(values[row]); });
    if (sortedRows.empty()) {
        return 0.5;
    }
    std::ranges::sort(sortedRows, {}, [&](RowIndex row) { return values[row]; });
    const std::vector<std::uint32_t> ranks = assignQuantileBins(values, sortedRows, 1);
    std::vector<float> missingIndicator(ranks.size());
    std::ranges::transform(ranks, missingIndicator.begin(),
                           [](std::uint32_t rank) { return rank == 0 ? 1.0F : 0.0F; });
    const double missingnessAuc = 0.5 + std::abs(ml::computeAuc(missingIndicator, labels) - 0.5);
    if (!isOrdered) {
        return std::max(missingnessAuc, computeTargetEncodingAuc(ranks, labels));
    }
    constexpr std::size_t maxBinCount = 64;
    const std::size_t binSize = std::max<std::size_t>(sortedRows.size() / maxBinCount, 8);
    return std::max({missingnessAuc,
                     computeTargetEncodingAuc(assignQuantileBins(values, sortedRows, binSize), labels),
                     computeMonotonicAuc(ranks, labels, sortedRows.size() < values.size())});
}

} // namespace attrition::workforce
