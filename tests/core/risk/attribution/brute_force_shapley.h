#pragma once

#include "core/risk/attribution/shapley_estimator.h"

#include <algorithm>

namespace attrition::test {

// Shapley values by definition: each column's mean marginal contribution over all permutations.
inline std::vector<double>
computeBruteForceShapley(const risk::ShapleyEstimator::ScoreFunction& scoreFunction, const ml::Frame& frame,
                         RowIndex row, const ml::Frame& background) {
    const std::size_t columnCount = frame.columns.size();
    std::vector<double> coalitionValues(std::size_t{1} << columnCount);
    for (std::size_t coalition = 0; coalition < coalitionValues.size(); ++coalition) {
        ml::Frame hybridFrame = background;
        for (std::size_t column = 0; column < columnCount; ++column) {
            if (((coalition >> column) & 1U) != 0) {
                std::ranges::fill(hybridFrame.columns[column].values, frame.columns[column].values[row]);
            }
        }
        const ml::Scores scores = scoreFunction(hybridFrame);
        coalitionValues[coalition] =
            std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(hybridFrame.rowCount);
    }
    std::vector<double> values(columnCount);
    RowIndices permutation = makeRowIndices(columnCount);
    double permutationCount = 0;
    do {
        std::size_t coalition = 0;
        for (const RowIndex column : permutation) {
            values[column] +=
                coalitionValues[coalition | (std::size_t{1} << column)] - coalitionValues[coalition];
            coalition |= std::size_t{1} << column;
        }
        ++permutationCount;
    } while (std::ranges::next_permutation(permutation).found);
    for (double& value : values) {
        value /= permutationCount;
    }
    return values;
}

} // namespace attrition::test
