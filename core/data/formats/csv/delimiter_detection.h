#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace attrition::data {

// In tie-breaking order. The comma is last because it also occurs inside numbers and names.
constexpr std::array<char, 4> candidateDelimiters{'\t', ';', '|', ','};

// The delimiter that a first line such as sep=; declares.
std::optional<char> parseDelimiterDirective(std::string_view text);

// The candidate that splits the first rows, including the header, most consistently.
char detectDelimiter(std::string_view text);

} // namespace attrition::data
