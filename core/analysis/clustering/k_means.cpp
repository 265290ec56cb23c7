#include "core/analysis/clustering/k_means.h"

#include "core/base/median.h"

#include <Eigen/Eigenvalues>

#include <algorithm>

namespace attrition::analysis {
namespace {

// The objective term: squared Euclidean distance for k-means, Manhattan distance for k-medians.
float computeClusteringCost(ClusteringMethod method, std::span<const float> first,
                            std::span<const float> second) {
    const Eigen::Map<const Eigen::VectorXf> a(first.data(), std::ssize(first));
    const Eigen::Map<const Eigen::VectorXf> b(second.data(), std::ssize(second));
    return method == ClusteringMethod::KMeans ? (a - b).squaredNorm() : (a - b).lpNorm<1>();
}

PointMatrix initializeKMeansPlusPlus(const PointMatrix& points, std::size_t clusterCount,
                                     ClusteringMethod method, Random& random) {
    PointMatrix centers{points.dimension};
    std::vector minCosts(points.getPointCount(), std::numeric_limits<double>::infinity());
    std::vector<double> cumulativeCosts(points.getPointCount());
    for (std::size_t selectedPoint = random.nextBelow(points.getPointCount());
         selectedPoint < points.getPointCount() && centers.getPointCount() < clusterCount;) {
        std::ranges::copy(points[selectedPoint], std::back_inserter(centers.values));
        for (std::size_t point = 0; point < minCosts.size(); ++point) {
            minCosts[point] = std::min<double>(
                minCosts[point], computeClusteringCost(method, points[point], points[selectedPoint]));
        }
        std::partial_sum(minCosts.begin(), minCosts.end(), cumulativeCosts.begin());
        selectedPoint =
            std::ranges::upper_bound(cumulativeCosts, random.nextUniform() * cumulativeCosts.back()) -
            cumulativeCosts.begin();
    }
    return centers;
}

std::vector<RowIndices> getClusterMembers(const ClusterModel& clusters, const PointMatrix& points) {
    std::vector<RowIndices> members(clusters.centers.getPointCount());
    RowIndex point = 0;
    for (const std::uint8_t cluster : clusters.assignClusters(points)) {
        members[cluster].push_back(point++);
    }
    return members;
}

PointMatrix computeClusterCenters(const PointMatrix& points, std::span<const RowIndices> clusters,
                                  ClusteringMethod method) {
    PointMatrix centers{points.dimension};
    std::vector<float> values;
    for (const RowIndices& members : clusters) {
        values.resize(members.size());
        for (std::size_t feature = 0; feature < points.dimension && !members.empty(); ++feature) {
            std::ranges::transform(members, values.begin(),
                                   [&](RowIndex point) { return points[point][feature]; });
            centers.values.push_back(method == ClusteringMethod::KMedians
                                         ? computeMedian(values)
                                         : std::accumulate(values.begin(), values.end(), 0.0F) /
                                               static_cast<float>(values.size()));
        }
    }
    return centers;
}

// Returns the final total cost.
double runLloydIterations(ClusterModel& clusters, const PointMatrix& points, std::size_t minClusterSize,
                          const TaskContext& context) {
    constexpr int maxIterations = 25;
    std::vector<RowIndices> members = getClusterMembers(clusters, points);
    for (int iteration = 0;; ++iteration) {
        context.throwIfCancelled();
        const auto smallest = std::ranges::min_element(members, {}, &RowIndices::size);
        const bool isTooSmall = smallest->size() < minClusterSize && members.size() > 1;
        if (isTooSmall) {
            members.erase(smallest);
        } else if (iteration >= maxIterations) {
            break;
        }
        clusters.centers = computeClusterCenters(points, members, clusters.method);
        const std::vector<RowIndices> previousMembers =
            std::exchange(members, getClusterMembers(clusters, points));
        if (previousMembers == members && !isTooSmall) {
            break;
        }
    }
    double cost = 0;
    for (std::size_t cluster = 0; cluster < members.size(); ++cluster) {
        for (const RowIndex point : members[cluster]) {
            cost += computeClusteringCost(clusters.method, points[point], clusters.centers[cluster]);
        }
    }
    return cost;
}

} // namespace

ClusterModel ClusterModel::fit(const PointMatrix& points, std::size_t clusterCount,
                               std::size_t minClusterSize, ClusteringMethod method, Seed seed,
                               const TaskContext& context) {
    constexpr int restartCount = 4;
    Random random(seed);
    ClusterModel best;
    double minCost = std::numeric_limits<double>::infinity();
    for (int restart = 0; restart < restartCount; ++restart) {
        ClusterModel clusters{method, initializeKMeansPlusPlus(points, clusterCount, method, random)};
        if (const double cost = runLloydIterations(clusters, points, minClusterSize, context);
            cost < minCost) {
            minCost = cost;
            best = std::move(clusters);
        }
    }
    return best;
}

std::vector<std::uint8_t> ClusterModel::assignClusters(const PointMatrix& points) const {
    std::vector<std::uint8_t> nearest(points.getPointCount());
    const std::size_t clusterCount = centers.getPointCount();
    for (std::size_t point = 0; point < nearest.size(); ++point) {
        float minCost = std::numeric_limits<float>::infinity();
        for (std::size_t cluster = 0; cluster < clusterCount; ++cluster) {
            if (const float cost = computeClusteringCost(method, points[point], centers[cluster]);
                cost < minCost) {
                minCost = cost;
                nearest[point] = static_cast<std::uint8_t>(cluster);
            }
        }
    }
    return nearest;
}

double ClusterModel::computeSilhouette(const PointMatrix& points) const {
    const std::vector<std::uint8_t> clusterByPoint = assignClusters(points);
    const std::size_t sampleSize = std::min<std::size_t>(points.getPointCount(), 600);
    double sum = 0;
    for (std::size_t point = 0; point < sampleSize; ++point) {
        std::vector<double> meanDistances(centers.getPointCount());
        std::vector<double> neighborCounts(centers.getPointCount());
        for (std::size_t other = 0; other < sampleSize; ++other) {
            const float cost = computeClusteringCost(method, points[point], points[other]);
            meanDistances[clusterByPoint[other]] +=
                method == ClusteringMethod::KMeans ? std::sqrt(cost) : cost;
            neighborCounts[clusterByPoint[other]] += other == point ? 0 : 1;
        }
        for (std::size_t cluster = 0; cluster < meanDistances.size(); ++cluster) {
            meanDistances[cluster] =
                neighborCounts[cluster] > 0 ? meanDistances[cluster] / neighborCounts[cluster] : HUGE_VAL;
        }
        const double intraClusterDistance = std::exchange(meanDistances[clusterByPoint[point]], HUGE_VAL);
        const double nearestClusterDistance = std::ranges::min(meanDistances);
        if (const double maxDistance = std::max(intraClusterDistance, nearestClusterDistance);
            maxDistance > 0 && std::isfinite(maxDistance)) {
            sum += (nearestClusterDistance - intraClusterDistance) / maxDistance;
        }
    }
    return sum / static_cast<double>(sampleSize);
}

PrincipalComponents::PrincipalComponents(const PointMatrix& points) {
    const auto width = static_cast<Eigen::Index>(points.dimension);
    const auto pointCount = static_cast<Eigen::Index>(points.getPointCount());
    Eigen::MatrixXf centered = Eigen::Map<const Eigen::MatrixXf>(points.values.data(), width, pointCount);
    centered.colwise() -= Eigen::VectorXf(centered.rowwise().mean());
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXf> solver(
        Eigen::MatrixXf(centered * centered.transpose()));
    for (std::size_t axis = 0; axis < 2; ++axis) {
        Eigen::VectorXf direction = Eigen::VectorXf::Zero(width);
        if (const Eigen::Index rank = width - 1 - static_cast<Eigen::Index>(axis); rank >= 0) {
            direction = solver.eigenvectors().col(rank);
            explainedVarianceRatios.at(axis) =
                std::max(0.0F, solver.eigenvalues()[rank]) / std::max(solver.eigenvalues().sum(), 1e-12F);
        }
        // An eigenvector's sign is arbitrary, so the loading of largest magnitude is made positive.
        direction *= direction.maxCoeff() >= -direction.minCoeff() ? 1.0F : -1.0F;
        const Eigen::VectorXf projection = centered.transpose() * direction;
        loadings.at(axis).assign(direction.data(), direction.data() + width);
        scores.at(axis).assign(projection.data(), projection.data() + pointCount);
    }
}

} // namespace attrition::analysis
