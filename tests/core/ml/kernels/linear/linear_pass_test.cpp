#include "core/base/logistic.h"
#include "core/base/random.h"
#include "core/ml/kernels/linear/linear_pass.h"

#include <gmock/gmock.h>

#include <numeric>

namespace attrition::ml::kernels {
namespace {

// Random rows with two one-hot blocks of three levels, and their dense form with the intercept last.
struct RandomPackedRows {
    RandomPackedRows(std::size_t rowCount, std::size_t numericCount, Random& random)
        : packed{.rowCount = rowCount,
                 .numericCount = numericCount,
                 .oneHotCount = 2,
                 .levelCount = 6,
                 .inactiveValues = {-0.5F, -1, 0, -2, -0.25F, -1},
                 .activeDeltas = {2, 3, 1, 4, 0.5F, 2, 0}} {
        packed.values.resize(rowCount * packed.getStride());
        for (std::size_t row = 0; row < rowCount; ++row) {
            float* values = &packed.values[row * packed.getStride()];
            std::generate_n(values, numericCount, [&] { return static_cast<float>(random.nextNormal()); });
            values[numericCount] = 1;
            std::vector<double>& denseRow = dense.emplace_back(values, values + numericCount);
            denseRow.insert(denseRow.end(), packed.inactiveValues.begin(), packed.inactiveValues.end());
            denseRow.push_back(1);
            for (const std::uint32_t firstLevel : {0U, 3U}) {
                const std::uint32_t code = random.nextBelow(4);
                const std::uint32_t level =
                    packed.levelIndices.emplace_back(code == 3 ? 6 : firstLevel + code);
                denseRow[numericCount + level] += packed.activeDeltas[level];
            }
        }
    }

    PackedRows packed;
    std::vector<std::vector<double>> dense;
};

TEST(LinearPass, ProductsMatchDenseReference) {
    Random random(1);
    for (const std::size_t numericCount : {0, 1, 7, 8, 12, 37}) {
        constexpr std::size_t firstRow = 3;
        const RandomPackedRows table(firstRow + 71, numericCount, random);
        const std::size_t size = table.packed.getSlotCount() + 1;
        std::vector<double> coefficients(size);
        std::ranges::generate(coefficients, [&] { return random.nextNormal(); });
        std::vector<double> margins(71);
        std::vector<double> sums(size);
        std::vector<double> matrix(size * size);
        computeLinearMargins(table.packed, firstRow, coefficients, margins);
        addScaledRows(table.packed, firstRow, margins, sums);
        addOuterProducts(table.packed, firstRow, margins, matrix);

        for (std::size_t row = 0; row < margins.size(); ++row) {
            const std::vector<double>& denseRow = table.dense[firstRow + row];
            const double margin =
                std::inner_product(denseRow.begin(), denseRow.end(), coefficients.begin(), 0.0);
            EXPECT_NEAR(margins[row], margin, 1e-12);
            for (std::size_t a = 0; a < size; ++a) {
                sums[a] -= margin * denseRow[a];
                for (std::size_t b = 0; b < size; ++b) {
                    matrix[a * size + b] -= margin * denseRow[a] * denseRow[b];
                }
            }
        }
        EXPECT_THAT(sums, testing::Each(testing::DoubleNear(0, 1e-9))) << numericCount;
        EXPECT_THAT(matrix, testing::Each(testing::DoubleNear(0, 1e-9))) << numericCount;
    }
}

TEST(LinearPass, LogisticTermsKeepTheirRelativePrecisionInTheTails) {
    for (int tenths = -400; tenths <= 400; tenths += 7) {
        const double margin = static_cast<float>(tenths / 10.0);
        std::vector<double> gradient{margin};
        std::vector<double> hessian{0};
        const double loss = computeLogisticTerms(gradient, std::vector{1.0F}, std::vector{2.0F}, hessian);
        EXPECT_NEAR(loss / (2 * softplus(-margin)), 1, 1e-5) << margin;
        EXPECT_NEAR(gradient[0] / (-2 * sigmoid(-margin)), 1, 1e-5) << margin;
        EXPECT_NEAR(hessian[0] / (2 * sigmoid(margin) * sigmoid(-margin)), 1, 1e-5) << margin;
    }
}

} // namespace
} // namespace attrition::ml::kernels
