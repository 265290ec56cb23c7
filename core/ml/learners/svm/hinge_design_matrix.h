#pragma once

// The rows of a linear support vector machine, and the Newton system over those of them that lie on its
// margin. Column 0 is the intercept's. One-hot features are scaled but not centred, which keeps them sparse
// and, as the intercept is not penalised, changes nothing else.

#include "core/base/task_context.h"
#include "core/ml/kernels/svm/margin_rows.h"
#include "core/ml/learners/linear/linear_model.h"

namespace attrition::ml {

class HingeDesignMatrix {
public:
    // Above this, conjugate gradients replace the Cholesky factorization.
    static constexpr std::size_t maxCholeskyColumns = 320;

    HingeDesignMatrix(const FeatureMatrix& rows, const TaskContext& context);

    [[nodiscard]] std::size_t getColumnCount() const { return columnByFeature_.size() + 1; }

    // Each of `rows` times `weights`.
    [[nodiscard]] std::vector<double> multiply(RowSpan rows, std::span<const double> weights) const;
    void addScaledRows(RowSpan rows, std::span<const double> factors, std::span<double> totals) const;

    // Solves (I + penalty * the sum of x x' over `marginRows`) step = rightHandSide, with no I for the
    // intercept. `marginRows` is sorted.
    [[nodiscard]] std::vector<double> computeNewtonStep(const RowIndices& marginRows, double penalty,
                                                        std::span<const double> rightHandSide);

    [[nodiscard]] std::shared_ptr<const LinearModel> makeModel(std::span<const double> weights,
                                                               double intercept) const;

private:
    [[nodiscard]] kernels::MarginRows getMatrixView() const {
        return {values_, sparseColumns_, denseCount_, sparseCount_};
    }
    // Calls callback(first, chunk) for chunks of `rows` that take a few milliseconds at most.
    template <typename Callback>
    void forEachChunk(RowSpan rows, std::size_t costPerRow, const Callback& callback) const;
    void updateGramMatrix(const RowIndices& marginRows);
    [[nodiscard]] std::vector<double> solveCholesky(double penalty,
                                                    std::span<const double> rightHandSide) const;
    [[nodiscard]] std::vector<double> solveConjugateGradient(RowSpan marginRows, double penalty,
                                                             std::span<const double> rightHandSide) const;

    std::shared_ptr<const FeatureLayout> layout_;
    const TaskContext& context_;
    std::size_t denseCount_ = 1;
    std::size_t sparseCount_ = 0;
    RowIndices columnByFeature_; // by feature
    std::vector<float> values_;
    RowIndices sparseColumns_;
    // The sum of x x' over gramRows_, which change little from one step to the next.
    std::vector<double> gramMatrix_;
    RowIndices gramRows_;
};

} // namespace attrition::ml
