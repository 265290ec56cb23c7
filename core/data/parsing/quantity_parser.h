#pragma once

#include "core/data/parsing/number_parser.h"

#include <QString>

namespace attrition::data {

// A number with a word before or after it. Only its column shows whether the word is a unit, as in
// "Rs. 1,200" and "12 km", or part of a code, as in "Level 3".
struct ParsedQuantity {
    ParsedNumber number;
    QString unit; // without a trailing period
    bool isSuffix = false;
    bool isSeparated = false;              // by a space or a period
    bool hasSeparator = false;             // the number has a decimal mark or a group separator
    std::size_t significantDigitCount = 0; // 0 if the number starts with a zero
};

// `text` must be the output of normalizeCellText. A dash in place of the number is zero.
std::optional<ParsedQuantity> parseQuantity(std::string_view text);

// Whether `unit` is an ISO 4217 code or a locale's currency symbol. A single letter is not accepted.
bool isCurrencyUnit(const QString& unit);

} // namespace attrition::data
