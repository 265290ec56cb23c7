#pragma once

// A dictionary-encoded column: each distinct raw value is stored and parsed once, however many rows hold it.
// The same column can therefore serve as numbers, as categories or as an ID.

#include "core/base/message.h"
#include "core/base/rows.h"

#include <QString>
#include <QStringList>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace attrition::data {

enum class ColumnType : std::uint8_t { Number, Category, Date, Text };

// UTF-8 strings in one contiguous buffer, which avoids an allocation per string.
struct StringPool {
    std::string bytes;
    std::vector<std::uint32_t> endOffsets;

    [[nodiscard]] std::size_t size() const { return endOffsets.size(); }
    [[nodiscard]] std::string_view operator[](std::size_t index) const {
        const std::size_t begin = index == 0 ? 0 : endOffsets[index - 1];
        return std::string_view(bytes).substr(begin, endOffsets[index] - begin);
    }
    void add(std::string_view text) {
        bytes += text;
        endOffsets.push_back(static_cast<std::uint32_t>(bytes.size()));
    }
};

constexpr std::int32_t noLevel = -1;

// Identifies a column independently of its position, which can differ in a newer export of the same table.
enum class ColumnId : std::uint32_t {};

struct Column {
    ColumnId id{}; // unique in its table
    QString name;  // unique in its table, case-insensitively
    ColumnType type = ColumnType::Text;
    std::vector<std::uint32_t> rawIndices; // per row, an index into rawValues

    // rawValues, values and levels are indexed by raw value.
    StringPool rawValues;
    // Empty unless the type is Number or Date. Dates are day numbers. NaN if missing or invalid.
    std::vector<double> values;
    // Raw values that differ only in case or whitespace, or parse to the same number, have the same level.
    // noLevel if missing.
    std::vector<std::int32_t> levels;

    // Per level, the index of the raw value that names it. Number and date levels are in ascending order.
    std::vector<std::uint32_t> levelRawIndices;

    [[nodiscard]] std::size_t getRowCount() const { return rawIndices.size(); }
    [[nodiscard]] std::size_t getLevelCount() const { return levelRawIndices.size(); }
    [[nodiscard]] bool hasNumericValues() const {
        return type == ColumnType::Number || type == ColumnType::Date;
    }

    [[nodiscard]] QString getText(std::size_t row) const { return getRawValue(rawIndices[row]); }
    [[nodiscard]] double getValue(std::size_t row) const { return values[rawIndices[row]]; }
    // Returns nullopt for a missing value, a placeholder date, or a column of another type.
    [[nodiscard]] OptionalDate getDate(std::size_t row) const {
        const OptionalDate date = type == ColumnType::Date ? fromDayNumber(getValue(row)) : std::nullopt;
        return date && !isPlaceholderDate(*date) ? date : std::nullopt;
    }
    [[nodiscard]] std::int32_t getLevel(std::size_t row) const { return levels[rawIndices[row]]; }
    [[nodiscard]] bool isMissing(std::size_t row) const { return getLevel(row) == noLevel; }
    [[nodiscard]] double getLevelValue(std::size_t level) const { return values[levelRawIndices[level]]; }
    [[nodiscard]] QString getLevelName(std::size_t level) const {
        return getRawValue(levelRawIndices[level]).simplified();
    }

    [[nodiscard]] QString getRawValue(std::size_t rawIndex) const {
        return QString::fromUtf8(rawValues[rawIndex].data(),
                                 static_cast<qsizetype>(rawValues[rawIndex].size()));
    }
};

} // namespace attrition::data
