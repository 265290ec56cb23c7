#pragma once

// Horizontal operations on the lanes of a vector. Like simd.h, internal to the kernels library.

#include "core/ml/kernels/simd.h"

namespace attrition::ml::kernels::simd {

// One bit for each lane in which a is at most b.
inline unsigned getLessEqualMask(Floats a, Floats b) {
#if ATTRITION_LANES == 16 && defined(__AVX512F__)
    return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ);
#elif ATTRITION_LANES == 8 && defined(__AVX__)
    return static_cast<unsigned>(_mm256_movemask_ps(_mm256_cmp_ps(a, b, _CMP_LE_OQ)));
#elif ATTRITION_LANES == 4 && defined(__SSE2__)
    return static_cast<unsigned>(_mm_movemask_ps(_mm_cmple_ps(a, b)));
#else
    unsigned bits = 0;
    for (unsigned lane = 0; lane < laneCount; ++lane) {
        bits |= static_cast<unsigned>(a[lane] <= b[lane]) << lane;
    }
    return bits;
#endif
}

inline float reduceMax(Floats value) {
    using Float4 = float __attribute__((vector_size(4 * sizeof(float))));
    const auto selectMax = [](Float4 a, Float4 b) { return a > b ? a : b; };
    Float4 parts[laneCount / 4];
    std::memcpy(parts, &value, sizeof value);
    for (std::size_t part = 1; part < laneCount / 4; ++part) {
        parts[0] = selectMax(parts[0], parts[part]);
    }
    const Float4 halves = selectMax(parts[0], __builtin_shufflevector(parts[0], parts[0], 2, 3, 2, 3));
    return halves[0] > halves[1] ? halves[0] : halves[1];
}

// 0, 1, 2 and so on.
inline Ints makeLaneIndices() {
    Ints indices{};
    for (std::size_t lane = 0; lane < laneCount; ++lane) {
        indices[lane] = static_cast<std::int32_t>(lane);
    }
    return indices;
}

} // namespace attrition::ml::kernels::simd
