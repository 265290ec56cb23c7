#pragma once

#include "core/data/import/importer.h"

namespace attrition::ui::pages {

// Such as "Date, day first".
QString getColumnFormatName(const data::ColumnFormat& columnFormat);

// Such as "Rows: 300 · Columns: 9".
QString formatTableSize(const data::Table& table);

QString getSkipReasonName(data::SkippedRow::Kind kind);

} // namespace attrition::ui::pages
