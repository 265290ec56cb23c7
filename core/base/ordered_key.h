#pragma once

// Unsigned keys that compare as the floats that they encode.

#include <bit>
#include <cstdint>

namespace attrition {

inline constexpr std::uint32_t orderedKeySignBit = 0x8000'0000U;

// No finite number has the key 0 or the maximum key.
inline std::uint32_t encodeOrderedKey(float number) {
    const auto bits = std::bit_cast<std::uint32_t>(number + 0.0F); // -0 becomes 0
    return bits ^ (-(bits >> 31U) | orderedKeySignBit);
}

inline float decodeOrderedKey(std::uint32_t key) {
    return std::bit_cast<float>((key & orderedKeySignBit) != 0 ? key ^ orderedKeySignBit : ~key);
}

} // namespace attrition
