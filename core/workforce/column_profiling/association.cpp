#include "core/workforce/column_profiling/association.h"

#include <algorithm>
#include <cmath>

namespace attrition::workforce {
namespace {

using LevelPair = std::pair<std::int32_t, std::int32_t>;

// The error rate of predicting each pair's second level as the mode among the pairs with its first level.
double computeModalErrorRate(std::vector<LevelPair> pairs) {
    std::ranges::sort(pairs);
    std::size_t correctCount = 0;
    std::size_t groupCount = 0;
    for (std::size_t begin = 0, end = 0; begin < pairs.size(); begin = end, ++groupCount) {
        std::size_t maxRunLength = 0;
        for (std::size_t runLength = 0; end < pairs.size() && pairs[end].first == pairs[begin].first; ++end) {
            runLength = end > begin && pairs[end] == pairs[end - 1] ? runLength + 1 : 1;
            maxRunLength = std::max(maxRunLength, runLength);
        }
        correctCount += maxRunLength;
    }
    constexpr std::size_t minPredictionCount = 20;
    const std::size_t predictionCount = pairs.size() - groupCount;
    return predictionCount < minPredictionCount
               ? 1
               : static_cast<double>(pairs.size() - correctCount) / static_cast<double>(predictionCount);
}

} // namespace

RowIndices sampleEvenly(RowSpan rows, std::size_t maxCount) {
    RowIndices sample(std::min(rows.size(), maxCount));
    for (std::size_t index = 0; index < sample.size(); ++index) {
        sample[index] = rows[index * rows.size() / sample.size()];
    }
    return sample;
}

double computeGoodmanKruskalLambda(const data::Column& independent, const data::Column& dependent,
                                   RowSpan rows) {
    std::vector<LevelPair> conditionalPairs;
    std::vector<LevelPair> marginalPairs;
    for (const RowIndex row : rows) {
        conditionalPairs.emplace_back(independent.getLevel(row), dependent.getLevel(row));
        marginalPairs.emplace_back(0, dependent.getLevel(row));
    }
    const double baselineErrorRate = computeModalErrorRate(std::move(marginalPairs));
    // A near-constant column is predictable by chance.
    if (baselineErrorRate * static_cast<double>(rows.size()) < 5) {
        return 0;
    }
    return std::max(0.0, 1 - computeModalErrorRate(std::move(conditionalPairs)) / baselineErrorRate);
}

} // namespace attrition::workforce
