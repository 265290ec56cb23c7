#pragma once

// The formats and check digits of personal identifiers, for one value.

#include <QString>

namespace attrition::workforce {

bool containsEmailAddress(const QString& value);
bool isIban(const QString& value);
// Turkish, Brazilian, Spanish, French, German, British or American.
bool isNationalId(const QString& value);
// With a country code, a trunk prefix or a customary grouping. Bare digits could be any number.
bool isPhoneNumber(const QString& value);

} // namespace attrition::workforce
