#pragma once

// Operations on the UTF-8 text of one cell that need no column context.

#include <QString>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

namespace attrition::data {

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

constexpr bool isAsciiLetter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

constexpr bool isNonAscii(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

constexpr bool hasDigit(std::string_view text) {
    return std::ranges::any_of(text, isDigit);
}

// Removes leading and trailing spaces and control characters.
constexpr std::string_view trimWhitespace(std::string_view text) {
    while (!text.empty() && static_cast<unsigned char>(text.front()) <= ' ') {
        text.remove_prefix(1);
    }
    while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ') {
        text.remove_suffix(1);
    }
    return text;
}

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

// Trims, removes invisible format characters and applies NFKC, which maps full-width characters and no-break
// spaces to ASCII. Removes the apostrophe with which exports keep '-4 from being read as a formula.
std::string normalizeCellText(std::string_view text);

enum class MissingMarker : std::uint8_t {
    None,
    Missing,   // #N/A, NULL, a dash
    Ambiguous, // "None", "Unknown": missing in number and date columns, a level in category columns
    BareNa     // "NA": missing, unless the other values are codes too
};

// `text` must be the output of normalizeCellText.
MissingMarker classifyMissingMarker(std::string_view text);

} // namespace attrition::data
