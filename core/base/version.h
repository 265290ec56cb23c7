#pragma once

#include <string_view>

namespace attrition {

std::string_view getProductVersion();

} // namespace attrition
