#include "core/ml/learners/svm/hinge_design_matrix.h"

#include <Eigen/Cholesky>

#include <iterator>
#include <utility>

namespace attrition::ml {

namespace {

// Replaces the intercept's curvature when no row is on the margin.
constexpr double interceptRidge = 1e-6;

Eigen::Map<const Eigen::VectorXd> asEigenVector(std::span<const double> values) {
    return {values.data(), static_cast<Eigen::Index>(values.size())};
}

} // namespace

HingeDesignMatrix::HingeDesignMatrix(const FeatureMatrix& rows, const TaskContext& context)
    : layout_(rows.layout), context_(context), columnByFeature_(layout_->getFeatureCount()) {
    for (const FeatureLayout::Block& block : layout_->blocks) {
        ++(block.isOneHot ? sparseCount_ : denseCount_);
    }
    const std::size_t entriesPerRow = denseCount_ + sparseCount_;
    values_.assign(rows.rowCount * entriesPerRow, 1);
    sparseColumns_.resize(rows.rowCount * sparseCount_);
    RowIndex numericColumn = 1;
    std::size_t oneHotIndex = 0;
    auto firstColumn = static_cast<RowIndex>(denseCount_);
    for (std::size_t index = 0; index < rows.columns.size(); ++index) {
        context.throwIfCancelled();
        const auto [isOneHot, feature, width] = layout_->blocks[index];
        if (!isOneHot) {
            for (std::size_t row = 0; row < rows.rowCount; ++row) {
                values_[row * entriesPerRow + numericColumn] =
                    layout_->standardizeValue(feature, rows.columns[index].numbers[row]);
            }
            columnByFeature_[feature] = numericColumn++;
            continue;
        }
        std::vector<float> activeDeltas(width + 1);
        for (RowIndex level = 0; level < width; ++level) {
            activeDeltas[level] =
                layout_->standardizeValue(feature + level, 1) - layout_->standardizeValue(feature + level, 0);
            columnByFeature_[feature + level] = firstColumn + level;
        }
        for (std::size_t row = 0; row < rows.rowCount; ++row) {
            const LevelCode level = rows.columns[index].levels[row];
            values_[row * entriesPerRow + denseCount_ + oneHotIndex] = activeDeltas[level];
            sparseColumns_[row * sparseCount_ + oneHotIndex] = level < width ? firstColumn + level : 0;
        }
        ++oneHotIndex;
        firstColumn += static_cast<RowIndex>(width);
    }
}

template <typename Callback>
void HingeDesignMatrix::forEachChunk(RowSpan rows, std::size_t costPerRow, const Callback& callback) const {
    const std::size_t chunkSize = 2'000'000 / costPerRow + 1;
    for (std::size_t first = 0; first < rows.size(); first += chunkSize) {
        context_.throwIfCancelled();
        callback(first, rows.subspan(first, std::min(chunkSize, rows.size() - first)));
    }
}

std::vector<double> HingeDesignMatrix::multiply(RowSpan rows, std::span<const double> weights) const {
    std::vector<double> products(rows.size());
    forEachChunk(rows, denseCount_ + sparseCount_, [&](std::size_t first, RowSpan chunk) {
        kernels::multiplyMarginRows(getMatrixView(), chunk, weights, std::span(products).subspan(first));
    });
    return products;
}

void HingeDesignMatrix::addScaledRows(RowSpan rows, std::span<const double> factors,
                                      std::span<double> totals) const {
    forEachChunk(rows, denseCount_ + sparseCount_, [&](std::size_t first, RowSpan chunk) {
        kernels::addMarginRows(getMatrixView(), chunk, factors.subspan(first), totals);
    });
}

void HingeDesignMatrix::updateGramMatrix(const RowIndices& marginRows) {
    RowIndices changedRows;
    std::ranges::set_difference(gramRows_, marginRows, std::back_inserter(changedRows));
    if (changedRows.size() > marginRows.size() || gramMatrix_.empty()) {
        gramMatrix_.assign(getColumnCount() * getColumnCount(), 0);
        gramRows_.clear();
        changedRows.clear();
    }
    std::vector<double> factors(changedRows.size(), -1);
    std::ranges::set_difference(marginRows, gramRows_, std::back_inserter(changedRows));
    factors.resize(changedRows.size(), 1);
    forEachChunk(changedRows, (denseCount_ + sparseCount_) * (denseCount_ + sparseCount_),
                 [&](std::size_t first, RowSpan chunk) {
                     kernels::addMarginOuterProducts(getMatrixView(), chunk,
                                                     std::span(factors).subspan(first), gramMatrix_,
                                                     getColumnCount());
                 });
    gramRows_ = marginRows;
}

std::vector<double> HingeDesignMatrix::solveCholesky(double penalty,
                                                     std::span<const double> rightHandSide) const {
    const std::size_t dimension = getColumnCount();
    std::vector<double> system(gramMatrix_.size());
    std::ranges::transform(gramMatrix_, system.begin(), [&](double value) { return penalty * value; });
    for (std::size_t column = 0; column < dimension; ++column) {
        double& diagonal = system[column * dimension + column];
        diagonal += 1e-12 * diagonal; // outweighs rounding where columns are collinear
        diagonal += column == 0 ? interceptRidge * penalty : 1;
    }
    using RowMajorMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
    Eigen::Map<RowMajorMatrix> systemMatrix(system.data(), static_cast<Eigen::Index>(dimension),
                                            static_cast<Eigen::Index>(dimension));
    const Eigen::VectorXd step =
        Eigen::LLT<Eigen::Ref<RowMajorMatrix>>(systemMatrix).solve(asEigenVector(rightHandSide));
    return {step.begin(), step.end()};
}

std::vector<double> HingeDesignMatrix::solveConjugateGradient(RowSpan marginRows, double penalty,
                                                              std::span<const double> rightHandSide) const {
    constexpr int maxIterations = 400;
    Eigen::VectorXd residual = asEigenVector(rightHandSide);
    Eigen::VectorXd direction = residual;
    Eigen::VectorXd step = Eigen::VectorXd::Zero(residual.size());
    double residualNorm = residual.squaredNorm();
    const double tolerance = 1e-3 * residualNorm;
    for (int iteration = 0; iteration < maxIterations && residualNorm > tolerance; ++iteration) {
        Eigen::VectorXd product = direction / penalty;
        product[0] = interceptRidge * direction[0];
        addScaledRows(marginRows, multiply(marginRows, {direction.data(), getColumnCount()}),
                      {product.data(), getColumnCount()});
        product *= penalty;
        const double stepLength = residualNorm / direction.dot(product);
        step += stepLength * direction;
        residual -= stepLength * product;
        const double previousNorm = std::exchange(residualNorm, residual.squaredNorm());
        direction = residual + residualNorm / previousNorm * direction;
    }
    return {step.begin(), step.end()};
}

std::vector<double> HingeDesignMatrix::computeNewtonStep(const RowIndices& marginRows, double penalty,
                                                         std::span<const double> rightHandSide) {
    if (getColumnCount() > maxCholeskyColumns) {
        return solveConjugateGradient(marginRows, penalty, rightHandSide);
    }
    updateGramMatrix(marginRows);
    return solveCholesky(penalty, rightHandSide);
}

std::shared_ptr<const LinearModel> HingeDesignMatrix::makeModel(std::span<const double> weights,
                                                                double intercept) const {
    std::vector<double> featureWeights = gatherRows(weights, columnByFeature_);
    for (std::size_t feature = 0; feature < featureWeights.size(); ++feature) {
        if (columnByFeature_[feature] >= denseCount_) {
            intercept -= featureWeights[feature] * layout_->standardizeValue(feature, 0);
        }
    }
    return std::make_shared<LinearModel>(std::move(featureWeights), intercept);
}

} // namespace attrition::ml
