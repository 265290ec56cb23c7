#pragma once

// Lloyd's algorithm with k-means++ initialization (Arthur and Vassilvitskii, 2007): k-means with Euclidean
// distance or k-medians with Manhattan distance. It returns convex clusters of similar size even for data
// without cluster structure; the silhouette (Rousseeuw, 1987) measures their separation.

#include "core/analysis/clustering/segmentation.h"

#include <array>
#include <span>

namespace attrition::analysis {

struct PointMatrix {
    std::size_t dimension = 0;
    std::vector<float> values; // row-major

    [[nodiscard]] std::size_t getPointCount() const { return values.size() / dimension; }
    [[nodiscard]] std::span<const float> operator[](std::size_t point) const {
        return std::span(values).subspan(point * dimension, dimension);
    }
};

struct ClusterModel {
    ClusteringMethod method = ClusteringMethod::KMeans;
    PointMatrix centers;

    // At most `clusterCount` clusters, each with at least `minClusterSize` points unless only one remains.
    static ClusterModel fit(const PointMatrix& points, std::size_t clusterCount, std::size_t minClusterSize,
                            ClusteringMethod method, Seed seed, const TaskContext& context);

    [[nodiscard]] std::vector<std::uint8_t> assignClusters(const PointMatrix& points) const;
    // Uses the first 600 points, so `points` should be shuffled. Returns 0 for a single cluster.
    [[nodiscard]] double computeSilhouette(const PointMatrix& points) const;
};

// The first two principal components.
struct PrincipalComponents {
    std::array<std::vector<float>, 2> loadings; // of each feature
    std::array<std::vector<float>, 2> scores;   // of each point
    std::array<double, 2> explainedVarianceRatios{};

    explicit PrincipalComponents(const PointMatrix& points);
};

} // namespace attrition::analysis
