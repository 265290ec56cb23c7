#pragma once

#include "core/base/message.h"

#include <QStringList>

#include <vector>

namespace attrition::data {

// An empty name becomes "Column 3" and a duplicate "Score (2)". These are not translated, so that a later
// file has the same names. Unique names are never changed.
QStringList makeUniqueColumnNames(QStringList names, std::vector<Notice>& notices);

} // namespace attrition::data
