#pragma once

// Cache-line-aligned arrays, so that no vector load straddles two lines.

#include "core/ml/kernels/rounding.h"

#include <cstddef>
#include <new>
#include <vector>

namespace attrition::ml::kernels {

inline constexpr std::size_t cacheLineBytes = 64;
// A multiple of the lane count of every build.
inline constexpr std::size_t floatsPerCacheLine = cacheLineBytes / sizeof(float);

constexpr std::size_t roundUpToCacheLines(std::size_t floatCount) {
    return roundUpToMultiple(floatCount, floatsPerCacheLine);
}

template <typename Value>
struct CacheAlignedAllocator {
    using value_type = Value;

    CacheAlignedAllocator() = default;
    template <typename Other>
    explicit CacheAlignedAllocator(const CacheAlignedAllocator<Other>& /*other*/) {}

    Value* allocate(std::size_t count) {
        return static_cast<Value*>(::operator new(count * sizeof(Value), std::align_val_t{cacheLineBytes}));
    }
    void deallocate(Value* values, std::size_t /*count*/) {
        ::operator delete(values, std::align_val_t{cacheLineBytes});
    }
    bool operator==(const CacheAlignedAllocator&) const = default;
};

using AlignedFloats = std::vector<float, CacheAlignedAllocator<float>>;
using AlignedDoubles = std::vector<double, CacheAlignedAllocator<double>>;

} // namespace attrition::ml::kernels
