#include "core/ml/kernels/instruction_set.h"

namespace attrition::ml::kernels {

std::string_view getInstructionSet() {
#if defined(__AVX512F__)
    return "AVX-512";
#elif defined(__AVX2__)
    return "AVX2";
#else
    return "baseline";
#endif
}

} // namespace attrition::ml::kernels
