#pragma once

#include "core/base/task_context.h"

#include <QString>
#include <QStringList>

#include <functional>
#include <variant>
#include <vector>

namespace attrition::data {

// Blank, text, a number or a percentage. NaN is written as a blank. In CSV a percentage is its fraction.
using ExportCell = std::variant<std::monostate, QString, Decimal, Percent>;

struct ExportSheet {
    QString name; // the worksheet name
    QStringList header;
    std::size_t rowCount = 0;
    std::function<std::vector<ExportCell>(std::size_t)> makeRow; // called once per row index, on any thread
};

// Throws a UserError unless `path` ends in .csv or .xlsx and is writable. Call it before long work.
void checkExportPath(const QString& path);

// The first row of a file in the format that exportSheet would write at `path`; empty for any other content.
QStringList readExportHeader(const QString& path);

// Writes a workbook or a CSV file, selected by the extension of `path`, atomically and with owner-only
// access. CSV is UTF-8 with a byte-order mark, commas and decimal points. Text that a spreadsheet would
// evaluate as a formula gets a leading apostrophe.
void exportSheet(const QString& path, const ExportSheet& sheet, const TaskContext& context = {});

} // namespace attrition::data
