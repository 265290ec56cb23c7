// k-nearest neighbours, as scikit-learn's KNeighborsClassifier. The model is the training rows themselves.

#include "core/ml/learners/knn/neighbor_search.h"

#include <cmath>

namespace attrition::ml {

namespace {

constexpr int maxNeighbors = 10'000;
// A higher power of a difference would soon leave the range of a float.
constexpr int maxMinkowskiPower = 16;

NeighborMetric parseNeighborMetric(const Params& params) {
    using enum NeighborMetric::Kind;
    static const std::map<std::string, NeighborMetric> metricsByName{{"euclidean", {Minkowski, 2}},
                                                                     {"manhattan", {Minkowski, 1}},
                                                                     {"chebyshev", {Chebyshev}},
                                                                     {"cosine", {Cosine}},
                                                                     {"hamming", {Hamming}}};
    return params.hasKeyword("metric", "minkowski") ? NeighborMetric{Minkowski, params.getReal("p")}
                                                    : metricsByName.at(params.getKeyword("metric"));
}

NeighborVote parseNeighborVote(const Params& params) {
    return {static_cast<std::size_t>(params.getInteger("n_neighbors")),
            params.hasKeyword("weights", "distance")};
}

class KnnModel final : public Model {
public:
    KnnModel(NeighborSearch search, NeighborVote vote) : search_(std::move(search)), vote_(vote) {}

    [[nodiscard]] Scores predictScores(const FeatureMatrix& rows, const TaskContext& context) const override {
        return std::move(search_.computeVotes(rows, {&vote_, 1}, context).front());
    }

    [[nodiscard]] SerializedModel serialize() const override {
        SerializedModel serialized;
        writeFeatureMatrix(serialized, search_.getRows().features);
        serialized.setArray("negatives", search_.getRows().negativeCounts);
        serialized.setArray("positives", search_.getRows().positiveCounts);
        serialized.setScalar("metric", static_cast<int>(search_.getMetric().kind));
        serialized.setScalar("p", search_.getMetric().power);
        serialized.setScalar("n_neighbors", static_cast<double>(vote_.neighborCount));
        serialized.setScalar("by_distance", vote_.isDistanceWeighted ? 1 : 0);
        return serialized;
    }

private:
    NeighborSearch search_;
    NeighborVote vote_;
};

CountedRows readCountedRows(const SerializedModel& serialized, const FeatureLayout& layout) {
    CountedRows rows{.features = readFeatureMatrix(serialized, layout)};
    rows.negativeCounts = serialized.getArray<std::int32_t>("negatives", rows.features.rowCount);
    rows.positiveCounts = serialized.getArray<std::int32_t>("positives", rows.features.rowCount);
    bool isValid = rows.features.rowCount > 0;
    for (std::size_t row = 0; row < rows.features.rowCount; ++row) {
        const auto [minCount, maxCount] = std::minmax(rows.negativeCounts[row], rows.positiveCounts[row]);
        isValid = isValid && minCount >= 0 && maxCount > 0;
    }
    if (!isValid) {
        throwCorruptModel();
    }
    return rows;
}

std::vector<ParamSpec> makeKnnParamSpecs() {
    return {{.name = "n_neighbors",
             .defaultValue = 5,
             .help = Message("Params", "How many of the most similar rows are looked at. More gives steadier "
                                       "but less specific answers."),
             .integerRange = {1, maxNeighbors}},
            {.name = "weights",
             .defaultValue = "uniform",
             .help = Message("Params", "With “uniform”, all the similar rows count equally. With “distance”, "
                                       "the more similar count for more."),
             .keywords = {"uniform", "distance"}},
            {.name = "metric",
             .defaultValue = "minkowski",
             .help = Message(
                 "Params", "How the difference between two rows is measured: in a straight line (euclidean), "
                           "as the sum of the gaps (manhattan), as set by p (minkowski), by the largest gap "
                           "(chebyshev), by direction (cosine) or by how many values differ (hamming)."),
             .keywords = {"euclidean", "manhattan", "minkowski", "chebyshev", "cosine", "hamming"}},
            {.name = "p",
             .defaultValue = 2.0,
             .help = Message("Params", "For “minkowski” only: 1 is the same as manhattan and 2 as euclidean. "
                                       "Higher values stress the largest gaps."),
             .realRange = {1, maxMinkowskiPower}}};
}

LearnerInfo makeKnnInfo() {
    GridAxis neighborAxis{.name = "n_neighbors"};
    for (std::int64_t k = 1; k <= 50; ++k) {
        neighborAxis.values.emplace_back(k);
    }
    const Grid grid{{"metric", {"euclidean", "manhattan"}}, neighborAxis};
    return {.id = "knn",
            .name = Message("Models", "k-nearest neighbours"),
            .summary = Message("Models",
                               "Finds the most similar rows on file and counts how many had each outcome."),
            .scale = ScoreScale::Probability,
            .params = makeKnnParamSpecs(),
            .fullGrid = grid,
            .reducedGrids = {grid},
            .familyParamNames = {"n_neighbors", "weights"}};
}

class KnnLearner final : public Learner {
public:
    KnnLearner() : Learner(makeKnnInfo()) {}

    [[nodiscard]] FitResult fit(const TrainingSet& train, const Params& params,
                                const FitContext& context) const override {
        const RowSample sample(train, maxPairwiseRows, context.seed);
        NeighborSearch search(countDistinctRows(sample.getTrainingSet()), parseNeighborMetric(params),
                              context.taskContext);
        return {std::make_shared<KnnModel>(std::move(search), parseNeighborVote(params)),
                sample.getNotices()};
    }

    [[nodiscard]] std::vector<Scores> scoreFamily(const TrainingSet& train, const FeatureMatrix& heldOut,
                                                  std::span<const Params> family,
                                                  const FitContext& context) const override {
        const RowSample sample(train, maxPairwiseRows, context.seed);
        std::vector<NeighborVote> votes(family.size());
        std::ranges::transform(family, votes.begin(), parseNeighborVote);
        return NeighborSearch(countDistinctRows(sample.getTrainingSet()), parseNeighborMetric(family.front()),
                              context.taskContext)
            .computeVotes(heldOut, votes, context.taskContext);
    }

    [[nodiscard]] bool canRefitOnDemand(const Params& /*params*/) const override { return true; }

    [[nodiscard]] double estimateCost(std::span<const Params> family,
                                      const ProblemShape& shape) const override {
        const auto rowCount = static_cast<double>(std::min(shape.rowCount, maxPairwiseRows));
        const auto blockCount = static_cast<double>(shape.blockCount);
        const NeighborMetric metric = parseNeighborMetric(family.front());
        double maxNeighborCount = 0;
        double totalNeighborCount = 0;
        for (const Params& params : family) {
            const double neighborCount = std::min(params.getReal("n_neighbors"), rowCount);
            maxNeighborCount = std::max(maxNeighborCount, neighborCount);
            totalNeighborCount += neighborCount;
        }
        const bool usesBoxes = NeighborIndex::usesBoundingBoxes(static_cast<std::size_t>(rowCount),
                                                                shape.blockCount, metric.getDistanceRule(),
                                                                metric.kind == NeighborMetric::Kind::Cosine);
        // Wide rows no longer fit in the cache.
        const double termCost = metric.getDistanceRule().kind == kernels::DistanceMetric::Kind::Minkowski
                                    ? 0.8
                                    : 0.04 + blockCount / 25'000;
        const double searchCost = usesBoxes
                                      ? std::sqrt(rowCount) * blockCount * (1.6 + 0.11 * maxNeighborCount)
                                      : rowCount * (0.1 + termCost * blockCount) + 40 * maxNeighborCount;
        const double indexingCost =
            5 * static_cast<double>(shape.rowCount) + rowCount * (6 * blockCount + (usesBoxes ? 200 : 0));
        return indexingCost +
               static_cast<double>(shape.validationRowCount) * (searchCost + 1.5 * totalNeighborCount);
    }

    [[nodiscard]] std::shared_ptr<const Model> loadModel(const SerializedModel& serialized,
                                                         const FeatureLayout& layout) const override {
        const int kind =
            readBoundedInteger(serialized, "metric", 0, static_cast<int>(NeighborMetric::Kind::Hamming));
        const double power = requireInRange(serialized.getScalar("p"), 1, maxMinkowskiPower);
        const NeighborVote vote{
            static_cast<std::size_t>(readBoundedInteger(serialized, "n_neighbors", 1, maxNeighbors)),
            readBoundedInteger(serialized, "by_distance", 0, 1) == 1};
        return std::make_shared<KnnModel>(NeighborSearch(readCountedRows(serialized, layout),
                                                         {static_cast<NeighborMetric::Kind>(kind), power},
                                                         {}),
                                          vote);
    }
};

} // namespace

const Learner& getKnnLearner() {
    static const KnnLearner learner;
    return learner;
}

} // namespace attrition::ml
