#include "core/base/error.h"

#include <new>

namespace attrition {

Message describeException(const std::exception& error) {
    if (const auto* userError = dynamic_cast<const UserError*>(&error)) {
        return userError->message();
    }
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return Message("Error", "The computer ran out of memory.");
    }
    return Message("Error", "Something went wrong inside the program: %1").arg(error.what());
}

} // namespace attrition
