#pragma once

#include <QString>

namespace attrition::text {

// Normalizes a name or category for comparison: folds case, and trims and collapses whitespace. I, ı, İ and i
// fold to one character, since neither Turkish nor English casing alone matches both KIDEM and ID.
QString foldCase(const QString& text);

} // namespace attrition::text
