#include "ui/pages/data/import_labels.h"

#include <QCoreApplication>

#include <array>

namespace attrition::ui::pages {
namespace {

struct ImportLabels {
    Q_DECLARE_TR_FUNCTIONS(ImportLabels)
};

} // namespace

QString getColumnFormatName(const data::ColumnFormat& columnFormat) {
    if (columnFormat.dateOrder) {
        return std::array{ImportLabels::tr("Date, day first"), ImportLabels::tr("Date, month first"),
                          ImportLabels::tr("Date, year first")}
            .at(static_cast<std::size_t>(*columnFormat.dateOrder));
    }
    if (columnFormat.decimalMark) {
        return columnFormat.decimalMark == data::DecimalMark::Point
                   ? ImportLabels::tr("Number with a decimal point")
                   : ImportLabels::tr("Number with a decimal comma");
    }
    if (!columnFormat.type) {
        return ImportLabels::tr("Empty");
    }
    return std::array{ImportLabels::tr("Number"), ImportLabels::tr("Category"), ImportLabels::tr("Date"),
                      ImportLabels::tr("Text")}
        .at(static_cast<std::size_t>(*columnFormat.type));
}

QString formatTableSize(const data::Table& table) {
    return ImportLabels::tr("Rows: %L1 · Columns: %L2").arg(table.getRowCount()).arg(table.columns.size());
}

QString getSkipReasonName(data::SkippedRow::Kind kind) {
    return std::array{ImportLabels::tr("Above the table"), ImportLabels::tr("A note"),
                      ImportLabels::tr("A total"),         ImportLabels::tr("The header again"),
                      ImportLabels::tr("Too many cells"),  ImportLabels::tr("An unclosed quotation mark")}
        .at(static_cast<std::size_t>(kind));
}

} // namespace attrition::ui::pages
