#include "core/ml/learners/common/training_rows.h"

#include "core/ml/model/common_params.h"
#include "core/ml/model/finite_values.h"

#include <cmath>

namespace attrition::ml {

RowSample::RowSample(const TrainingSet& train, std::size_t maxRows, Seed seed) : fullSet_(&train) {
    if (train.getRowCount() <= maxRows) {
        return;
    }
    std::array<std::size_t, 2> remainingCounts{train.getRowCount() - train.countPositives(),
                                               train.countPositives()};
    const std::size_t positiveCount =
        std::clamp<std::size_t>(maxRows * remainingCounts[1] / train.getRowCount(), 1, maxRows - 1);
    std::array<std::size_t, 2> neededCounts{maxRows - positiveCount, positiveCount};
    Random random(seed);
    RowIndices selectedRows;
    for (RowIndex row = 0; row < train.getRowCount(); ++row) {
        const Label label = train.labels[row];
        if (random.nextBelow(remainingCounts[label]--) < neededCounts[label]) {
            --neededCounts[label];
            selectedRows.push_back(row);
        }
    }
    sample_ = train.selectRows(selectedRows);
}

std::vector<Notice> RowSample::getNotices() const {
    if (!sample_) {
        return {};
    }
    return {makeSampledNotice(sample_->getRowCount(), fullSet_->getRowCount())};
}

CountedRows countDistinctRows(const TrainingSet& train) {
    const DistinctRows distinct = findDistinctRows(train.features);
    const std::vector<std::int32_t> zeros(distinct.firstRows.size());
    CountedRows counted{train.features.selectRows(distinct.firstRows), zeros, zeros};
    for (std::size_t row = 0; row < train.getRowCount(); ++row) {
        ++(train.labels[row] != 0 ? counted.positiveCounts
                                  : counted.negativeCounts)[distinct.inverseIndices[row]];
    }
    return counted;
}

void writeFeatureMatrix(SerializedModel& serialized, const FeatureMatrix& rows) {
    std::vector<float> numbers;
    std::vector<LevelCode> levels;
    for (const FeatureMatrix::Column& column : rows.columns) {
        numbers.append_range(column.numbers);
        levels.append_range(column.levels);
    }
    serialized.setScalar("rows", static_cast<double>(rows.rowCount));
    serialized.setArray("numbers", std::move(numbers));
    serialized.setArray("levels", std::move(levels));
}

FeatureMatrix readFeatureMatrix(const SerializedModel& serialized, const FeatureLayout& layout) {
    constexpr int maxStoredRows = 1'000'000;
    const auto rowCount = static_cast<std::size_t>(readBoundedInteger(serialized, "rows", 0, maxStoredRows));
    const auto oneHotCount =
        static_cast<std::size_t>(std::ranges::count(layout.blocks, true, &FeatureLayout::Block::isOneHot));
    auto numberIterator =
        serialized.getArray<float>("numbers", rowCount * (layout.blocks.size() - oneHotCount)).begin();
    auto levelIterator = serialized.getArray<LevelCode>("levels", rowCount * oneHotCount).begin();
    const auto length = static_cast<std::ptrdiff_t>(rowCount);

    FeatureMatrix matrix{std::make_shared<FeatureLayout>(layout), rowCount, {}};
    for (const FeatureLayout::Block& block : layout.blocks) {
        FeatureMatrix::Column& column = matrix.columns.emplace_back();
        if (block.isOneHot) {
            column.levels.assign(levelIterator, levelIterator + length);
            levelIterator += length;
        } else {
            column.numbers.assign(numberIterator, numberIterator + length);
            numberIterator += length;
        }
        if (std::ranges::any_of(column.levels, [&](LevelCode code) { return code > block.width; }) ||
            !areAllFinite(column.numbers)) {
            throwCorruptModel();
        }
    }
    return matrix;
}

double requireInRange(double value, double minValue, double maxValue) {
    if (std::isnan(value) || value < minValue || value > maxValue) {
        throwCorruptModel();
    }
    return value;
}

int readBoundedInteger(const SerializedModel& serialized, std::string_view name, int minValue, int maxValue) {
    const double value = requireInRange(serialized.getScalar(name), minValue, maxValue);
    if (value != std::floor(value)) {
        throwCorruptModel();
    }
    return static_cast<int>(value);
}

} // namespace attrition::ml
