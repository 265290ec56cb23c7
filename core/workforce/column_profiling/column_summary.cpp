#include "core/workforce/column_profiling/column_summary.h"

#include "core/workforce/schema/name_index.h"

#include <algorithm>
#include <numeric>

namespace attrition::workforce {

ColumnSummary summarizeColumn(const data::Column& column, std::size_t maxLevels) {
    const std::vector<std::size_t> counts = countRowsPerLevel(column);
    const std::size_t nonMissingCount = std::accumulate(counts.begin(), counts.end(), std::size_t{0});
    ColumnSummary summary;
    summary.missingCount = column.getRowCount() - nonMissingCount;
    summary.distinctCount = counts.size();
    summary.samples = getSampleValues(column);
    if (column.hasNumericValues() && nonMissingCount > 0) {
        summary.min = column.values[column.levelRawIndices.front()];
        summary.max = column.values[column.levelRawIndices.back()];
        summary.mean = 0;
        for (std::size_t level = 0; level < counts.size(); ++level) {
            const double fraction = static_cast<double>(counts[level]) / static_cast<double>(nonMissingCount);
            *summary.mean += fraction * column.getLevelValue(level);
        }
    }
    RowIndices levelsByFrequency = makeRowIndices(counts.size());
    const std::size_t levelCount = std::min(maxLevels, counts.size());
    std::ranges::partial_sort(
        levelsByFrequency, levelsByFrequency.begin() + static_cast<std::ptrdiff_t>(levelCount),
        [&](RowIndex a, RowIndex b) { return counts[a] != counts[b] ? counts[a] > counts[b] : a < b; });
    for (std::size_t rank = 0; rank < levelCount; ++rank) {
        summary.levels.push_back(
            {column.getLevelName(levelsByFrequency[rank]), counts[levelsByFrequency[rank]]});
    }
    return summary;
}

QStringList getSampleValues(const data::Column& column, std::size_t count) {
    QStringList samples;
    std::vector<std::int32_t> seenLevels{data::noLevel};
    for (std::size_t index = 0; index < column.rawValues.size() && seenLevels.size() <= count; ++index) {
        if (!std::ranges::contains(seenLevels, column.levels[index])) {
            seenLevels.push_back(column.levels[index]);
            samples.push_back(column.getRawValue(index).simplified());
        }
    }
    return samples;
}

} // namespace attrition::workforce
