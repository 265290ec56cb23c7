#pragma once

#include "core/ml/kernels/export.h"

#include <string_view>

namespace attrition::ml::kernels {

// Which build of the kernels the loader chose: "AVX-512", "AVX2" or "baseline".
ATTRITION_KERNEL std::string_view getInstructionSet();

} // namespace attrition::ml::kernels
