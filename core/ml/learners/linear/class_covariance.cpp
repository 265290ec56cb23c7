#include "core/ml/learners/linear/class_covariance.h"

#include "core/ml/kernels/linear/linear_pass.h"
#include "core/ml/learners/linear/logistic_objective.h"

#include <numeric>

namespace attrition::ml {

ClassCovariance::ClassCovariance(const FeatureMatrix& features, RowSpan rows, const ClassMoments& moments,
                                 const TaskContext& context)
    : context_(context), rows_(packRows(features, rows, context)) {
    for (const std::size_t feature : getSlotFeatures(*features.layout)) {
        means_.push_back(moments.means[feature]);
        variances_.push_back(moments.variances[feature]);
    }
    if (rows_.getSlotCount() <= maxDenseFeatures) {
        gramMatrix_ = sumOuterProducts(rows_, std::vector<double>(rows_.rowCount, 1), context);
    }
}

std::vector<double> ClassCovariance::multiply(std::span<const double> vector) const {
    // With this intercept, a row's margin is the product of the vector with the centred row.
    std::vector<double> coefficients(vector.begin(), vector.end());
    coefficients.push_back(-std::inner_product(vector.begin(), vector.end(), means_.begin(), 0.0));
    std::vector<double> sums(coefficients.size());
    if (gramMatrix_.empty()) {
        std::vector<double> margins;
        for (std::size_t first = 0; first < rows_.rowCount; first += margins.size()) {
            context_.throwIfCancelled();
            margins.resize(std::min(getLinearChunkSize(rows_), rows_.rowCount - first));
            kernels::computeLinearMargins(rows_, first, coefficients, margins);
            kernels::addScaledRows(rows_, first, margins, sums);
        }
    } else {
        context_.throwIfCancelled();
        for (std::size_t a = 0; a < sums.size(); ++a) {
            for (std::size_t b = 0; coefficients[a] != 0 && b < sums.size(); ++b) {
                sums[b] += coefficients[a] * gramMatrix_[a * sums.size() + b];
            }
        }
    }
    for (std::size_t slot = 0; slot < means_.size(); ++slot) {
        sums[slot] = (sums[slot] - means_[slot] * sums.back()) / static_cast<double>(rows_.rowCount);
    }
    sums.pop_back();
    return sums;
}

double ClassCovariance::sumSquaredCorrelations(std::span<const double> precisions, Seed seed) const {
    constexpr std::size_t randomProbeCount = 32;
    const bool isExact = !gramMatrix_.empty();
    const std::size_t probeCount = isExact ? precisions.size() : randomProbeCount;
    Random random(seed);
    std::vector<double> probe(precisions.size());
    double sum = 0;
    for (std::size_t index = 0; index < probeCount; ++index) {
        for (std::size_t slot = 0; slot < probe.size(); ++slot) {
            const double entry = isExact ? static_cast<double>(slot == index) : 2.0 * random.nextBelow(2) - 1;
            probe[slot] = entry * std::sqrt(precisions[slot]);
        }
        const std::vector<double> product = multiply(probe);
        for (std::size_t slot = 0; slot < probe.size(); ++slot) {
            // The diagonal is known, and would only add noise.
            const double offDiagonal = product[slot] - variances_[slot] * probe[slot];
            sum += offDiagonal * offDiagonal * precisions[slot];
        }
    }
    return isExact ? sum : sum / randomProbeCount;
}

double ClassCovariance::computeFourthMoment(std::span<const double> precisions) const {
    const auto computeSquaredDeviation = [&](std::size_t slot, double value) {
        return (value - means_[slot]) * (value - means_[slot]) * precisions[slot];
    };
    double inactiveSum = 0;
    std::vector<double> termByLevel(rows_.levelCount + 1);
    for (std::size_t level = 0; level < rows_.levelCount; ++level) {
        const double inactiveTerm =
            computeSquaredDeviation(rows_.numericCount + level, rows_.inactiveValues[level]);
        inactiveSum += inactiveTerm;
        termByLevel[level] =
            computeSquaredDeviation(rows_.numericCount + level,
                                    rows_.inactiveValues[level] + rows_.activeDeltas[level]) -
            inactiveTerm;
    }
    double sum = 0;
    for (std::size_t row = 0; row < rows_.rowCount; ++row) {
        context_.throwIfCancelled();
        double distance = inactiveSum;
        for (std::size_t number = 0; number < rows_.numericCount; ++number) {
            distance += computeSquaredDeviation(number, rows_.values[row * rows_.getStride() + number]);
        }
        for (std::size_t block = 0; block < rows_.oneHotCount; ++block) {
            distance += termByLevel[rows_.levelIndices[row * rows_.oneHotCount + block]];
        }
        sum += distance * distance;
    }
    return sum / static_cast<double>(rows_.rowCount);
}

double ClassCovariance::computeLedoitWolfShrinkage(Seed seed) const {
    std::vector<double> precisions;
    double nonConstantCount = 0;
    for (const double variance : variances_) {
        precisions.push_back(variance > 0 ? 1 / variance : 0);
        nonConstantCount += variance > 0 ? 1 : 0;
    }
    const double squaredNorm = nonConstantCount + sumSquaredCorrelations(precisions, seed);
    const double targetDistance =
        squaredNorm - nonConstantCount * nonConstantCount / static_cast<double>(variances_.size());
    const double samplingVariance =
        (computeFourthMoment(precisions) - squaredNorm) / static_cast<double>(rows_.rowCount);
    return targetDistance > 0 ? std::clamp(samplingVariance / targetDistance, 0.0, 1.0) : 0;
}

} // namespace attrition::ml
