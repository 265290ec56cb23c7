#include "core/risk/attribution/background_sample.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace attrition::risk {
namespace {

constexpr std::size_t maxBackgroundPoolSize = 1024;
constexpr int backgroundDrawCount = 200;

// Squared norm of the sum of `rows` of `dense`, which is centered on the pool mean.
double computeSquaredCentroidOffset(std::span<const float> dense, std::size_t featureCount, RowSpan rows) {
    std::vector<float> sums(featureCount);
    for (const RowIndex row : rows) {
        std::ranges::transform(sums, dense.subspan(row * featureCount, featureCount), sums.begin(),
                               std::plus());
    }
    return std::inner_product(sums.begin(), sums.end(), sums.begin(), 0.0);
}

std::vector<float> computeCenteredFeatures(const ml::Experiment& experiment, RowSpan pool,
                                           std::size_t& featureCount) {
    const ml::Frame& frame = experiment.data->frame;
    const ml::Preprocessor preprocessor = ml::Preprocessor::fit(frame, pool, experiment.imputation);
    featureCount = preprocessor.layout->getFeatureCount();
    std::vector<float> dense = preprocessor.transform(frame, pool).toDense();
    std::vector<float> means(featureCount);
    for (std::size_t i = 0; i < dense.size(); ++i) {
        means[i % featureCount] += dense[i] / static_cast<float>(pool.size());
    }
    for (std::size_t i = 0; i < dense.size(); ++i) {
        dense[i] -= means[i % featureCount];
    }
    return dense;
}

} // namespace

RowIndices sampleBackground(const ml::Experiment& experiment, ml::FoldIndex fold,
                            std::span<const float> scores, std::size_t sampleSize) {
    const ml::Split& split = experiment.split;
    RowIndices pool = fold == ml::testFold ? split.getTrainingRows() : split.getTrainingRowsExcluding(fold);
    if (pool.size() <= sampleSize) {
        return pool;
    }
    Random random(deriveSeed(experiment.seed, static_cast<std::uint64_t>(fold - ml::testFold)));
    random.shuffle(pool);
    pool.resize(std::min(pool.size(), maxBackgroundPoolSize));
    std::ranges::stable_sort(pool, {}, [&](RowIndex row) { return scores[row]; });

    std::size_t featureCount = 0;
    const std::vector<float> dense = computeCenteredFeatures(experiment, pool, featureCount);
    RowIndices bestCandidate;
    RowIndices candidate(sampleSize);
    double minDistance = std::numeric_limits<double>::infinity();
    for (int draw = 0; draw < backgroundDrawCount; ++draw) {
        for (std::size_t stratum = 0; stratum < sampleSize; ++stratum) {
            const std::size_t begin = stratum * pool.size() / sampleSize;
            candidate[stratum] = static_cast<RowIndex>(
                begin + random.nextBelow((stratum + 1) * pool.size() / sampleSize - begin));
        }
        if (const double distance = computeSquaredCentroidOffset(dense, featureCount, candidate);
            bestCandidate.empty() || distance < minDistance) {
            minDistance = distance;
            bestCandidate = candidate;
        }
    }
    return gatherRows(pool, bestCandidate);
}

} // namespace attrition::risk
