#include "core/ml/kernels/neural_network/masked_product.h"

#include "core/ml/kernels/rounding.h"

#include <utility>

namespace attrition::ml::kernels {
namespace {

constexpr std::size_t maxMaskedPanelVectors = 13;

template <std::size_t VectorCount>
void multiplyMaskedPanel(const MatrixProduct<float>& product, const MaskBlock& masks, std::size_t column) {
    const MatrixProduct<float> p = product;
    const bool isInPlace = p.addend == p.out;
    for (std::size_t row = 0; row < p.rowCount; ++row) {
        std::uint64_t mask = masks[row];
        if (mask == 0 && isInPlace) {
            continue;
        }
        simd::Floats sums[VectorCount];
#pragma GCC unroll 16
        for (std::size_t v = 0; v < VectorCount; ++v) {
            sums[v] = simd::load(p.addend + row * p.addendStride + column + v * simd::laneCount);
        }
        const float* left = p.left + row * p.leftRowStride;
        for (; mask != 0; mask &= mask - 1) {
            const auto k = static_cast<std::size_t>(std::countr_zero(mask));
            const simd::Floats factor = simd::broadcast(left[k * p.leftInnerStride]);
            const float* right = p.right + k * p.stride + column;
            // Keeps the address in one register: Intel cores split an indexed multiply-add in two.
            __asm__("" : "+r"(right));
#pragma GCC unroll 16
            for (std::size_t v = 0; v < VectorCount; ++v) {
                sums[v] = simd::fma(factor, simd::load(right + v * simd::laneCount), sums[v]);
            }
        }
#pragma GCC unroll 16
        for (std::size_t v = 0; v < VectorCount; ++v) {
            simd::store(p.out + row * p.stride + column + v * simd::laneCount, sums[v]);
        }
    }
}

template <std::size_t... Index>
constexpr auto makeMaskedPanelTable(std::index_sequence<Index...> /*indices*/) {
    return std::array{&multiplyMaskedPanel<Index + 1>...};
}

// Swaps the off-diagonal quarters of every square whose side is 2 * Half.
template <std::size_t Half>
void swapBitQuarters(MaskBlock& masks) {
    constexpr std::uint64_t lowHalves = ~std::uint64_t{0} / ((std::uint64_t{1} << Half) + 1);
    for (std::size_t square = 0; square < masks.size(); square += 2 * Half) {
        for (std::size_t i = square; i < square + Half; ++i) {
            const std::uint64_t differing = ((masks[i] >> Half) ^ masks[i + Half]) & lowHalves;
            masks[i] ^= differing << Half;
            masks[i + Half] ^= differing;
        }
    }
    if constexpr (Half > 1) {
        swapBitQuarters<Half / 2>(masks);
    }
}

} // namespace

void multiplyMasked(const MatrixProduct<float>& product, const MaskBlock& masks) {
    static constexpr auto panelFunctions =
        makeMaskedPanelTable(std::make_index_sequence<maxMaskedPanelVectors>{});
    std::size_t remainingVectors = product.width / simd::laneCount;
    for (std::size_t remainingPanels = divideRoundingUp(remainingVectors, maxMaskedPanelVectors);
         remainingPanels > 0; --remainingPanels) {
        const std::size_t vectorCount = divideRoundingUp(remainingVectors, remainingPanels);
        panelFunctions[vectorCount - 1](product, masks, product.width - remainingVectors * simd::laneCount);
        remainingVectors -= vectorCount;
    }
}

void transposeBits(MaskBlock& masks) {
    swapBitQuarters<32>(masks);
}

} // namespace attrition::ml::kernels
