#include "core/analysis/clustering/segmentation.h"

#include "core/analysis/clustering/k_means.h"
#include "core/analysis/clustering/segment_description.h"
#include "core/base/parallel.h"
#include "core/base/privacy.h"
#include "core/ml/preprocessing/preprocessor.h"

#include <algorithm>
#include <atomic>

namespace attrition::analysis {
namespace {

constexpr std::size_t maxClusteringSampleSize = 3'000;
constexpr std::size_t maxPlottedPoints = 1'200;
constexpr std::size_t maxClusteringFeatures = 300;
constexpr double minDistinctSilhouette = 0.25;

// Maps rows to points. Numeric features are standardized and clipped at three standard deviations, so that no
// outlier forms a cluster. One-hot features are 0 or 1, so that a level mismatch is comparable to a typical
// numeric difference.
class ClusteringSpace {
public:
    ClusteringSpace(const ml::Frame& frame, RowSpan sample)
        : frame_(frame), preprocessor_(ml::Preprocessor::fit(frame, sample, ml::NumericImputation::Median)) {
        const auto& blocks = preprocessor_.layout->blocks;
        for (std::size_t block = 0; block < blocks.size() && blockByFeature_.size() < maxClusteringFeatures;
             ++block) {
            blockByFeature_.insert(blockByFeature_.end(), blocks[block].width, block);
        }
        preprocessor_.columnTransforms.resize(getUsedBlockCount());
    }

    [[nodiscard]] std::size_t getUsedBlockCount() const { return blockByFeature_.back() + 1; }

    [[nodiscard]] PointMatrix transformRows(RowSpan rows) const {
        const ml::FeatureMatrix features = preprocessor_.transform(frame_, rows);
        PointMatrix points{blockByFeature_.size(), std::vector<float>(rows.size() * blockByFeature_.size())};
        for (std::size_t index = 0; index < getUsedBlockCount(); ++index) {
            const ml::FeatureLayout::Block& block = preprocessor_.layout->blocks[index];
            const ml::FeatureMatrix::Column& column = features.columns[index];
            for (std::size_t row = 0; row < rows.size(); ++row) {
                const std::size_t first = row * points.dimension + block.firstFeature;
                if (!block.isOneHot) {
                    points.values[first] = std::clamp(
                        preprocessor_.layout->standardizeValue(block.firstFeature, column.numbers[row]),
                        -3.0F, 3.0F);
                } else if (column.levels[row] < block.width) {
                    points.values[first + column.levels[row]] = 1;
                }
            }
        }
        return points;
    }

    // The one or two columns with the largest sum of squared `loadings`.
    [[nodiscard]] Message describeDominantFeatures(std::span<const float> loadings,
                                                   const workforce::Workforce& workforce) const {
        std::vector<double> weightByBlock(getUsedBlockCount());
        for (std::size_t feature = 0; feature < loadings.size(); ++feature) {
            weightByBlock[blockByFeature_[feature]] += loadings[feature] * loadings[feature];
        }
        RowIndices order = makeRowIndices(weightByBlock.size());
        std::ranges::stable_sort(order, std::greater(), [&](RowIndex block) { return weightByBlock[block]; });
        std::vector names{workforce.features[order[0]].displayName};
        if (order.size() > 1 && 2 * weightByBlock[order[1]] > weightByBlock[order[0]]) {
            names.push_back(workforce.features[order[1]].displayName);
        }
        return Message("Segments", "%1").arg(names);
    }

private:
    const ml::Frame& frame_;
    ml::Preprocessor preprocessor_;
    std::vector<std::size_t> blockByFeature_; // by feature
};

struct ClusteringCandidate {
    ClusterModel clusters;
    double silhouette = 0;
};

// One candidate for each cluster count from minSegmentCount to maxSegmentCount.
std::vector<ClusteringCandidate> fitClusteringCandidates(const PointMatrix& points,
                                                         const SegmentOptions& options,
                                                         const TaskContext& context) {
    std::vector<ClusteringCandidate> candidates(maxSegmentCount - minSegmentCount + 1);
    std::atomic<std::size_t> completedCount = 0;
    parallelFor(candidates.size(), [&](std::size_t index) {
        ClusteringCandidate& candidate = candidates[index];
        candidate.clusters = ClusterModel::fit(points, minSegmentCount + index, minReportedGroupSize,
                                               options.method, deriveSeed(options.seed, index), context);
        candidate.silhouette = candidate.clusters.centers.getPointCount() > 1
                                   ? candidate.clusters.computeSilhouette(points)
                                   : -1;
        context.reportProgress(static_cast<double>(++completedCount) /
                               static_cast<double>(candidates.size()));
    });
    return candidates;
}

std::vector<RowIndices> assignAllEmployees(const workforce::Workforce& workforce,
                                           const ClusteringSpace& space, const ClusterModel& clusters,
                                           const TaskContext& context) {
    const RowSpan latestRows = workforce.latestRows;
    std::vector<std::uint8_t> clusterIndices(latestRows.size());
    parallelForChunks(latestRows.size(), 2'048, [&](std::size_t begin, std::size_t end) {
        context.throwIfCancelled();
        std::ranges::copy(
            clusters.assignClusters(space.transformRows(latestRows.subspan(begin, end - begin))),
            &clusterIndices[begin]);
    });
    std::vector<RowIndices> groups(clusters.centers.getPointCount());
    for (std::size_t employee = 0; employee < latestRows.size(); ++employee) {
        groups[clusterIndices[employee]].push_back(latestRows[employee]);
    }
    return groups;
}

void addSegmentationNotices(Segmentation& result, const workforce::Workforce& workforce,
                            std::size_t usedColumnCount) {
    const Segment& firstSegment = result.segments.front();
    result.summary =
        Message("Segments", "Leaving is commonest in segment 1 (%1), where %2 left, and rarest in "
                            "segment %3, where %4 did.")
            .arg(firstSegment.description)
            .arg(Percent{firstSegment.getLeaverFraction()})
            .arg(result.segments.size())
            .arg(Percent{result.segments.back().getLeaverFraction()});
    if (result.silhouette < minDistinctSilhouette) {
        result.notices.push_back(
            {"overlap", Message("Segments", "These segments shade into each other. Take them as "
                                            "a handy summary, not as kinds of people.")});
    }
    if (result.options.segmentCount > result.segments.size()) {
        result.notices.push_back(
            {"fewer-segments", Message("Segments", "There are fewer segments than you asked "
                                                   "for, because none may have under %1 people.")
                                   .arg(minReportedGroupSize)});
    }
    if (usedColumnCount < workforce.features.size()) {
        result.notices.push_back(
            {"wide", Message("Segments", "Only the first %1 of the %2 columns formed the segments.")
                         .arg(usedColumnCount)
                         .arg(workforce.features.size())});
    }
}

Segmentation clusterEmployees(const workforce::Workforce& workforce, const SegmentOptions& options,
                              const TaskContext& context) {
    RowIndices sample = workforce.latestRows;
    Random(options.seed).shuffle(sample);
    sample.resize(std::min(sample.size(), maxClusteringSampleSize));
    const ClusteringSpace space(workforce.trainingRows.data.frame, sample);
    const PointMatrix points = space.transformRows(sample);

    const std::vector<ClusteringCandidate> candidates =
        fitClusteringCandidates(points, options, context.makeSubtask(0, 0.8));
    const ClusteringCandidate& recommended =
        *std::ranges::max_element(candidates, {}, &ClusteringCandidate::silhouette);
    const ClusteringCandidate& selected =
        options.segmentCount ? candidates.at(*options.segmentCount - minSegmentCount) : recommended;
    if (selected.clusters.centers.getPointCount() < minSegmentCount) {
        throw UserError(Message("Segments",
                                "These people are too few or too alike to make segments of at least %1 "
                                "people each.")
                            .arg(minReportedGroupSize));
    }

    const PrincipalComponents components(points);
    Segmentation result{options,
                        recommended.clusters.centers.getPointCount(),
                        selected.silhouette,
                        {},
                        {space.describeDominantFeatures(components.loadings[0], workforce),
                         components.explainedVarianceRatios[0]},
                        {space.describeDominantFeatures(components.loadings[1], workforce),
                         components.explainedVarianceRatios[1]}};
    const std::vector<RowIndices> groups = assignAllEmployees(workforce, space, selected.clusters, context);
    const std::vector<Message> descriptions = describeSegments(workforce, groups, context);
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const auto leaverCount =
            std::ranges::count(gatherRows(workforce.trainingRows.data.labels, groups[group]), Label{1});
        result.segments.push_back(
            {descriptions[group], groups[group].size(), static_cast<std::size_t>(leaverCount)});
    }
    const std::vector<std::uint8_t> clusterIndices = selected.clusters.assignClusters(points);
    for (std::size_t point = 0; point < std::min(points.getPointCount(), maxPlottedPoints); ++point) {
        result.segments[clusterIndices[point]].xCoordinates.push_back(components.scores[0][point]);
        result.segments[clusterIndices[point]].yCoordinates.push_back(components.scores[1][point]);
    }
    std::ranges::stable_sort(result.segments, std::greater(), &Segment::getLeaverFraction);
    addSegmentationNotices(result, workforce, space.getUsedBlockCount());
    return result;
}

// A leaver's pay is that of their last year, so it would form segments of old rows. Returns the removed
// names.
std::vector<Message> removePayColumns(workforce::Workforce& records, const workforce::Workforce& workforce) {
    std::vector<Message> names;
    for (const workforce::PayScale& scale : workforce.forecast->payScales) {
        const auto feature =
            std::ranges::find(records.features, workforce.features[scale.featureIndex].columnId,
                              &workforce::FeatureSpec::columnId);
        names.push_back(feature->displayName);
        auto& columns = records.trainingRows.data.frame.columns;
        columns.erase(columns.begin() + (feature - records.features.begin()));
        records.features.erase(feature);
    }
    return names;
}

} // namespace

Segmentation findSegments(const workforce::Workforce& workforce, const SegmentOptions& options,
                          const TaskContext& context) {
    if (!workforce.forecast) {
        return clusterEmployees(workforce, options, context);
    }
    workforce::Workforce records = workforce.getRecords();
    const std::vector<Message> payNames = removePayColumns(records, workforce);
    const Message payNote =
        Message("Segments",
                "Not used for the segments, because leavers’ amounts are those of earlier years: %1.")
            .arg(payNames);
    if (records.features.empty()) {
        throw UserError(payNote);
    }
    Segmentation result = clusterEmployees(records, options, context);
    result.notices.push_back(
        {"not-a-rate",
         Message("Segments", "The shares count everyone in the file who has left, for any reason "
                             "and in any year. They are neither yearly rates nor forecasts.")});
    if (!payNames.empty()) {
        result.notices.push_back({"pay-omitted", payNote});
    }
    return result;
}

} // namespace attrition::analysis
