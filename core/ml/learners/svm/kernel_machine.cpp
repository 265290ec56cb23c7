#include "core/ml/learners/svm/kernel_machine.h"

#include "core/ml/learners/common/training_rows.h"

#include <cmath>

namespace attrition::ml {

namespace {

RowIndices findSupportVectors(std::span<const KernelExpansion> expansions) {
    RowIndices supportRows;
    for (RowIndex row = 0; row < expansions.front().coefficients.size(); ++row) {
        if (std::ranges::any_of(expansions,
                                [&](const auto& expansion) { return expansion.coefficients[row] != 0; })) {
            supportRows.push_back(row);
        }
    }
    return supportRows;
}

} // namespace

void computeKernelRows(const kernels::SvmKernel& kernel, const PointSet& points, const PointSet& queries,
                       RowSpan rows, std::span<float> output) {
    points.computeDistances(queries, rows, output);
    const std::size_t stride = points.getPaddedSize();
    for (std::size_t i = 0; i < rows.size(); ++i) {
        kernels::convertToKernelValues(kernel, output.subspan(i * stride, stride), points.getSquaredNorms(),
                                       queries.getSquaredNorms()[rows[i]]);
    }
}

KernelMachine::KernelMachine(const FeatureMatrix& rows, kernels::SvmKernel kernel,
                             std::vector<KernelExpansion> expansions, const TaskContext& context)
    : kernel_(kernel), expansions_(std::move(expansions)),
      supportVectors_(rows.selectRows(findSupportVectors(expansions_))),
      points_(supportVectors_, {}, context) {
    const RowIndices supportRows = findSupportVectors(expansions_);
    for (KernelExpansion& expansion : expansions_) {
        expansion.coefficients = gatherRows(expansion.coefficients, supportRows);
        expansion.coefficients.resize(points_.getPaddedSize());
    }
}

std::vector<Scores> KernelMachine::scoreExpansions(const FeatureMatrix& rows,
                                                   const TaskContext& context) const {
    const std::size_t stride = points_.getPaddedSize();
    const auto scoreChunk = [&](const PointSet& queries, std::span<const std::span<float>> scores) {
        const RowIndices queryRows = makeRowIndices(queries.size());
        const std::size_t batchSize = std::min(points_.getQueryBatchSize(), queryRows.size());
        kernels::AlignedFloats values(batchSize * stride);
        for (std::size_t first = 0; first < queryRows.size(); first += batchSize) {
            context.throwIfCancelled();
            const std::size_t count = std::min(batchSize, queryRows.size() - first);
            computeKernelRows(kernel_, points_, queries, RowSpan(queryRows).subspan(first, count), values);
            for (std::size_t expansionIndex = 0; expansionIndex < scores.size(); ++expansionIndex) {
                const auto& [coefficients, intercept] = expansions_[expansionIndex];
                for (std::size_t i = 0; i < count; ++i) {
                    const float sum =
                        kernels::sumKernelValues(std::span(values).subspan(i * stride, stride), coefficients);
                    scores[expansionIndex][first + i] = static_cast<float>(intercept + sum);
                }
            }
        }
    };
    return scorePoints(rows, {}, expansions_.size(), context, scoreChunk);
}

Scores KernelMachine::predictScores(const FeatureMatrix& rows, const TaskContext& context) const {
    return std::move(scoreExpansions(rows, context).front());
}

SerializedModel KernelMachine::serialize() const {
    SerializedModel serialized;
    writeFeatureMatrix(serialized, supportVectors_);
    std::vector<float> coefficients = expansions_.front().coefficients;
    coefficients.resize(supportVectors_.rowCount);
    serialized.setArray("coefficients", std::move(coefficients));
    serialized.setScalar("intercept", expansions_.front().intercept);
    serialized.setScalar("kernel", static_cast<int>(kernel_.kind));
    serialized.setScalar("gamma", kernel_.gamma);
    serialized.setScalar("coef0", kernel_.coef0);
    serialized.setScalar("degree", kernel_.degree);
    return serialized;
}

std::shared_ptr<const KernelMachine> KernelMachine::load(const SerializedModel& serialized,
                                                         const FeatureLayout& layout) {
    using Kind = kernels::SvmKernel::Kind;
    const FeatureMatrix rows = readFeatureMatrix(serialized, layout);
    const kernels::SvmKernel kernel{
        static_cast<Kind>(readBoundedInteger(serialized, "kernel", 0, static_cast<int>(Kind::Sigmoid))),
        static_cast<float>(requireInRange(serialized.getScalar("gamma"), 0, maxKernelParameter)),
        static_cast<float>(
            requireInRange(serialized.getScalar("coef0"), -maxKernelParameter, maxKernelParameter)),
        readBoundedInteger(serialized, "degree", 1, maxKernelDegree)};
    // Far above what a fit gives, and low enough for every score to be finite.
    constexpr double maxCoefficient = 1e14;
    constexpr double maxIntercept = 1e36;
    KernelExpansion expansion{serialized.getArray<float>("coefficients", rows.rowCount),
                              requireInRange(serialized.getScalar("intercept"), -maxIntercept, maxIntercept)};
    for (const float coefficient : expansion.coefficients) {
        requireInRange(coefficient, -maxCoefficient, maxCoefficient);
    }
    return std::make_shared<KernelMachine>(rows, kernel, std::vector{std::move(expansion)}, TaskContext{});
}

} // namespace attrition::ml
