#include "core/ml/learners/linear/logistic_objective.h"

#include "core/ml/kernels/linear/linear_pass.h"

namespace attrition::ml {

std::size_t getLinearChunkSize(const kernels::PackedRows& rows) {
    constexpr std::size_t cellsInCache = 32'768;
    return std::max<std::size_t>(32, cellsInCache / (rows.getStride() + rows.oneHotCount));
}

std::vector<double> sumOuterProducts(const kernels::PackedRows& rows, std::span<const double> factors,
                                     const TaskContext& context) {
    constexpr std::size_t rowsPerCheckpoint = 2048;
    std::vector<double> matrix((rows.getSlotCount() + 1) * (rows.getSlotCount() + 1));
    for (std::size_t first = 0; first < rows.rowCount; first += rowsPerCheckpoint) {
        context.throwIfCancelled();
        kernels::addOuterProducts(
            rows, first, factors.subspan(first, std::min(rowsPerCheckpoint, rows.rowCount - first)), matrix);
    }
    return matrix;
}

double LogisticObjective::evaluate(std::span<const double> coefficients, std::span<double> gradient) {
    const kernels::PackedRows& rows = examples_.rows;
    std::ranges::fill(gradient, 0);
    std::vector<double> rowTerms(std::min(getLinearChunkSize(rows), rows.rowCount));
    double loss = 0;
    for (std::size_t first = 0; first < rows.rowCount; first += rowTerms.size()) {
        context_.throwIfCancelled();
        rowTerms.resize(std::min(rowTerms.size(), rows.rowCount - first));
        kernels::computeLinearMargins(rows, first, coefficients, rowTerms);
        loss += kernels::computeLogisticTerms(rowTerms, std::span(examples_.targets).subspan(first),
                                              std::span(examples_.weights).subspan(first),
                                              std::span(curvatures_).subspan(first));
        kernels::addScaledRows(rows, first, rowTerms, gradient);
    }
    for (double& derivative : gradient) {
        derivative /= examples_.totalWeight;
    }
    return loss / examples_.totalWeight;
}

std::vector<double> LogisticObjective::computeHessian() const {
    std::vector<double> matrix = sumOuterProducts(examples_.rows, curvatures_, context_);
    const double inverseWeight = 1 / examples_.totalWeight;
    for (double& entry : matrix) {
        entry *= inverseWeight;
    }
    return matrix;
}

} // namespace attrition::ml
