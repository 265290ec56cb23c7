#pragma once

#include "core/base/message.h"

#include <string>

namespace attrition::study {

// A user-selectable enum value with its key and display texts.
template <typename Enum>
struct EnumOption {
    Enum value{};
    std::string key; // on the command line and in JSON
    Message name;
    Message help;
};

} // namespace attrition::study
