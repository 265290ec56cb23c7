#pragma once

// Double-precision products with selected rows of a matrix that is part dense and part sparse.

#include "core/ml/kernels/export.h"

#include <cstddef>
#include <cstdint>
#include <span>

namespace attrition::ml::kernels {

// Each row holds `denseCount` values for the first columns, then `sparseCount` values whose column indices
// are listed in ascending order.
struct MarginRows {
    std::span<const float> values;
    std::span<const std::uint32_t> columns;
    std::size_t denseCount = 0;
    std::size_t sparseCount = 0;
};

// products[i] = row rows[i] · weights
ATTRITION_KERNEL void multiplyMarginRows(const MarginRows& matrix, std::span<const std::uint32_t> rows,
                                         std::span<const double> weights, std::span<double> products);

// totals += factors[i] * row rows[i], for each i
ATTRITION_KERNEL void addMarginRows(const MarginRows& matrix, std::span<const std::uint32_t> rows,
                                    std::span<const double> factors, std::span<double> totals);

// Adds factors[i] times the outer product of row rows[i] to the lower triangle of row-major `gramMatrix`.
ATTRITION_KERNEL void addMarginOuterProducts(const MarginRows& matrix, std::span<const std::uint32_t> rows,
                                             std::span<const double> factors, std::span<double> gramMatrix,
                                             std::size_t dimension);

} // namespace attrition::ml::kernels
