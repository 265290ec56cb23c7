#pragma once

// The one vector abstraction, for use inside the kernels library only: GCC's and Clang's vector extensions,
// as wide as the instruction set of this build. Arithmetic, comparisons and `mask ? a : b` work lane by lane.
// Every function here treats all lanes alike, so a value does not depend on the lane that it is in.

#include "core/ml/kernels/rounding.h"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>

#if defined(__SSE2__)
#include <immintrin.h>
#endif

// Define ATTRITION_LANES to try another width on any processor.
#if !defined(ATTRITION_LANES)
#if defined(__AVX512F__)
#define ATTRITION_LANES 16
#elif defined(__AVX2__)
#define ATTRITION_LANES 8
#else
#define ATTRITION_LANES 4
#endif
#endif

namespace attrition::ml::kernels::simd {

inline constexpr std::size_t laneCount = ATTRITION_LANES;
inline constexpr std::size_t registerCount = laneCount == 16 ? 32 : 16;

using Floats = float __attribute__((vector_size(laneCount * sizeof(float))));
using Ints = std::int32_t __attribute__((vector_size(laneCount * sizeof(float))));
using Doubles = double __attribute__((vector_size(sizeof(Floats)))); // half as many lanes

constexpr std::size_t roundUpToLanes(std::size_t count) {
    return roundUpToMultiple(count, laneCount);
}

// None of the loads and stores needs alignment.
template <typename Vector = Floats>
inline Vector load(const void* source) {
    Vector value;
    std::memcpy(&value, source, sizeof value);
    return value;
}

inline void store(float* destination, Floats value) {
    using Unaligned = float __attribute__((vector_size(sizeof(Floats)), aligned(alignof(float))));
    *reinterpret_cast<Unaligned*>(destination) = value;
}

inline void store(double* destination, Doubles value) {
    using Unaligned = double __attribute__((vector_size(sizeof(Doubles)), aligned(alignof(double))));
    *reinterpret_cast<Unaligned*>(destination) = value;
}

// Half a vector of floats, as doubles.
inline Doubles loadWidened(const float* source) {
#if ATTRITION_LANES == 8 && defined(__AVX__)
    return _mm256_cvtps_pd(_mm_loadu_ps(source));
#else
    using HalfFloats = float __attribute__((vector_size(sizeof(Floats) / 2)));
    return __builtin_convertvector(load<HalfFloats>(source), Doubles);
#endif
}

// For the tail of an array: loads `count` lanes and zeroes the others.
inline Floats loadPartial(const float* source, std::size_t count) {
    Floats value{};
    std::memcpy(&value, source, count * sizeof(float));
    return value;
}

inline void storePartial(float* destination, Floats value, std::size_t count) {
    std::memcpy(destination, &value, count * sizeof(float));
}

inline Floats broadcast(float value) {
    return value - Floats{};
}

// a * b + c, fused where the processor supports it. The compiler alone contracts only some.
inline Floats fma(Floats a, Floats b, Floats c) {
#if ATTRITION_LANES == 16 && defined(__AVX512F__)
    return _mm512_fmadd_ps(a, b, c);
#elif ATTRITION_LANES == 8 && defined(__FMA__)
    return _mm256_fmadd_ps(a, b, c);
#else
    return a * b + c;
#endif
}

inline Doubles fma(Doubles a, Doubles b, Doubles c) {
    return a * b + c;
}

// Both return `b` where either operand is NaN.
inline Floats max(Floats a, Floats b) {
#if ATTRITION_LANES == 8 && defined(__AVX__)
    return _mm256_max_ps(a, b);
#else
    return a > b ? a : b;
#endif
}

inline Floats min(Floats a, Floats b) {
#if ATTRITION_LANES == 8 && defined(__AVX__)
    return _mm256_min_ps(a, b);
#else
    return a < b ? a : b;
#endif
}

inline Floats abs(Floats value) {
    return std::bit_cast<Floats>(std::bit_cast<Ints>(value) & 0x7fffffff);
}

inline Floats sqrt(Floats value) {
    for (std::size_t lane = 0; lane < laneCount; ++lane) {
        value[lane] = __builtin_sqrtf(value[lane]);
    }
    return value;
}

inline float sum(Floats value) {
    using Float4 = float __attribute__((vector_size(4 * sizeof(float))));
    Float4 parts[laneCount / 4];
    std::memcpy(parts, &value, sizeof value);
    for (std::size_t part = 1; part < laneCount / 4; ++part) {
        parts[0] += parts[part];
    }
    const Float4 halves = parts[0] + __builtin_shufflevector(parts[0], parts[0], 2, 3, 2, 3);
    return halves[0] + halves[1];
}

inline double sum(Doubles value) {
    using Double2 = double __attribute__((vector_size(2 * sizeof(double))));
    Double2 parts[laneCount / 4];
    std::memcpy(parts, &value, sizeof value);
    for (std::size_t part = 1; part < laneCount / 4; ++part) {
        parts[0] += parts[part];
    }
    return parts[0][0] + parts[0][1];
}

// One bit per lane, lane 0 lowest, set if the lane is positive.
inline std::uint32_t getPositiveMask(Floats value) {
#if ATTRITION_LANES == 16 && defined(__AVX512F__)
    return _mm512_cmp_ps_mask(value, Floats{}, _CMP_GT_OQ);
#elif ATTRITION_LANES == 8 && defined(__AVX__)
    return static_cast<std::uint32_t>(_mm256_movemask_ps(std::bit_cast<Floats>(value > 0)));
#elif ATTRITION_LANES == 4 && defined(__SSE2__)
    return static_cast<std::uint32_t>(_mm_movemask_ps(std::bit_cast<Floats>(value > 0)));
#else
    std::uint32_t bits = 0;
    for (std::size_t lane = 0; lane < laneCount; ++lane) {
        bits |= static_cast<std::uint32_t>(value[lane] > 0) << lane;
    }
    return bits;
#endif
}

// e^x as 2^n e^r with a Taylor series in r. The relative error is under 3e-7 (1 + |x|); x is clamped to ±87,
// so the result is never denormal or infinite.
inline Floats exp(Floats x) {
    constexpr float roundingBias =
        12582912.0F; // 1.5 * 2^23: adding it leaves the nearest integer in the low bits
    x = min(max(x, broadcast(-87)), broadcast(87));
    const Floats shifted = fma(x, broadcast(1.44269504F), broadcast(roundingBias));
    const Floats r = fma(shifted - roundingBias, broadcast(-0.693147181F), x);
    Floats series = fma(r, broadcast(1.0F / 720), broadcast(1.0F / 120));
    series = fma(series, r, broadcast(1.0F / 24));
    series = fma(series, r, broadcast(1.0F / 6));
    series = fma(series, r, broadcast(0.5F));
    series = fma(series, r, broadcast(1));
    series = fma(series, r, broadcast(1));
    using Bits = std::uint32_t __attribute__((vector_size(sizeof(Floats))));
    return std::bit_cast<Floats>(std::bit_cast<Bits>(series) + (std::bit_cast<Bits>(shifted) << 23U));
}

// log(1 + x) for x from 0 to 1, as 2 artanh(x / (2 + x)).
inline Floats log1p(Floats x) {
    const Floats s = x / (x + 2.0F);
    const Floats square = s * s;
    Floats series = broadcast(2.0F / 13);
    for (const float coefficient : {2.0F / 11, 2.0F / 9, 2.0F / 7, 2.0F / 5, 2.0F / 3, 2.0F}) {
        series = fma(series, square, broadcast(coefficient));
    }
    return series * s;
}

inline Floats sigmoid(Floats x) {
    return 1.0F / (1.0F + exp(-x));
}

inline Floats tanh(Floats x) {
    return fma(sigmoid(x + x), broadcast(2), broadcast(-1));
}

// Within its scope, this thread treats denormals as zero; they can slow arithmetic a hundredfold.
class FlushDenormalsGuard {
public:
#if defined(__SSE2__)
    FlushDenormalsGuard() { _mm_setcsr(savedCsr_ | 0x8040U); }
    ~FlushDenormalsGuard() { _mm_setcsr(savedCsr_); }
    FlushDenormalsGuard(const FlushDenormalsGuard&) = delete;
    FlushDenormalsGuard& operator=(const FlushDenormalsGuard&) = delete;

private:
    unsigned savedCsr_ = _mm_getcsr();
#endif
};

} // namespace attrition::ml::kernels::simd
