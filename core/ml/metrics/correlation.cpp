#include "core/ml/metrics/correlation.h"

#include <cmath>

namespace attrition::ml {

// Welford's algorithm, which is numerically stable for a column with a large mean.
double computePearsonCorrelation(std::span<const double> a, std::span<const double> b,
                                 std::size_t minPairCount) {
    double pairCount = 0;
    double meanA = 0;
    double meanB = 0;
    double sumOfSquaresA = 0;
    double sumOfSquaresB = 0;
    double sumOfProducts = 0;
    for (std::size_t row = 0; row < a.size(); ++row) {
        if (!std::isnan(a[row]) && !std::isnan(b[row])) {
            const double deltaA = a[row] - meanA;
            const double deltaB = b[row] - meanB;
            const double weight = 1 / ++pairCount;
            meanA += deltaA * weight;
            meanB += deltaB * weight;
            sumOfSquaresA += deltaA * (a[row] - meanA);
            sumOfSquaresB += deltaB * (b[row] - meanB);
            sumOfProducts += deltaA * (b[row] - meanB);
        }
    }
    return pairCount >= static_cast<double>(minPairCount) && sumOfSquaresA > 0 && sumOfSquaresB > 0
               ? sumOfProducts / std::sqrt(sumOfSquaresA * sumOfSquaresB)
               : std::nan("");
}

} // namespace attrition::ml
