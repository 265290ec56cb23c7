#pragma once

// Matrix-vector and Gram products of packed rows. They use doubles, because the levels of a one-hot block are
// exactly collinear and only a weak penalty may make their weights identifiable. A coefficient vector has one
// entry per slot, then the intercept.

#include "core/ml/kernels/export.h"
#include "core/ml/kernels/packed_rows.h"

#include <span>

namespace attrition::ml::kernels {

// Each starts at `firstRow`; the size of `margins` or `rowFactors` is the row count.

ATTRITION_KERNEL void computeLinearMargins(const PackedRows& rows, std::size_t firstRow,
                                           std::span<const double> coefficients, std::span<double> margins);

// Adds each row times its factor.
ATTRITION_KERNEL void addScaledRows(const PackedRows& rows, std::size_t firstRow,
                                    std::span<const double> rowFactors, std::span<double> sums);

// Adds each row's outer product with itself, times its factor, to a full square matrix.
ATTRITION_KERNEL void addOuterProducts(const PackedRows& rows, std::size_t firstRow,
                                       std::span<const double> rowFactors, std::span<double> matrix);

// Returns the weighted loss, replaces each margin with the loss's gradient, and writes `hessians`.
ATTRITION_KERNEL double computeLogisticTerms(std::span<double> margins, std::span<const float> targets,
                                             std::span<const float> weights, std::span<double> hessians);

} // namespace attrition::ml::kernels
