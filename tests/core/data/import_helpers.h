#pragma once

#include "core/data/import/importer.h"
#include "core/text/date_conversion.h"
#include "core/text/render.h"
#include "tests/support/user_error.h"

#include <gmock/gmock.h>

#include <string>

namespace attrition::data {

using Strings = std::vector<std::string>;

inline ImportResult importString(std::string_view text, const ImportOptions& options = {}) {
    return importBytes(QByteArray(text.data(), static_cast<qsizetype>(text.size())), options);
}

inline std::string getImportError(std::string_view text, const ImportOptions& options = {}) {
    return captureUserError([&] { importString(text, options); });
}

inline Strings getColumnNames(const ImportResult& result) {
    Strings names;
    for (const Column& column : result.table->columns) {
        names.push_back(column.name.toStdString());
    }
    return names;
}

// The parsed value of each cell: a number, an ISO date or a level name, and "" if missing.
inline Strings formatParsedValues(const Column& column) {
    Strings parsedValues;
    for (std::size_t row = 0; row < column.getRowCount(); ++row) {
        QString text;
        if (column.isMissing(row)) {
            text = QString();
        } else if (column.type == ColumnType::Number) {
            text = QString::number(column.getValue(row), 'g', 14);
        } else if (column.type == ColumnType::Date) {
            text = text::toQDate(column.getDate(row)).toString(Qt::ISODate);
        } else {
            text = column.getLevelName(static_cast<std::size_t>(column.getLevel(row)));
        }
        parsedValues.push_back(text.toStdString());
    }
    return parsedValues;
}

inline Strings formatParsedValues(const ImportResult& result, std::size_t column) {
    return formatParsedValues(result.table->columns.at(column));
}

// The parsed values of each row, joined with "|".
inline Strings formatRows(const ImportResult& result) {
    Strings rows(result.table->getRowCount());
    for (std::size_t column = 0; column < result.table->columns.size(); ++column) {
        const Strings parsedValues = formatParsedValues(result, column);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows[row].append(column > 0 ? "|" : "").append(parsedValues[row]);
        }
    }
    return rows;
}

inline Strings getImportNoticeCodes(const ImportResult& result) {
    Strings codes;
    for (const Notice& notice : result.notices) {
        codes.push_back(notice.code);
    }
    return codes;
}

} // namespace attrition::data
