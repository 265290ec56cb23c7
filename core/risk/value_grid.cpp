#include "core/risk/value_grid.h"

#include "core/base/privacy.h"

#include <algorithm>
#include <cmath>

namespace attrition::risk {
namespace {

std::vector<double> findMostFrequentLevels(std::span<const double> values, std::size_t levelCount,
                                           std::size_t maxCount) {
    std::vector<std::size_t> counts(levelCount + 1);
    for (const double value : values) {
        ++counts[static_cast<std::size_t>(value)];
    }
    RowIndices levels = makeRowIndices(levelCount);
    std::erase_if(levels, [&](RowIndex level) { return counts[level] < minReportedGroupSize; });
    std::ranges::stable_sort(levels, std::greater(), [&](RowIndex level) { return counts[level]; });
    levels.resize(std::min(levels.size(), maxCount));
    std::ranges::sort(levels);
    return {levels.begin(), levels.end()};
}

std::vector<double> computeTrimmedQuantiles(std::vector<double> values, std::size_t maxCount) {
    if (values.size() < 2 * minReportedGroupSize) {
        return {};
    }
    std::ranges::sort(values);
    const std::size_t trimCount = std::max(minReportedGroupSize - 1, values.size() / 100);
    const std::span trimmed = std::span(values).subspan(trimCount, values.size() - 2 * trimCount);
    std::vector<double> grid;
    std::ranges::unique_copy(trimmed, std::back_inserter(grid));
    if (grid.size() > maxCount) {
        grid.clear();
        for (std::size_t step = 0; step < maxCount; ++step) {
            grid.push_back(trimmed[step * (trimmed.size() - 1) / (maxCount - 1)]);
        }
    }
    for (double& value : grid) {
        value = coarsenValue(value, values);
    }
    std::ranges::sort(grid);
    grid.erase(std::unique(grid.begin(), grid.end()), grid.end());
    return grid;
}

} // namespace

std::vector<double> buildValueGrid(const workforce::Workforce& workforce, std::size_t featureIndex,
                                   std::size_t maxCount) {
    constexpr std::size_t targetSampleSize = 20'000;
    const ml::FrameColumn& column = workforce.trainingRows.data.frame.columns[featureIndex];
    const std::vector<double> employeeValues = workforce.getEmployeeValues(featureIndex);
    const bool isNumeric = column.kind == ml::FrameColumn::Kind::Numeric;
    const std::size_t stride = isNumeric ? 1 + employeeValues.size() / targetSampleSize : 1;
    std::vector<double> values;
    for (std::size_t employee = 0; employee < employeeValues.size(); employee += stride) {
        if (const double value = employeeValues[employee]; !std::isnan(value)) {
            values.push_back(value);
        }
    }
    return isNumeric ? computeTrimmedQuantiles(std::move(values), maxCount)
                     : findMostFrequentLevels(values, column.levelCount, maxCount);
}

} // namespace attrition::risk
