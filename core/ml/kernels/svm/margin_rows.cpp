#include "core/ml/kernels/svm/margin_rows.h"

#include <algorithm>
#include <array>

namespace attrition::ml::kernels {

namespace {

double computeDenseMarginDot(const float* values, const double* weights, std::size_t count) {
    std::array<double, 4> partialSums{};
    std::size_t i = 0;
    for (; i + partialSums.size() <= count; i += partialSums.size()) {
        for (std::size_t part = 0; part < partialSums.size(); ++part) {
            partialSums[part] += values[i + part] * weights[i + part];
        }
    }
    double total = (partialSums[0] + partialSums[2]) + (partialSums[1] + partialSums[3]);
    for (; i < count; ++i) {
        total += values[i] * weights[i];
    }
    return total;
}

// Adds the first `entryCount` entries of a row.
void addMarginEntries(const MarginRows& matrix, std::size_t row, std::size_t entryCount, double factor,
                      double* totals) {
    const float* values = matrix.values.data() + row * (matrix.denseCount + matrix.sparseCount);
    for (std::size_t i = 0; i < std::min(entryCount, matrix.denseCount); ++i) {
        totals[i] += factor * values[i];
    }
    for (std::size_t i = matrix.denseCount; i < entryCount; ++i) {
        totals[matrix.columns[row * matrix.sparseCount + i - matrix.denseCount]] += factor * values[i];
    }
}

} // namespace

void multiplyMarginRows(const MarginRows& matrix, std::span<const std::uint32_t> rows,
                        std::span<const double> weights, std::span<double> products) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const float* values = matrix.values.data() + rows[i] * (matrix.denseCount + matrix.sparseCount);
        const std::uint32_t* columns = matrix.columns.data() + rows[i] * matrix.sparseCount;
        double total = computeDenseMarginDot(values, weights.data(), matrix.denseCount);
        for (std::size_t entry = 0; entry < matrix.sparseCount; ++entry) {
            total += values[matrix.denseCount + entry] * weights[columns[entry]];
        }
        products[i] = total;
    }
}

void addMarginRows(const MarginRows& matrix, std::span<const std::uint32_t> rows,
                   std::span<const double> factors, std::span<double> totals) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
        addMarginEntries(matrix, rows[i], matrix.denseCount + matrix.sparseCount, factors[i], totals.data());
    }
}

void addMarginOuterProducts(const MarginRows& matrix, std::span<const std::uint32_t> rows,
                            std::span<const double> factors, std::span<double> gramMatrix,
                            std::size_t dimension) {
    const std::size_t entryCount = matrix.denseCount + matrix.sparseCount;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        for (std::size_t entry = 0; entry < entryCount; ++entry) {
            const std::size_t column =
                entry < matrix.denseCount
                    ? entry
                    : matrix.columns[rows[i] * matrix.sparseCount + entry - matrix.denseCount];
            addMarginEntries(matrix, rows[i], entry + 1,
                             factors[i] * matrix.values[rows[i] * entryCount + entry],
                             &gramMatrix[column * dimension]);
        }
    }
}

} // namespace attrition::ml::kernels
