#include "core/ml/preprocessing/preprocessor.h"

#include "core/base/median.h"

#include <algorithm>
#include <cmath>

namespace attrition::ml {
namespace {

constexpr std::size_t minRowsPerLevel = 5;
constexpr std::size_t maxOneHotLevels = 200;
// An ordinal scale cannot represent missing values. Below this fraction they are imputed with the mean rank;
// from it on they are informative, and the column is one-hot encoded so that they have their own level.
constexpr double informativeMissingFraction = 0.05;
constexpr double maxFeatureMagnitude = 1e30;

// The index into the level counts: the level itself, then an unseen level, then a missing value.
std::size_t getLevelSlot(double value, std::size_t levelCount) {
    return std::isnan(value) ? levelCount + 1 : std::min(static_cast<std::size_t>(value), levelCount);
}

bool isKnownValue(const FrameColumn& column, double value) {
    return column.kind == FrameColumn::Kind::Numeric ? !std::isnan(value)
                                                     : value < static_cast<double>(column.levelCount);
}

double clampMagnitude(double value) {
    return std::clamp(value, -maxFeatureMagnitude, maxFeatureMagnitude);
}

void setScaling(FeatureLayout& layout, std::size_t feature, double mean, double variance) {
    layout.center[feature] = static_cast<float>(mean);
    // A standard deviation below float precision is rounding error.
    const double standardDeviation = std::sqrt(variance);
    layout.scale[feature] = standardDeviation > std::max(1e-30, 1e-7 * std::abs(mean))
                                ? static_cast<float>(1 / standardDeviation)
                                : 1;
}

Preprocessor::ColumnTransform fitNumericColumn(const FrameColumn& column, RowSpan rows,
                                               NumericImputation imputation, FeatureLayout& layout) {
    std::vector<double> knownValues;
    knownValues.reserve(rows.size());
    for (const RowIndex row : rows) {
        if (isKnownValue(column, column.values[row])) {
            knownValues.push_back(clampMagnitude(column.values[row]));
        }
    }
    const double sum = std::accumulate(knownValues.begin(), knownValues.end(), 0.0);
    Preprocessor::ColumnTransform columnTransform{
        knownValues.empty() ? 0 : sum / static_cast<double>(knownValues.size()), {}};
    if (imputation == NumericImputation::Median && column.kind == FrameColumn::Kind::Numeric &&
        !knownValues.empty()) {
        columnTransform.imputedValue = computeMedian(knownValues);
    }
    const auto missingCount = static_cast<double>(rows.size() - knownValues.size());
    const double mean =
        (sum + missingCount * columnTransform.imputedValue) / static_cast<double>(rows.size());
    double sumOfSquares = missingCount * std::pow(columnTransform.imputedValue - mean, 2);
    for (const double value : knownValues) {
        sumOfSquares += (value - mean) * (value - mean);
    }
    layout.addNumericBlock();
    setScaling(layout, layout.getFeatureCount() - 1, mean, sumOfSquares / static_cast<double>(rows.size()));
    return columnTransform;
}

Preprocessor::ColumnTransform fitOneHotColumn(std::span<const std::size_t> counts, std::size_t rowCount,
                                              FeatureLayout& layout) {
    RowIndices keptSlots = makeRowIndices(counts.size());
    std::ranges::stable_sort(keptSlots, std::greater(), [&](RowIndex slot) { return counts[slot]; });
    keptSlots.resize(std::min(keptSlots.size(), maxOneHotLevels));
    std::erase_if(keptSlots, [&](RowIndex slot) { return counts[slot] < minRowsPerLevel; });
    std::ranges::sort(keptSlots);

    // The code after the kept levels pools the rare ones; if there are none, it encodes as all zeros.
    Preprocessor::ColumnTransform columnTransform{
        0, std::vector(counts.size(), static_cast<LevelCode>(keptSlots.size()))};
    std::vector<std::size_t> rowCountByCode;
    for (const RowIndex slot : keptSlots) {
        columnTransform.codes[slot] = static_cast<LevelCode>(rowCountByCode.size());
        rowCountByCode.push_back(counts[slot]);
    }
    if (const std::size_t pooledCount = rowCount - std::reduce(rowCountByCode.begin(), rowCountByCode.end());
        pooledCount > 0) {
        rowCountByCode.push_back(pooledCount);
    }
    layout.addOneHotBlock(rowCountByCode.size());
    for (std::size_t code = 0; code < rowCountByCode.size(); ++code) {
        const double fraction = static_cast<double>(rowCountByCode[code]) / static_cast<double>(rowCount);
        setScaling(layout, layout.blocks.back().firstFeature + code, fraction, fraction * (1 - fraction));
    }
    return columnTransform;
}

Preprocessor::ColumnTransform fitColumnTransform(const FrameColumn& column, RowSpan rows,
                                                 NumericImputation imputation, FeatureLayout& layout) {
    if (column.kind != FrameColumn::Kind::Numeric) {
        std::vector<std::size_t> counts(column.levelCount + 2, 0);
        for (const RowIndex row : rows) {
            ++counts[getLevelSlot(column.values[row], column.levelCount)];
        }
        const std::size_t missingCount = counts.back();
        const bool isMissingInformative =
            missingCount >= minRowsPerLevel &&
            (column.levelCount <= 2 || static_cast<double>(missingCount) >=
                                           informativeMissingFraction * static_cast<double>(rows.size()));
        if (column.kind == FrameColumn::Kind::OneHot || isMissingInformative) {
            return fitOneHotColumn(counts, rows.size(), layout);
        }
    }
    return fitNumericColumn(column, rows, imputation, layout);
}

} // namespace

Preprocessor Preprocessor::fit(const Frame& frame, RowSpan trainingRows, NumericImputation imputation) {
    auto layout = std::make_shared<FeatureLayout>();
    Preprocessor preprocessor{{}, layout};
    for (const FrameColumn& column : frame.columns) {
        preprocessor.columnTransforms.push_back(
            fitColumnTransform(column, trainingRows, imputation, *layout));
    }
    return preprocessor;
}

FeatureMatrix Preprocessor::transform(const Frame& frame, RowSpan rows) const {
    FeatureMatrix features{layout, rows.size(), std::vector<FeatureMatrix::Column>(columnTransforms.size())};
    for (std::size_t block = 0; block < columnTransforms.size(); ++block) {
        const FrameColumn& column = frame.columns[block];
        const ColumnTransform& columnTransform = columnTransforms[block];
        FeatureMatrix::Column& out = features.columns[block];
        if (layout->blocks[block].isOneHot) {
            out.levels.resize(rows.size());
            std::ranges::transform(rows, out.levels.begin(), [&](RowIndex row) {
                return columnTransform
                    .codes[getLevelSlot(column.values[row], columnTransform.codes.size() - 2)];
            });
        } else {
            out.numbers.resize(rows.size());
            std::ranges::transform(rows, out.numbers.begin(), [&](RowIndex row) {
                return static_cast<float>(isKnownValue(column, column.values[row])
                                              ? clampMagnitude(column.values[row])
                                              : columnTransform.imputedValue);
            });
        }
    }
    return features;
}

} // namespace attrition::ml
