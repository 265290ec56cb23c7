#pragma once

// Parsing hints derived from a column name.

#include <QString>

namespace attrition::data {

struct NameHints {
    bool isDate = false;
    bool isEarlyDate = false; // two-digit years use the earlier pivot year
    bool isCurrency = false;
    bool isDomainTerm = false; // a name typical of the expected input; used to rank sheets
};

NameHints inferNameHints(const QString& name);

} // namespace attrition::data
