#include "core/ml/learners/svm/smo_solver.h"

namespace attrition::ml {

namespace {

constexpr std::size_t workingSetSize = 512;
// Up to here, plain SMO over all rows is quicker than choosing among them.
constexpr std::size_t maxSingleWorkingSetRows = 1536;
static_assert(maxSingleWorkingSetRows <= kernels::maxSmoRows);
// A working set is replaced once its gap falls to this fraction of the whole problem's.
constexpr double workingSetGapFraction = 0.2;
constexpr std::int64_t maxWorkingSetSteps = 20'000;

// The rows that violate the KKT conditions or nearly do.
RowIndices findActiveRows(const SvmDual& dual, SvmDual::ResidualBounds bounds) {
    constexpr double slack = 0.05;
    RowIndices rows(dual.residuals.size());
    std::size_t count = 0;
    for (RowIndex row = 0; row < rows.size(); ++row) {
        const int inUpSet = int{dual.canIncrease(row)} & int{dual.residuals[row] >= bounds.minLow - slack};
        const int inLowSet = int{dual.canDecrease(row)} & int{dual.residuals[row] <= bounds.maxUp + slack};
        rows[count] = row;
        count += static_cast<std::size_t>(inUpSet | inLowSet);
    }
    rows.resize(count);
    return rows;
}

struct KktViolator {
    float violation = 0;
    RowIndex row = 0;
};

void appendWorstViolators(std::vector<KktViolator>& violators, std::size_t count,
                          std::vector<bool>& isSelected, RowIndices& rows) {
    const auto isWorse = [](KktViolator a, KktViolator b) {
        return a.violation > b.violation || (a.violation == b.violation && a.row < b.row);
    };
    const auto end = violators.begin() + static_cast<std::ptrdiff_t>(std::min(count, violators.size()));
    std::nth_element(violators.begin(), end, violators.end(), isWorse);
    std::sort(violators.begin(), end, isWorse);
    for (const KktViolator violator : std::span(violators.begin(), end)) {
        if (!isSelected[violator.row]) {
            isSelected[violator.row] = true;
            rows.push_back(violator.row);
        }
    }
}

} // namespace

SmoSolver::SmoSolver(PointSet points, kernels::SvmKernel kernel, const TaskContext& context,
                     std::size_t cacheBytes)
    : kernel_(kernel), context_(context), points_(std::move(points)), cacheBytes_(cacheBytes),
      cache_(points_.size(), points_.getPaddedSize(), cacheBytes / 2),
      subproblem_(points_, cache_, kernel, context) {}

bool SmoSolver::solve(SvmDual& dual, const SvmSolverSettings& settings) {
    optimize(dual, settings.tolerance, settings.maxIterations);
    const auto [maxUp, minLow] = dual.computeResidualBounds();
    return maxUp - minLow <= settings.tolerance;
}

bool SmoSolver::fitsOneWorkingSet() const {
    return points_.size() <= maxSingleWorkingSetRows;
}

std::int64_t SmoSolver::optimize(SvmDual& dual, double tolerance, std::int64_t maxSteps) {
    RowIndices rows;
    std::int64_t totalSteps = 0;
    for (std::int64_t steps = 1; steps > 0 && totalSteps < maxSteps; totalSteps += steps) {
        context_.throwIfCancelled();
        const SvmDual::ResidualBounds bounds = dual.computeResidualBounds();
        const double gap = bounds.maxUp - bounds.minLow;
        if (gap <= tolerance) {
            break;
        }
        const RowIndices activeRows =
            fitsOneWorkingSet() ? makeRowIndices(points_.size()) : findActiveRows(dual, bounds);
        const bool shouldShrink = 5 * activeRows.size() <= 2 * points_.size();
        rows = shouldShrink || fitsOneWorkingSet() ? activeRows
                                                   : selectWorkingSet(dual, bounds, activeRows, rows);
        const std::vector<double> previousCoefficients = gatherRows(dual.coefficients, rows);
        // A little below the tolerance, so that rounding does not call for another round.
        const double innerTolerance = 0.95 * tolerance;
        if (shouldShrink) {
            steps = optimizeSubset(dual, rows, innerTolerance, maxSteps - totalSteps);
        } else {
            steps = subproblem_.optimize(
                dual, rows, bounds.maxUp,
                std::max(innerTolerance, (fitsOneWorkingSet() ? 1e-4 : workingSetGapFraction) * gap),
                std::min(maxSteps - totalSteps, maxWorkingSetSteps));
        }
        updateResiduals(dual, rows, previousCoefficients);
    }
    return totalSteps;
}

std::int64_t SmoSolver::optimizeSubset(SvmDual& dual, RowSpan rows, double tolerance,
                                       std::int64_t maxSteps) const {
    SvmDual subset(dual, rows);
    const std::int64_t steps = SmoSolver(points_.selectRows(rows), kernel_, context_, cacheBytes_ / 2)
                                   .optimize(subset, tolerance, maxSteps);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        dual.coefficients[rows[index]] = subset.coefficients[index];
    }
    return steps;
}

RowIndices SmoSolver::selectWorkingSet(const SvmDual& dual, SvmDual::ResidualBounds bounds,
                                       RowSpan activeRows, RowSpan previousRows) const {
    std::vector<KktViolator> upViolators;
    std::vector<KktViolator> lowViolators;
    for (const RowIndex row : activeRows) {
        const double residual = dual.residuals[row];
        if (dual.canIncrease(row) && residual > bounds.minLow) {
            upViolators.push_back({static_cast<float>(residual - bounds.minLow), row});
        }
        if (dual.canDecrease(row) && residual < bounds.maxUp) {
            lowViolators.push_back({static_cast<float>(bounds.maxUp - residual), row});
        }
    }
    // Free rows of the previous working set are retained, newest first; otherwise successive sets oscillate.
    RowIndices retainedRows;
    for (const RowIndex row : previousRows) {
        if (dual.isFree(row) && retainedRows.size() < workingSetSize / 2) {
            retainedRows.push_back(row);
        }
    }
    RowIndices rows;
    std::vector<bool> isSelected(points_.size());
    appendWorstViolators(upViolators, (workingSetSize - retainedRows.size()) / 2, isSelected, rows);
    appendWorstViolators(lowViolators, (workingSetSize - retainedRows.size()) / 2, isSelected, rows);
    std::ranges::copy_if(retainedRows, std::back_inserter(rows),
                         [&](RowIndex row) { return !isSelected[row]; });
    return rows;
}

void SmoSolver::updateResiduals(SvmDual& dual, RowSpan rows, std::span<const double> previousCoefficients) {
    const std::size_t stride = points_.getPaddedSize();
    const std::size_t batchSize = points_.getQueryBatchSize();
    kernels::AlignedFloats scoreDeltas(stride);
    RowIndices uncachedRows;
    std::vector<float> uncachedChanges;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        context_.throwIfCancelled();
        const RowIndex row = rows[index];
        const auto change = static_cast<float>(dual.coefficients[row] - previousCoefficients[index]);
        const std::span<const float> cachedRow =
            fitsOneWorkingSet() ? subproblem_.findCachedRow(index) : cache_.findRow(row);
        if (change != 0 && cachedRow.empty()) {
            uncachedRows.push_back(row);
            uncachedChanges.push_back(change);
        } else if (change != 0) {
            kernels::addKernelValues(scoreDeltas, cachedRow, change);
        }
        if (!dual.isFree(row)) {
            cache_.evict(row);
        }
    }
    for (std::size_t first = 0; first < uncachedRows.size(); first += batchSize) {
        context_.throwIfCancelled();
        const RowSpan batch =
            RowSpan(uncachedRows).subspan(first, std::min(batchSize, uncachedRows.size() - first));
        kernelRowBuffer_.resize(batchSize * stride);
        computeKernelRows(kernel_, points_, points_, batch, kernelRowBuffer_);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const std::span<const float> values = std::span(kernelRowBuffer_).subspan(i * stride, stride);
            kernels::addKernelValues(scoreDeltas, values, uncachedChanges[first + i]);
            if (dual.isFree(batch[i])) {
                cache_.tryInsert(batch[i], values);
            }
        }
    }
    for (std::size_t row = 0; row < points_.size(); ++row) {
        dual.residuals[row] -= scoreDeltas[row];
    }
}

} // namespace attrition::ml
