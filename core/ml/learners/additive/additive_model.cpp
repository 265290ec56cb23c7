#include "core/ml/learners/additive/additive_model.h"

#include "core/ml/model/finite_values.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace attrition::ml {

void AdditiveModel::addBlockTerms(const FeatureMatrix& rows, std::size_t block,
                                  std::span<double> sums) const {
    const FeatureLayout& layout = *rows.layout;
    const auto [isOneHot, firstFeature, width] = layout.blocks[block];
    if (!isOneHot) {
        addNumericTerms(layout, firstFeature, rows.columns[block].numbers, sums);
        return;
    }
    // The last entry is for a level unseen in training.
    std::vector<double> termByLevel(width + 1);
    double inactiveSum = 0;
    for (std::size_t level = 0; level < width; ++level) {
        constexpr std::array<float, 2> indicatorValues{0, 1};
        std::array<double, 2> terms{};
        addNumericTerms(layout, firstFeature + level, indicatorValues, terms);
        inactiveSum += terms[0];
        termByLevel[level] = terms[1] - terms[0];
    }
    const std::vector<LevelCode>& levels = rows.columns[block].levels;
    for (std::size_t row = 0; row < rows.rowCount; ++row) {
        sums[row] += inactiveSum + termByLevel[levels[row]];
    }
}

Scores AdditiveModel::predictScores(const FeatureMatrix& rows, const TaskContext& context) const {
    std::vector<double> sums(rows.rowCount, intercept_);
    for (std::size_t block = 0; block < rows.columns.size(); ++block) {
        context.throwIfCancelled();
        addBlockTerms(rows, block, sums);
    }
    Scores scores(rows.rowCount);
    std::ranges::transform(sums, scores.begin(), clampScore);
    return scores;
}

std::optional<std::vector<float>> AdditiveModel::computeExactShapley(const FeatureMatrix& rows,
                                                                     const FeatureMatrix& background,
                                                                     const TaskContext& context) const {
    const std::size_t blockCount = rows.columns.size();
    std::vector<float> values(rows.rowCount * blockCount);
    std::vector<double> terms;
    for (std::size_t block = 0; block < blockCount; ++block) {
        context.throwIfCancelled();
        terms.assign(background.rowCount, 0);
        addBlockTerms(background, block, terms);
        const double backgroundMean = std::accumulate(terms.begin(), terms.end(), 0.0) /
                                      static_cast<double>(std::max<std::size_t>(background.rowCount, 1));
        terms.assign(rows.rowCount, -backgroundMean);
        addBlockTerms(rows, block, terms);
        for (std::size_t row = 0; row < rows.rowCount; ++row) {
            values[row * blockCount + block] = static_cast<float>(terms[row]);
        }
    }
    return values;
}

float clampScore(double score) {
    constexpr double bound = 1e30;
    return std::isnan(score) ? 0 : static_cast<float>(std::clamp(score, -bound, bound));
}

void requireFinite(std::span<const double> values) {
    if (!areAllFinite(values)) {
        throwCorruptModel();
    }
}

} // namespace attrition::ml
