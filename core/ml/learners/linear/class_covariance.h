#pragma once

// The covariance of the standardised features within one class, by slot. For a narrow table it is a matrix;
// a wide one keeps the rows and multiplies through them, so memory does not grow with the square of the
// columns.

#include "core/base/random.h"
#include "core/base/task_context.h"
#include "core/ml/learners/common/class_moments.h"
#include "core/ml/learners/common/packed_features.h"

namespace attrition::ml {

class ClassCovariance {
public:
    static constexpr std::size_t maxDenseFeatures = 400;

    // `context` must outlive this object.
    ClassCovariance(const FeatureMatrix& features, RowSpan rows, const ClassMoments& moments,
                    const TaskContext& context);

    [[nodiscard]] const std::vector<double>& getMeans() const { return means_; }
    [[nodiscard]] const std::vector<double>& getVariances() const { return variances_; }
    [[nodiscard]] std::vector<double> multiply(std::span<const double> vector) const;

    // The shrinkage intensity towards zero correlation (Ledoit and Wolf, 2004). For a wide table the squared
    // norm of the correlations is estimated from random probes (Hutchinson, 1990).
    [[nodiscard]] double computeLedoitWolfShrinkage(Seed seed) const;

private:
    [[nodiscard]] double sumSquaredCorrelations(std::span<const double> precisions, Seed seed) const;
    [[nodiscard]] double computeFourthMoment(std::span<const double> precisions) const;

    const TaskContext& context_;
    kernels::PackedRows rows_;
    std::vector<double> means_;
    std::vector<double> variances_;
    std::vector<double> gramMatrix_; // sums over the rows, not centred; empty for a wide table
};

} // namespace attrition::ml
