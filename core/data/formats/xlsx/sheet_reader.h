#pragma once

#include "core/data/formats/workbook.h"
#include "core/data/formats/xlsx/xlsx_package.h"

#include <span>

namespace attrition::data {

struct CellRange {
    std::size_t firstColumn = 0;
    std::size_t lastColumn = 0;
    std::uint32_t firstLine = 0;
    std::uint32_t lastLine = 0;
};

// `range` is in A1 notation, such as A2:C9 or B4.
CellRange parseCellRange(QStringView range);

// A row whose cells all lie in one of `totalsRanges` is emitted with RawRow::isTotal.
SheetMetadata readXlsxSheet(const XlsxPackage& package, const QString& partName,
                            const WorkbookGlobals& globals, std::span<const CellRange> totalsRanges,
                            const RowSink& sink, const TaskContext& context);

// Returns the text of the shared or inline string at which `xml` is positioned, without formatting and
// phonetic runs.
std::string readXlsxString(QXmlStreamReader& xml);

} // namespace attrition::data
