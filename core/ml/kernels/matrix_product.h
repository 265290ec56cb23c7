#pragma once

// Small matrix products that keep a block of the result in registers (Goto and van de Geijn, 2008), without
// their packing: the operands here already fit the cache. Each element is summed in the order of the inner
// index in every block, so a row of the result does not depend on the other rows. Internal to the kernels
// library.

#include "core/ml/kernels/rounding.h"
#include "core/ml/kernels/simd.h"

#include <algorithm>
#include <type_traits>

namespace attrition::ml::kernels {

// out = addend + left × right. The rows of right, addend and out are `width` long, a multiple of the lane
// count.
template <typename Real>
struct MatrixProduct {
    const Real* left = nullptr;
    std::size_t leftRowStride = 0; // swap the two strides to transpose
    std::size_t leftInnerStride = 1;
    const Real* right = nullptr;
    std::size_t stride = 0; // between the rows of right, and of out
    const Real* addend = nullptr;
    std::size_t addendStride = 0; // 0 broadcasts one row
    Real* out = nullptr;
    std::size_t rowCount = 0;
    std::size_t innerSize = 0;
    std::size_t width = 0;
};

namespace blocked {

template <typename Real>
using Vector = std::conditional_t<std::is_same_v<Real, float>, simd::Floats, simd::Doubles>;
template <typename Real>
inline constexpr std::size_t laneCount = sizeof(Vector<Real>) / sizeof(Real);

template <std::size_t BlockRows, std::size_t VectorCount, typename Real>
[[gnu::always_inline]] inline void multiplyBlock(const MatrixProduct<Real>& p, std::size_t row,
                                                 std::size_t column) {
    Vector<Real> sums[BlockRows][VectorCount];
#pragma GCC unroll 8
    for (std::size_t r = 0; r < BlockRows; ++r) {
#pragma GCC unroll 4
        for (std::size_t v = 0; v < VectorCount; ++v) {
            sums[r][v] = simd::load<Vector<Real>>(p.addend + (row + r) * p.addendStride + column +
                                                  v * laneCount<Real>);
        }
    }
    const Real* left = p.left + row * p.leftRowStride;
    const Real* right = p.right + column;
    for (std::size_t k = p.innerSize; k > 0; --k, left += p.leftInnerStride, right += p.stride) {
#pragma GCC unroll 8
        for (std::size_t r = 0; r < BlockRows; ++r) {
            const Vector<Real> factor = left[r * p.leftRowStride] - Vector<Real>{};
#pragma GCC unroll 4
            for (std::size_t v = 0; v < VectorCount; ++v) {
                sums[r][v] =
                    simd::fma(factor, simd::load<Vector<Real>>(right + v * laneCount<Real>), sums[r][v]);
            }
        }
    }
#pragma GCC unroll 8
    for (std::size_t r = 0; r < BlockRows; ++r) {
#pragma GCC unroll 4
        for (std::size_t v = 0; v < VectorCount; ++v) {
            simd::store(p.out + (row + r) * p.stride + column + v * laneCount<Real>, sums[r][v]);
        }
    }
}

template <std::size_t BlockRows, std::size_t VectorCount, typename Real>
[[gnu::noinline]] void multiplyPanel(const MatrixProduct<Real>& product, std::size_t row,
                                     std::size_t column) {
    const MatrixProduct<Real> p = product; // a copy, which the stores cannot alias
    for (; row + BlockRows <= p.rowCount; row += BlockRows) {
        multiplyBlock<BlockRows, VectorCount>(p, row, column);
    }
    if constexpr (BlockRows > 1) {
        if (row < p.rowCount) {
            multiplyPanel<BlockRows - 1, VectorCount>(product, row, column);
        }
    }
}

// Panels of near-equal width, as a final panel of one vector would run at half speed.
template <typename Real>
void multiplyPanels(const MatrixProduct<Real>& p) {
    constexpr bool has32Registers = simd::registerCount == 32;
    constexpr std::size_t maxPanelVectors = has32Registers ? 4 : 3;
    std::size_t remainingVectors = p.width / laneCount<Real>;
    for (std::size_t remainingPanels = divideRoundingUp(remainingVectors, maxPanelVectors);
         remainingPanels > 0; --remainingPanels) {
        const std::size_t column = p.width - remainingVectors * laneCount<Real>;
        const std::size_t vectorCount = divideRoundingUp(remainingVectors, remainingPanels);
        if (vectorCount == 1) {
            multiplyPanel<8, 1>(p, 0, column);
        } else if (vectorCount == 2) {
            multiplyPanel<6, 2>(p, 0, column);
        } else if (vectorCount == 3) {
            multiplyPanel<(has32Registers ? 6 : 4), 3>(p, 0, column);
        } else if constexpr (has32Registers) {
            multiplyPanel<6, 4>(p, 0, column);
        }
        remainingVectors -= vectorCount;
    }
}

} // namespace blocked

template <typename Real>
void multiplyMatrices(MatrixProduct<Real> p) {
    constexpr std::size_t innerBlockSize = 128;
    std::size_t remainingInner = p.innerSize;
    do {
        p.innerSize = std::min(remainingInner, innerBlockSize);
        blocked::multiplyPanels(p);
        remainingInner -= p.innerSize;
        p.left += p.innerSize * p.leftInnerStride;
        p.right += p.innerSize * p.stride;
        p.addend = p.out;
        p.addendStride = p.stride;
    } while (remainingInner > 0);
}

} // namespace attrition::ml::kernels
