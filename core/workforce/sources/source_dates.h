#pragma once

#include "core/data/import/importer.h"
#include "core/workforce/schema/dataset_schema.h"

namespace attrition::workforce {

// The date in a file name, a sheet name or a title; for a month, a quarter or a year, its last day.
OptionalDate findDateInName(const QString& name);

// The one date that a table describes: in a constant column, a title, its sheet's name or its file's name.
OptionalDate findTableDate(const data::ImportResult& file, const DatasetSchema& schema);

// The column that dates the rows of a joined table; never `keyColumn`.
std::optional<std::size_t> findHistoryDateColumn(const data::Table& table, const DatasetSchema& schema,
                                                 std::size_t keyColumn);

// For each row, the date from which it is known: the date in `column`, or the end of the period that it
// names. A year column is completed by a column of month numbers.
std::vector<OptionalDate> readKnownDates(const data::Table& table, std::size_t column);

} // namespace attrition::workforce
