#pragma once

#include "core/base/error.h"
#include "core/text/render.h"

#include <functional>
#include <string>

namespace attrition {

// The message of the UserError that `action` throws; empty if it throws none.
inline std::string captureUserError(const std::function<void()>& action) {
    try {
        action();
    } catch (const UserError& error) {
        return text::renderText(error.message()).toStdString();
    }
    return {};
}

} // namespace attrition
