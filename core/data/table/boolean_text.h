#pragma once

#include <QString>

#include <optional>

namespace attrition::data {

// Parses TRUE or FALSE as a spreadsheet writes them in any supported language. They equal 1 and 0.
std::optional<bool> parseBooleanText(const QString& text);

} // namespace attrition::data
