#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace attrition::data {

struct ParsedNumber {
    std::array<double, 2> values{}; // indexed by DecimalMark; NaN if invalid with that mark
    bool isPercent = false;         // the values are already fractions
    char currencyCode = 0;          // one character per currency; 0 if there is none
};

// Parses normalized text such as 1.234,5, ₺40, %12, (300), $-, 1.5E+3 or 7:30 (hours), independently of the
// locale. Returns nullopt for an integer of more than 15 digits: it is an identifier, and a double would
// round it.
std::optional<ParsedNumber> parseNumber(std::string_view text);

} // namespace attrition::data
