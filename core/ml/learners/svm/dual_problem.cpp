#include "core/ml/learners/svm/dual_problem.h"

#include <limits>

namespace attrition::ml {

SvmRows::SvmRows(const TrainingSet& train, std::array<double, 2> weightByLabel) {
    constexpr RowIndex unassigned = std::numeric_limits<RowIndex>::max();
    const DistinctRows distinct = findDistinctRows(train.features);
    RowIndices mergedIndices(2 * distinct.firstRows.size(), unassigned);
    RowIndices distinctRows;
    for (RowIndex row = 0; row < train.getRowCount(); ++row) {
        const Label label = train.labels[row];
        RowIndex& mergedIndex = mergedIndices[2 * distinct.inverseIndices[row] + label];
        if (mergedIndex == unassigned) {
            mergedIndex = static_cast<RowIndex>(distinctRows.size());
            distinctRows.push_back(row);
            signs.push_back(label != 0 ? 1 : -1);
            weights.push_back(0);
        }
        weights[mergedIndex] += weightByLabel[label];
    }
    features = train.features.selectRows(distinctRows);
}

SvmDual::SvmDual(const SvmRows& rows, double penalty)
    : c(penalty), coefficients(rows.signs.size()), residuals(rows.signs), lower(coefficients),
      upper(coefficients) {
    for (std::size_t row = 0; row < coefficients.size(); ++row) {
        (rows.signs[row] > 0 ? upper : lower)[row] = rows.signs[row] * rows.weights[row] * c;
    }
}

SvmDual::SvmDual(const SvmDual& source, RowSpan rows)
    : c(source.c), coefficients(gatherRows(source.coefficients, rows)),
      residuals(gatherRows(source.residuals, rows)), lower(gatherRows(source.lower, rows)),
      upper(gatherRows(source.upper, rows)) {}

void SvmDual::rescale(const SvmRows& rows, double penalty) {
    // One factor for coefficients and bounds alike keeps a coefficient at its bound exactly there.
    const double factor = penalty / c;
    for (std::size_t row = 0; row < coefficients.size(); ++row) {
        coefficients[row] *= factor;
        lower[row] *= factor;
        upper[row] *= factor;
        residuals[row] = rows.signs[row] - factor * (rows.signs[row] - residuals[row]);
    }
    c = penalty;
}

SvmDual::ResidualBounds SvmDual::computeResidualBounds() const {
    constexpr double sentinel = 1e300;
    ResidualBounds bounds{-sentinel, sentinel};
    for (std::size_t row = 0; row < residuals.size(); ++row) {
        // As arithmetic, because branches here are mispredicted.
        bounds.maxUp =
            std::max(bounds.maxUp, residuals[row] - sentinel * static_cast<double>(!canIncrease(row)));
        bounds.minLow =
            std::min(bounds.minLow, residuals[row] + sentinel * static_cast<double>(!canDecrease(row)));
    }
    return bounds;
}

double SvmDual::computeIntercept() const {
    double total = 0;
    double count = 0;
    for (std::size_t row = 0; row < residuals.size(); ++row) {
        if (isFree(row)) {
            total += residuals[row];
            ++count;
        }
    }
    const auto [maxUp, minLow] = computeResidualBounds();
    return count > 0 ? total / count : (maxUp + minLow) / 2;
}

} // namespace attrition::ml
