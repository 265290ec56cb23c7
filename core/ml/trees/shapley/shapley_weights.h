#pragma once

#include <array>
#include <cstddef>

namespace attrition::ml {

// [a][b] is the Shapley weight a! b! / (a + b + 1)!: the probability that, in a random permutation, exactly a
// given `a` of the a + b other players precede a player.
template <std::size_t MaxPlayers>
inline constexpr auto shapleyWeightTable = [] {
    std::array<std::array<double, MaxPlayers + 1>, MaxPlayers + 1> weights{};
    for (std::size_t a = 0; a <= MaxPlayers; ++a) {
        weights[a][0] = 1 / static_cast<double>(a + 1);
        for (std::size_t b = 1; b <= MaxPlayers; ++b) {
            weights[a][b] = weights[a][b - 1] * static_cast<double>(b) / static_cast<double>(a + b + 1);
        }
    }
    return weights;
}();

} // namespace attrition::ml
