#include "core/workforce/employment/id_keys.h"

#include "core/text/case_folding.h"
#include "core/workforce/employment/split_groups.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace attrition::workforce {
namespace {

// The exponent of `text` if it is in scientific notation with too few digits for an exact integer.
std::optional<int> parseRoundedExponent(std::string_view text) {
    static const QRegularExpression pattern(QStringLiteral(R"(^\s*\d(?:[.,](\d+))?[eE]\+(\d+)\s*$)"));
    if (!text.contains('+')) {
        return std::nullopt;
    }
    const QRegularExpressionMatch match = pattern.match(QString::fromUtf8(QByteArrayView(text)));
    const int exponent = match.captured(2).toInt();
    // A spreadsheet rounds from 12 digits; 1.00E+05 is an exact ID.
    return exponent >= 11 && match.capturedLength(1) < exponent ? std::optional(exponent) : std::nullopt;
}

// Whether equal levels and equal keys coincide, as for short integers and for codes that start with a letter.
bool hasOneLevelPerKey(const data::Column& column) {
    return std::ranges::all_of(std::views::iota(0UZ, column.rawValues.size()), [&](std::size_t index) {
        const std::string_view text = column.rawValues[index];
        if (text.empty() || column.levels[index] == data::noLevel) {
            return text.empty();
        }
        return column.hasNumericValues()
                   ? text.size() <= 15 &&
                         std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; })
                   : text.front() >= 'A' && !text.contains('.');
    });
}

} // namespace

QString makeIdKey(const data::Column& column, std::size_t row) {
    const std::string_view text = column.rawValues[column.rawIndices[row]];
    // In a numeric column, an ID such as "T-104" has no level but is not missing.
    if ((column.isMissing(row) && text.find_first_of("0123456789") == std::string_view::npos) ||
        parseRoundedExponent(text)) {
        return {};
    }
    // "12E3" is a code, although it parses as a number.
    if (column.type == data::ColumnType::Number &&
        (text.contains('+') || text.find_first_of("eE") == std::string_view::npos)) {
        constexpr double maxExactInteger = 1e15;
        if (const double value = column.getValue(row);
            value == std::floor(value) && std::abs(value) < maxExactInteger) {
            return QString::number(static_cast<qint64>(value));
        }
    }
    QString key = text::foldCase(column.getText(row));
    if (key.endsWith(u".0")) {
        key.chop(2);
    }
    qsizetype start = 0;
    while (start + 1 < key.size() && (key.at(start) == u'0' || key.at(start) == u'\'')) {
        ++start;
    }
    return key.remove(0, start);
}

std::optional<int> findRoundedIdExponent(const data::Column& column) {
    for (std::size_t index = 0; index < column.rawValues.size(); ++index) {
        if (const std::optional<int> exponent = parseRoundedExponent(column.rawValues[index])) {
            return exponent;
        }
    }
    return std::nullopt;
}

std::vector<std::uint32_t> assignIdIndices(const data::Table& table, std::optional<data::ColumnId> idColumn) {
    std::vector<std::uint32_t> indices = makeRowIndices(table.getRowCount());
    if (!idColumn) {
        return indices;
    }
    const data::Column& column = table.getColumn(*idColumn);
    if (hasOneLevelPerKey(column)) {
        for (std::size_t row = 0; row < indices.size(); ++row) {
            indices[row] = static_cast<std::uint32_t>(column.isMissing(row) ? column.getLevelCount() + row
                                                                            : column.getLevel(row));
        }
        renumberDensely(indices);
        return indices;
    }
    std::vector<std::optional<std::uint32_t>> indexByRawValue(column.rawValues.size());
    QHash<QString, std::uint32_t> indexByKey;
    indexByKey.reserve(std::ssize(indexByRawValue));
    std::uint32_t idCount = 0;
    for (std::size_t row = 0; row < indices.size(); ++row) {
        std::optional<std::uint32_t>& index = indexByRawValue[column.rawIndices[row]];
        if (const QString key = index ? QString() : makeIdKey(column, row); !key.isEmpty()) {
            const auto found = indexByKey.constFind(key);
            index = found != indexByKey.cend() ? *found : *indexByKey.insert(key, idCount++);
        }
        indices[row] = index ? *index : idCount++;
    }
    return indices;
}

} // namespace attrition::workforce
