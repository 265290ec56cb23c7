#include "core/ml/kernels/svm/smo_step.h"

#include <gmock/gmock.h>

namespace attrition::ml::kernels {
namespace {

class SmoStepTest : public testing::Test {
protected:
    std::vector<float> zeros = std::vector<float>(maxSmoRows);
    std::vector<float> residuals = zeros;
    std::vector<float> upperBoundPenalties = zeros;
    std::vector<float> lowerBoundPenalties = zeros;
    std::vector<float> diagonal = std::vector<float>(maxSmoRows, 1);
    SmoRows rows{residuals, upperBoundPenalties, lowerBoundPenalties, diagonal};
};

TEST_F(SmoStepTest, FindsMaximumViolationAmongFeasibleRows) {
    residuals[5] = 9;
    upperBoundPenalties[5] = smoBoundPenalty;
    residuals[6] = -9;
    lowerBoundPenalties[6] = smoBoundPenalty;
    residuals[70] = -1;
    std::vector<float> downKernelRow = zeros;
    downKernelRow.back() = 4;
    const SmoViolation violation = applySmoStep(rows, 0.5F, zeros, downKernelRow);
    EXPECT_EQ(violation.upIndex, maxSmoRows - 1);
    EXPECT_EQ(violation.gap, 3);
}

TEST_F(SmoStepTest, SelectsPartnerBySecondOrderGain) {
    residuals[10] = -2;
    residuals[1500] = -1;
    std::vector<float> kernelValues = zeros;
    kernelValues[1500] = 0.9F;
    EXPECT_EQ(selectSmoPartner(rows, 0, kernelValues), 1500U);
    lowerBoundPenalties[1500] = smoBoundPenalty;
    EXPECT_EQ(selectSmoPartner(rows, 0, kernelValues), 10U);
}

} // namespace
} // namespace attrition::ml::kernels
