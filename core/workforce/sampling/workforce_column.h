#pragma once

// Reads any table column for the rows of a Workforce, with repairs applied, for charts and fairness audits.

#include "core/workforce/sampling/workforce.h"

#include <optional>
#include <vector>

namespace attrition::workforce {

class ColumnReader;

struct WorkforceColumn {
    FeatureSpec spec;     // name, levels and range
    ml::FrameColumn data; // one value for each Workforce row
};

// Accepts used, audit-only and excluded columns. A date is converted to elapsed years, as for the models.
WorkforceColumn readWorkforceColumn(const data::Table& table, const DatasetSchema& schema,
                                    const Workforce& workforce, std::size_t column);

// Shares `reader` between columns. Repaired cells are appended to `repairs`.
WorkforceColumn readWorkforceColumn(const data::Table& table, const DatasetSchema& schema,
                                    const ColumnReader& reader, std::size_t column,
                                    std::vector<CellRepair>* repairs = nullptr);

// Sets the range and the typical value of `spec`.
void setNumericStatistics(FeatureSpec& spec, std::vector<double> values);

// From the numeric column, else derived from a date column; NaN where unknown, nullopt if neither exists.
std::optional<std::vector<double>> readAgeYears(const data::Table& table, const DatasetSchema& schema,
                                                const Workforce& workforce);
std::optional<std::vector<double>> readTenureYears(const data::Table& table, const DatasetSchema& schema,
                                                   const Workforce& workforce);

} // namespace attrition::workforce
