#pragma once

// The problem that both support vector solvers solve: find a coefficient for each row, between 0 and
// sign * weight * C and summing to 0, that maximises sum(sign * coefficient) - coefficients' K coefficients
// / 2. A row's residual is its sign less its score without the intercept. At the optimum, no row whose
// coefficient can rise has a higher residual than a row whose coefficient can fall.

#include "core/ml/model/feature_matrix.h"

#include <array>

namespace attrition::ml {

// Identical rows with the same label are merged and their weights summed, which preserves the optimum.
struct SvmRows {
    SvmRows(const TrainingSet& train, std::array<double, 2> weightByLabel);

    FeatureMatrix features;
    std::vector<double> signs; // 1 for a positive, -1 for a negative
    std::vector<double> weights;
};

struct SvmSolverSettings {
    double c = 1;
    double tolerance = 1e-3;
    std::int64_t maxIterations = 0; // the most allowed
};

struct SvmDual {
    // All coefficients 0.
    SvmDual(const SvmRows& rows, double penalty);

    // The subset `rows` of `source`.
    SvmDual(const SvmDual& source, RowSpan rows);

    // For another C. Coefficients scale with their bounds, which gives a good warm start.
    void rescale(const SvmRows& rows, double penalty);

    [[nodiscard]] bool canIncrease(std::size_t row) const { return coefficients[row] < upper[row]; }
    [[nodiscard]] bool canDecrease(std::size_t row) const { return coefficients[row] > lower[row]; }
    [[nodiscard]] bool isFree(std::size_t row) const { return canIncrease(row) && canDecrease(row); }

    struct ResidualBounds {
        double maxUp = 0;  // over the rows whose coefficient can increase
        double minLow = 0; // over those whose coefficient can decrease
    };
    [[nodiscard]] ResidualBounds computeResidualBounds() const;
    // As LIBSVM: the mean residual of the free rows or, without any, the midpoint of the feasible interval.
    [[nodiscard]] double computeIntercept() const;

    double c;
    std::vector<double> coefficients;
    std::vector<double> residuals;
    std::vector<double> lower;
    std::vector<double> upper;
};

} // namespace attrition::ml
