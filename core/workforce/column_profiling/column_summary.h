#pragma once

#include "core/data/table/column.h"

#include <optional>
#include <vector>

namespace attrition::workforce {

struct LevelCount {
    QString name;
    std::size_t rowCount = 0;
};

// Statistics of a column as imported, before any repair.
struct ColumnSummary {
    std::size_t missingCount = 0;
    std::size_t distinctCount = 0;
    // Of a number or date column that is not empty. A date is days from 1970-01-01.
    std::optional<double> min;
    std::optional<double> max;
    std::optional<double> mean;
    std::vector<LevelCount> levels; // most frequent first; at most `maxLevels`
    QStringList samples;            // the first few distinct raw values
};

ColumnSummary summarizeColumn(const data::Column& column, std::size_t maxLevels = 1000);

// The first `count` distinct raw values. It does not scan rows, so its cost is independent of the row count.
QStringList getSampleValues(const data::Column& column, std::size_t count = 5);

} // namespace attrition::workforce
