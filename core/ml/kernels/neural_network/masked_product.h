#pragma once

// A matrix product that skips the zeros of its left operand, which are over half of a ReLU layer's output.
// Internal to the kernels library.

#include "core/ml/kernels/matrix_product.h"

#include <array>

namespace attrition::ml::kernels {

using MaskBlock = std::array<std::uint64_t, 64>;

// Like multiplyMatrices(), over only the inner indices whose bit is set in the row's mask.
// `product.innerSize` is ignored.
void multiplyMasked(const MatrixProduct<float>& product, const MaskBlock& masks);

// Bit j of word i becomes bit i of word j.
void transposeBits(MaskBlock& masks);

} // namespace attrition::ml::kernels
