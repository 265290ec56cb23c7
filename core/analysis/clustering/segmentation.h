#pragma once

// Clusters employees by the features of their latest row. The label is not a clustering input, so differences
// in the fraction of leavers between segments are not an artifact of the clustering.

#include "core/base/random.h"
#include "core/workforce/sampling/workforce.h"

namespace attrition::analysis {

enum class ClusteringMethod : std::uint8_t { KMeans, KMedians };

constexpr std::size_t minSegmentCount = 2;
constexpr std::size_t maxSegmentCount = 8;

struct SegmentOptions {
    ClusteringMethod method = ClusteringMethod::KMeans;
    std::optional<std::size_t> segmentCount; // chosen by silhouette if unset
    Seed seed = 1;
};

struct Segment {
    Message description;           // "young, short tenure, City: İzmir"
    std::size_t employeeCount = 0; // at least the minimum reportable size
    std::size_t leaverCount = 0;
    // A sample of its employees, projected on the first two principal components.
    std::vector<float> xCoordinates;
    std::vector<float> yCoordinates;

    [[nodiscard]] double getLeaverFraction() const {
        return static_cast<double>(leaverCount) / static_cast<double>(employeeCount);
    }
};

struct Segmentation {
    struct Axis {
        Message dominantFeatures;          // the columns with the largest loadings
        double explainedVarianceRatio = 0; // fraction of the total variance
    };
    SegmentOptions options;
    std::size_t recommendedCount = 0;
    double silhouette = 0;         // from -1 to 1: cluster separation
    std::vector<Segment> segments; // by descending fraction of leavers
    Axis xAxis;
    Axis yAxis;
    Message summary;
    std::vector<Notice> notices;
};

// For a forecast it clusters the table's records, without pay.
// Throws a UserError when the employees do not form two clusters of reportable size.
Segmentation findSegments(const workforce::Workforce& workforce, const SegmentOptions& options,
                          const TaskContext& context = {});

} // namespace attrition::analysis
