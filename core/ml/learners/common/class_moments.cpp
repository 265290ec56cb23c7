#include "core/ml/learners/common/class_moments.h"

namespace attrition::ml {
namespace {

void appendNumericMoments(const FeatureLayout& layout, std::size_t feature, std::span<const float> numbers,
                          RowSpan rows, ClassMoments& moments) {
    // Shifted by the first value to limit cancellation.
    const double origin = layout.standardizeValue(feature, numbers[rows.front()]);
    double sum = 0;
    double sumOfSquares = 0;
    for (const RowIndex row : rows) {
        const double value = layout.standardizeValue(feature, numbers[row]) - origin;
        sum += value;
        sumOfSquares += value * value;
    }
    const double mean = sum / moments.rowCount;
    moments.means.push_back(origin + mean);
    moments.variances.push_back(std::max(sumOfSquares / moments.rowCount - mean * mean, 0.0));
}

void appendOneHotMoments(const FeatureLayout& layout, const FeatureLayout::Block& block,
                         std::span<const LevelCode> levels, RowSpan rows, ClassMoments& moments) {
    std::vector<std::size_t> counts(block.width + 1);
    for (const RowIndex row : rows) {
        ++counts[levels[row]];
    }
    for (std::size_t level = 0; level < block.width; ++level) {
        const double fraction = static_cast<double>(counts[level]) / moments.rowCount;
        const double inactiveValue = layout.standardizeValue(block.firstFeature + level, 0);
        const double activeDelta = layout.standardizeValue(block.firstFeature + level, 1) - inactiveValue;
        moments.means.push_back(inactiveValue + fraction * activeDelta);
        moments.variances.push_back(fraction * (1 - fraction) * activeDelta * activeDelta);
    }
}

} // namespace

std::array<ClassMoments, 2> computeClassMoments(const TrainingSet& train, const TaskContext& context) {
    const FeatureLayout& layout = *train.features.layout;
    const std::array<RowIndices, 2> classRows = groupRowsByClass(train.labels);
    std::array<ClassMoments, 2> moments;
    for (const Label label : {0, 1}) {
        moments[label].rowCount = static_cast<double>(classRows[label].size());
        for (std::size_t index = 0; index < layout.blocks.size(); ++index) {
            context.throwIfCancelled();
            const FeatureLayout::Block& block = layout.blocks[index];
            const FeatureMatrix::Column& column = train.features.columns[index];
            if (block.isOneHot) {
                appendOneHotMoments(layout, block, column.levels, classRows[label], moments[label]);
            } else {
                appendNumericMoments(layout, block.firstFeature, column.numbers, classRows[label],
                                     moments[label]);
            }
        }
    }
    return moments;
}

std::array<RowIndices, 2> groupRowsByClass(std::span<const Label> labels) {
    std::array<RowIndices, 2> classRows;
    for (RowIndex row = 0; row < labels.size(); ++row) {
        classRows[labels[row]].push_back(row);
    }
    return classRows;
}

} // namespace attrition::ml
