#pragma once

// Formats messages and values with the installed translation and the default QLocale. The result is plain
// text: the caller must escape it for rich text.

#include "core/base/message.h"

#include <QString>

namespace attrition::text {

QString renderText(const Message& message);
QString renderText(Decimal number);
QString renderText(Percent percent); // 92.2% or %92,2
QString renderText(OptionalDate date);

} // namespace attrition::text
