#include "core/ml/learners/svm/smo_subproblem.h"

namespace attrition::ml {

namespace {

constexpr std::size_t minFieldsToCopy = 48;

// Increases one coefficient and decreases another by `requestedStep`, or by less if one reaches its bound.
// Returns the step taken.
double shiftCoefficients(SvmDual& dual, RowIndex upRow, RowIndex lowRow, double requestedStep) {
    double& upCoefficient = dual.coefficients[upRow];
    double& lowCoefficient = dual.coefficients[lowRow];
    const double upSlack = dual.upper[upRow] - upCoefficient;
    const double lowSlack = lowCoefficient - dual.lower[lowRow];
    const double step = std::min({requestedStep, upSlack, lowSlack});
    // Snaps to the bound: a coefficient within rounding error of it would count as free.
    const double snapThreshold = step + 1e-12 * (dual.upper[upRow] - dual.lower[upRow]);
    upCoefficient = snapThreshold >= upSlack ? dual.upper[upRow] : upCoefficient + step;
    lowCoefficient = snapThreshold >= lowSlack ? dual.lower[lowRow] : lowCoefficient - step;
    return step;
}

} // namespace

SmoSubproblem::SmoSubproblem(const PointSet& points, const KernelCache& cache, kernels::SvmKernel kernel,
                             const TaskContext& context)
    : points_(points), cache_(cache), kernel_(kernel), context_(context),
      workingPoints_(points.selectRows({})) {}

void SmoSubproblem::setWorkingSet(RowSpan rows) {
    rows_.assign(rows.begin(), rows.end());
    workingPoints_ = points_.selectRows(rows);
    const std::size_t paddedCount = workingPoints_.getPaddedSize();
    kernelRows_.assign(paddedCount, {});
    storage_.clear();
    storage_.reserve(paddedCount * paddedCount); // so that kernelRows_ stay valid
    // A row is at distance 0 from itself, and only the sum of the two squared norms matters.
    std::vector<float> doubledNorms(paddedCount);
    std::ranges::transform(workingPoints_.getSquaredNorms(), doubledNorms.begin(),
                           [](float squaredNorm) { return 2 * squaredNorm; });
    diagonal_.assign(paddedCount, 0);
    kernels::convertToKernelValues(kernel_, diagonal_, doubledNorms, 0);
}

void SmoSubproblem::updateMasks(const SvmDual& dual, std::size_t index) {
    upMasks_[index] = dual.canIncrease(rows_[index]) ? 0 : kernels::smoBoundPenalty;
    lowMasks_[index] = dual.canDecrease(rows_[index]) ? 0 : kernels::smoBoundPenalty;
}

void SmoSubproblem::loadState(const SvmDual& dual, double center) {
    residuals_.assign(workingPoints_.getPaddedSize(), 0);
    upMasks_.assign(workingPoints_.getPaddedSize(), kernels::smoBoundPenalty);
    lowMasks_ = upMasks_;
    // Only differences between residuals matter, and floats are most precise around 0.
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        residuals_[index] = static_cast<float>(dual.residuals[rows_[index]] - center);
        updateMasks(dual, index);
    }
}

std::span<const float> SmoSubproblem::getKernelRow(RowIndex index) {
    std::span<float>& row = kernelRows_[index];
    if (row.empty()) {
        context_.throwIfCancelled();
        storage_.resize(storage_.size() + workingPoints_.getPaddedSize());
        row = std::span(storage_).last(workingPoints_.getPaddedSize());
        // Gathering values from a long row is slower than recomputing them from a few fields.
        const std::span<const float> fullRow = cache_.findRow(rows_[index]);
        if (fullRow.empty() || points_.getFieldCount() < minFieldsToCopy) {
            computeKernelRows(kernel_, workingPoints_, workingPoints_, {&index, 1}, row);
        } else {
            std::ranges::transform(rows_, row.begin(), [&](RowIndex other) { return fullRow[other]; });
        }
    }
    return row;
}

std::int64_t SmoSubproblem::optimize(SvmDual& dual, RowSpan rows, double center, double tolerance,
                                     std::int64_t maxSteps) {
    if (!std::ranges::equal(rows, rows_)) {
        setWorkingSet(rows);
    }
    loadState(dual, center);
    const kernels::SmoRows state{residuals_, upMasks_, lowMasks_, diagonal_};
    kernels::SmoViolation maxViolation = kernels::applySmoStep(state, 0, diagonal_, diagonal_);
    std::int64_t steps = 0;
    for (; steps < maxSteps && maxViolation.gap > tolerance; ++steps) {
        const std::size_t i = maxViolation.upIndex;
        const std::span<const float> upKernelRow = getKernelRow(static_cast<RowIndex>(i));
        const std::size_t j = kernels::selectSmoPartner(state, i, upKernelRow);
        if (lowMasks_[j] != 0 || residuals_[j] >= residuals_[i]) { // every gain is too small for a float
            break;
        }
        const std::span<const float> lowKernelRow = getKernelRow(static_cast<RowIndex>(j));
        const double curvature =
            std::max(diagonal_[i] + diagonal_[j] - 2 * upKernelRow[j], kernels::minSmoCurvature);
        const double step =
            shiftCoefficients(dual, rows[i], rows[j], (residuals_[i] - residuals_[j]) / curvature);
        updateMasks(dual, i);
        updateMasks(dual, j);
        maxViolation = kernels::applySmoStep(state, static_cast<float>(step), upKernelRow, lowKernelRow);
    }
    return steps;
}

} // namespace attrition::ml
