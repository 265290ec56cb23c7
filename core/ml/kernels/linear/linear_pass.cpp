#include "core/ml/kernels/linear/linear_pass.h"

#include "core/ml/kernels/log_loss.h"
#include "core/ml/kernels/matrix_product.h"

#include <array>

namespace attrition::ml::kernels {
namespace {

constexpr std::size_t doubleLaneCount = simd::laneCount / 2;

// Sums of outer products with unstandardized 0/1 levels. The intercept is the last numeric column.
struct OuterProductAccumulator {
    static constexpr std::size_t tileRows = 64;

    explicit OuterProductAccumulator(const PackedRows& packed)
        : rows(packed), stride(packed.getStride()), numericProducts((packed.numericCount + 1) * stride),
          levelNumericProducts((packed.levelCount + 1) * stride),
          levelPairProducts((packed.levelCount + 1) * (packed.levelCount + 1)), tileValues(tileRows * stride),
          scaledTileValues(tileRows * stride) {}

    void addTile(std::size_t firstRow, std::span<const double> factors) {
        const std::size_t width = roundUpToMultiple(rows.numericCount + 1, doubleLaneCount);
        for (std::size_t row = 0; row < factors.size(); ++row) {
            const float* values = &rows.values[(firstRow + row) * stride];
            const std::span levels(rows.levelIndices.data() + (firstRow + row) * rows.oneHotCount,
                                   rows.oneHotCount);
            const double factor = factors[row];
            for (std::size_t column = 0; column < width; column += doubleLaneCount) {
                const simd::Doubles value = simd::loadWidened(values + column);
                const simd::Doubles product = factor * value;
                simd::store(&tileValues[row * stride + column], value);
                simd::store(&scaledTileValues[row * stride + column], product);
                for (const std::uint32_t level : levels) {
                    double* sums = &levelNumericProducts[level * stride + column];
                    simd::store(sums, simd::load<simd::Doubles>(sums) + product);
                }
            }
            for (std::size_t later = 1; later < levels.size(); ++later) {
                double* sums = &levelPairProducts[levels[later] * (rows.levelCount + 1)];
                for (const std::uint32_t earlier : levels.first(later)) {
                    sums[earlier] += factor;
                }
            }
        }
        // The lower triangle only, in strips.
        constexpr std::size_t stripHeight = 12;
        for (std::size_t top = 0; top <= rows.numericCount; top += stripHeight) {
            const std::size_t bottom = std::min(top + stripHeight, rows.numericCount + 1);
            multiplyMatrices<double>({.left = &tileValues[top],
                                      .leftRowStride = 1,
                                      .leftInnerStride = stride,
                                      .right = scaledTileValues.data(),
                                      .stride = stride,
                                      .addend = &numericProducts[top * stride],
                                      .addendStride = stride,
                                      .out = &numericProducts[top * stride],
                                      .rowCount = bottom - top,
                                      .innerSize = factors.size(),
                                      .width = roundUpToMultiple(bottom, doubleLaneCount)});
        }
    }

    void addStandardizedTo(std::span<double> matrix) const {
        const std::size_t size = rows.getSlotCount() + 1;
        const auto addSymmetric = [&](std::size_t a, std::size_t b, double value) {
            matrix[a * size + b] += value;
            matrix[b * size + a] += a == b ? 0 : value;
        };
        const std::size_t interceptIndex = rows.numericCount;
        const auto getSlot = [&](std::size_t numericIndex) {
            return numericIndex == interceptIndex ? size - 1 : numericIndex;
        };
        for (std::size_t a = 0; a <= interceptIndex; ++a) {
            for (std::size_t b = 0; b <= a; ++b) {
                addSymmetric(getSlot(a), getSlot(b), numericProducts[a * stride + b]);
            }
        }
        for (std::size_t a = 0; a < rows.levelCount; ++a) {
            const auto computeMixedProduct = [&](std::size_t b) {
                return rows.activeDeltas[a] * levelNumericProducts[a * stride + b] +
                       rows.inactiveValues[a] * numericProducts[interceptIndex * stride + b];
            };
            for (std::size_t b = 0; b <= interceptIndex; ++b) {
                addSymmetric(interceptIndex + a, getSlot(b), computeMixedProduct(b));
            }
            for (std::size_t b = 0; b <= a; ++b) {
                const double levelWeight = levelNumericProducts[b * stride + interceptIndex];
                const double jointWeight =
                    a == b ? levelWeight : levelPairProducts[a * (rows.levelCount + 1) + b];
                addSymmetric(interceptIndex + a, interceptIndex + b,
                             rows.activeDeltas[b] * (rows.activeDeltas[a] * jointWeight +
                                                     rows.inactiveValues[a] * levelWeight) +
                                 rows.inactiveValues[b] * computeMixedProduct(interceptIndex));
            }
        }
    }

    const PackedRows& rows;
    std::size_t stride;
    AlignedDoubles numericProducts;
    AlignedDoubles levelNumericProducts; // by level, then numeric column
    AlignedDoubles levelPairProducts;    // by the later level, then the earlier
    AlignedDoubles tileValues;
    AlignedDoubles scaledTileValues;
};

} // namespace

void computeLinearMargins(const PackedRows& rows, std::size_t firstRow, std::span<const double> coefficients,
                          std::span<double> margins) {
    const std::size_t stride = rows.getStride();
    AlignedDoubles numericCoefficients(stride);
    std::copy_n(coefficients.begin(), rows.numericCount, numericCoefficients.begin());
    numericCoefficients[rows.numericCount] = coefficients.back();
    std::vector<double> levelCoefficients(rows.levelCount + 1);
    for (std::size_t level = 0; level < rows.levelCount; ++level) {
        levelCoefficients[level] = rows.activeDeltas[level] * coefficients[rows.numericCount + level];
        numericCoefficients[rows.numericCount] +=
            rows.inactiveValues[level] * coefficients[rows.numericCount + level];
    }
    constexpr std::size_t vectorsPerStep = 8 / doubleLaneCount;
    for (std::size_t row = 0; row < margins.size(); ++row) {
        const float* values = &rows.values[(firstRow + row) * stride];
        simd::Doubles sums[vectorsPerStep]{};
        for (std::size_t column = 0; column < stride; column += 8) {
            for (std::size_t v = 0; v < vectorsPerStep; ++v) {
                const std::size_t offset = column + v * doubleLaneCount;
                sums[v] += simd::loadWidened(values + offset) *
                           simd::load<simd::Doubles>(&numericCoefficients[offset]);
            }
        }
        for (std::size_t v = 1; v < vectorsPerStep; ++v) {
            sums[0] += sums[v];
        }
        double margin = simd::sum(sums[0]);
        for (const std::uint32_t level :
             std::span(rows.levelIndices).subspan((firstRow + row) * rows.oneHotCount, rows.oneHotCount)) {
            margin += levelCoefficients[level];
        }
        margins[row] = margin;
    }
}

void addScaledRows(const PackedRows& rows, std::size_t firstRow, std::span<const double> rowFactors,
                   std::span<double> sums) {
    const std::size_t stride = rows.getStride();
    AlignedDoubles numericSums(stride);
    const float* values = rows.values.data() + firstRow * stride;
    std::size_t row = 0;
    const auto addRowBatches = [&](auto count) {
        for (; row + count() <= rowFactors.size(); row += count()) {
            for (std::size_t column = 0; column <= rows.numericCount; column += doubleLaneCount) {
                simd::Doubles partialSum{};
                for (std::size_t i = row; i < row + count(); ++i) {
                    partialSum += rowFactors[i] * simd::loadWidened(values + i * stride + column);
                }
                simd::store(&numericSums[column],
                            simd::load<simd::Doubles>(&numericSums[column]) + partialSum);
            }
        }
    };
    addRowBatches(std::integral_constant<std::size_t, 4>{});
    addRowBatches(std::integral_constant<std::size_t, 1>{});

    std::vector<double> levelSums(rows.levelCount + 1);
    const std::uint32_t* levels = rows.levelIndices.data() + firstRow * rows.oneHotCount;
    for (const double factor : rowFactors) {
        for (std::size_t block = 0; block < rows.oneHotCount; ++block) {
            levelSums[*levels++] += factor;
        }
    }
    const double total = numericSums[rows.numericCount];
    for (std::size_t numericIndex = 0; numericIndex < rows.numericCount; ++numericIndex) {
        sums[numericIndex] += numericSums[numericIndex];
    }
    for (std::size_t level = 0; level < rows.levelCount; ++level) {
        sums[rows.numericCount + level] +=
            rows.activeDeltas[level] * levelSums[level] + rows.inactiveValues[level] * total;
    }
    sums.back() += total;
}

void addOuterProducts(const PackedRows& rows, std::size_t firstRow, std::span<const double> rowFactors,
                      std::span<double> matrix) {
    OuterProductAccumulator products(rows);
    for (std::size_t row = 0; row < rowFactors.size(); row += OuterProductAccumulator::tileRows) {
        products.addTile(firstRow + row, rowFactors.subspan(row, std::min(OuterProductAccumulator::tileRows,
                                                                          rowFactors.size() - row)));
    }
    products.addStandardizedTo(matrix);
}

double computeLogisticTerms(std::span<double> margins, std::span<const float> targets,
                            std::span<const float> weights, std::span<double> hessians) {
    const simd::FlushDenormalsGuard flushGuard;
    double loss = 0;
    const auto processRows = [&](std::size_t row, std::size_t count) {
        std::array<float, simd::laneCount> floatBuffer{};
        std::copy_n(&margins[row], count, floatBuffer.begin());
        const LogLossTerms terms =
            computeLogLossTerms(simd::load(floatBuffer.data()), simd::loadPartial(&targets[row], count),
                                simd::loadPartial(&weights[row], count));
        loss += simd::sum(terms.loss);
        simd::store(floatBuffer.data(), terms.gradient);
        std::copy_n(floatBuffer.begin(), count, &margins[row]);
        simd::store(floatBuffer.data(), terms.hessian);
        std::copy_n(floatBuffer.begin(), count, &hessians[row]);
    };
    const std::size_t fullVectorRows = margins.size() / simd::laneCount * simd::laneCount;
    for (std::size_t row = 0; row < fullVectorRows; row += simd::laneCount) {
        processRows(row, simd::laneCount);
    }
    if (fullVectorRows < margins.size()) {
        processRows(fullVectorRows, margins.size() - fullVectorRows);
    }
    return loss;
}

} // namespace attrition::ml::kernels
