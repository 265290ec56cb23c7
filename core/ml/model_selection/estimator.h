#pragma once

// Shared by the analyses that refit a trained model on other rows or columns.

#include "core/ml/model_selection/fold_provider.h"

namespace attrition::ml {

using ColumnSet = std::vector<std::uint32_t>; // columns of a frame, in ascending order

// A model's settings without its fit: one learner, or a blend's members with their weights.
class Estimator {
public:
    explicit Estimator(const TrainedModel& model);
    Estimator(const Learner& learner, Params params) : components_{{&learner, std::move(params)}} {}

    using ScoreFunction = std::function<Scores(const FeatureMatrix&)>;
    // The returned function scores rows encoded by the fold's preprocessor.
    [[nodiscard]] ScoreFunction fit(const PreparedFold& fold, const TaskContext& context) const;
    [[nodiscard]] Scores fitAndScore(const PreparedFold& fold, const TaskContext& context) const {
        return fit(fold, context)(fold.heldOut.features);
    }

    [[nodiscard]] double estimateCost(const ProblemShape& shape) const;

private:
    struct Component {
        const Learner* learner = nullptr;
        Params params;
        Calibrator calibrator;
        double weight = 1;
    };
    std::vector<Component> components_;
};

// One fit's rows. No group is in both.
struct FoldRows {
    RowIndices training;
    RowIndices heldOut;
};

// Stratified folds over the ascending `rows`: `foldCount`, or the minority class's group count if smaller.
// Throws a ClassCountError if no fold has both classes in its training rows.
std::vector<FoldRows> makeStratifiedFolds(const LabeledFrame& data, RowSpan rows, std::size_t foldCount,
                                          Seed seed);

// About `count` of `rows`, in whole groups and stratified. Deterministic for a given `seed`.
RowIndices sampleGroups(const LabeledFrame& data, RowSpan rows, std::size_t count, Seed seed);

// The smallest sample size of `rows` that contains `groupsPerClass` groups of each class.
std::size_t computeMinSampleSize(const LabeledFrame& data, RowSpan rows, std::size_t groupsPerClass);

// The largest row count in [minRows, maxRows] whose estimated cost is within `budget`.
std::size_t findMaxRowsWithinBudget(std::size_t minRows, std::size_t maxRows, double budget,
                                    const std::function<double(std::size_t)>& estimateCost);

// Copies with only these rows or columns, and no split.
Experiment selectExperimentRows(const Experiment& experiment, RowSpan rows);
Experiment selectExperimentColumns(const Experiment& experiment, const ColumnSet& columns);

// The shape of a fit on `rowCount` rows that holds out a quarter as many.
ProblemShape makeProblemShape(const FeatureLayout& layout, std::size_t rowCount);
ProblemShape scaleToBlockCount(ProblemShape shape, std::size_t blockCount);
std::shared_ptr<const FeatureLayout> inferFeatureLayout(const Experiment& experiment);

// Whether both classes occur in `rows`.
bool hasBothClasses(const LabeledFrame& data, RowSpan rows);

} // namespace attrition::ml
