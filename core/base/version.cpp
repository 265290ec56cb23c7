#include "core/base/version.h"

namespace attrition {

std::string_view getProductVersion() {
    return ATTRITION_VERSION;
}

} // namespace attrition
