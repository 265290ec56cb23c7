#pragma once

// SplitMix64 (Steele, Lea and Flood, 2014). The standard library's distributions differ between
// implementations, and results must be reproducible on every platform, so they are implemented here.

#include <cmath>
#include <cstdint>
#include <numbers>
#include <ranges>
#include <utility>

namespace attrition {

using Seed = std::uint64_t;

class Random {
public:
    explicit constexpr Random(Seed seed) : state_(seed) {}

    constexpr std::uint64_t nextUint64() {
        std::uint64_t bits = (state_ += 0x9e3779b97f4a7c15ULL);
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
        return bits ^ (bits >> 31U);
    }

    // From 0 to bound - 1, for a bound under 2^32.
    constexpr std::uint32_t nextBelow(std::size_t bound) {
        return static_cast<std::uint32_t>(((nextUint64() >> 32U) * bound) >> 32U);
    }

    // In [0, 1).
    constexpr double nextUniform() { return static_cast<double>(nextUint64() >> 11U) * 0x1p-53; }

    double nextNormal() {
        const double radius = std::sqrt(-2 * std::log(1 - nextUniform()));
        return radius * std::cos(2 * std::numbers::pi * nextUniform());
    }

    template <std::ranges::random_access_range Range>
    void shuffle(Range&& items) {
        for (std::size_t remainingCount = std::ranges::size(items); remainingCount > 1; --remainingCount) {
            std::swap(items[remainingCount - 1], items[nextBelow(remainingCount)]);
        }
    }

private:
    std::uint64_t state_;
};

// An independent seed for one subtask, derived before it is scheduled on a thread. Also a hash combiner.
constexpr Seed deriveSeed(Seed seed, std::uint64_t streamIndex) {
    return Random(Random(seed).nextUint64() ^ streamIndex).nextUint64();
}

} // namespace attrition
