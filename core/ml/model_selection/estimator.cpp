#include "core/ml/model_selection/estimator.h"

#include "core/ml/model_selection/class_count_error.h"

#include <algorithm>
#include <array>

namespace attrition::ml {

Estimator::Estimator(const TrainedModel& model) {
    if (model.learner != nullptr) {
        components_.push_back({model.learner, model.params});
    }
    for (const auto& [member, weight] : model.members) {
        components_.push_back({member->learner, member->params, member->calibrator, weight});
    }
}

Estimator::ScoreFunction Estimator::fit(const PreparedFold& fold, const TaskContext& context) const {
    context.throwIfCancelled();
    std::vector<std::shared_ptr<const Model>> models;
    models.reserve(components_.size());
    for (const Component& component : components_) {
        models.push_back(
            component.learner->fit(fold.train, component.params, {fold.seed, context.withoutProgress()})
                .model);
    }
    return
        [components = components_, models, context = context.withoutProgress()](const FeatureMatrix& rows) {
            Scores blended(rows.rowCount, 0);
            for (std::size_t index = 0; index < components.size(); ++index) {
                Scores scores = models[index]->predictScores(rows, context);
                // Non-finite scores of a diverged fit become ties, so it is evaluated as uninformative.
                std::ranges::replace_if(scores, [](float score) { return !std::isfinite(score); }, 0.0F);
                if (components.size() == 1) {
                    return scores;
                }
                addToBlend(blended, scores, components[index].calibrator, components[index].weight);
            }
            return blended;
        };
}

double Estimator::estimateCost(const ProblemShape& shape) const {
    double sum = 0;
    for (const Component& component : components_) {
        sum += component.learner->estimateCost({&component.params, 1}, shape);
    }
    return sum;
}

bool hasBothClasses(const LabeledFrame& data, RowSpan rows) {
    return std::ranges::any_of(rows, [&](RowIndex row) { return data.labels[row] != data.labels[rows[0]]; });
}

std::vector<FoldRows> makeStratifiedFolds(const LabeledFrame& data, RowSpan rows, std::size_t foldCount,
                                          Seed seed) {
    constexpr std::size_t minFoldCount = 2;
    const auto [negativeCount, positiveCount] = countGroupsByClass(data, rows);
    const std::size_t minorityCount = std::min(negativeCount, positiveCount);
    foldCount = std::clamp(minorityCount, minFoldCount, foldCount);
    std::vector<FoldRows> splits;
    for (RowIndices& heldOut :
         partitionStratified(data, rows, std::vector(foldCount, 1 / static_cast<double>(foldCount)), seed)) {
        FoldRows split{{}, std::move(heldOut)};
        std::ranges::set_difference(rows, split.heldOut, std::back_inserter(split.training));
        if (!split.heldOut.empty() && hasBothClasses(data, split.training)) {
            splits.push_back(std::move(split));
        }
    }
    if (splits.empty()) {
        throw ClassCountError(ClassCountError::Check::StratifiedFolds, positiveCount <= negativeCount ? 1 : 0,
                              minorityCount, minFoldCount);
    }
    return splits;
}

RowIndices sampleGroups(const LabeledFrame& data, RowSpan rows, std::size_t count, Seed seed) {
    for (; count < rows.size(); count = 2 * count + 1) {
        const double fraction = static_cast<double>(count + 1) / static_cast<double>(rows.size() + 2);
        RowIndices sample = partitionStratified(data, rows, std::array{fraction, 1 - fraction}, seed).front();
        if (hasBothClasses(data, sample)) {
            return sample;
        }
    }
    return {rows.begin(), rows.end()};
}

std::size_t computeMinSampleSize(const LabeledFrame& data, RowSpan rows, std::size_t groupsPerClass) {
    const std::size_t minorityCount = std::ranges::min(countGroupsByClass(data, rows));
    return minorityCount <= groupsPerClass ? rows.size() : rows.size() * groupsPerClass / minorityCount;
}

std::size_t findMaxRowsWithinBudget(std::size_t minRows, std::size_t maxRows, double budget,
                                    const std::function<double(std::size_t)>& estimateCost) {
    std::size_t rowCount = maxRows;
    while (rowCount > minRows && estimateCost(rowCount) > budget) {
        rowCount = std::max(minRows, rowCount * 4 / 5);
    }
    return rowCount;
}

Experiment selectExperimentRows(const Experiment& experiment, RowSpan rows) {
    const LabeledFrame& data = *experiment.data;
    auto subset = std::make_shared<LabeledFrame>(LabeledFrame{
        data.frame.selectRows(rows), gatherRows(data.labels, rows), gatherRows(data.groups, rows)});
    std::vector<std::uint32_t> groups = subset->groups;
    std::ranges::sort(groups);
    groups.erase(std::ranges::unique(groups).begin(), groups.end());
    for (std::uint32_t& group : subset->groups) {
        group = static_cast<std::uint32_t>(std::ranges::lower_bound(groups, group) - groups.begin());
    }
    return {subset, {}, experiment.imputation, experiment.seed};
}

Experiment selectExperimentColumns(const Experiment& experiment, const ColumnSet& columns) {
    const LabeledFrame& data = *experiment.data;
    return {std::make_shared<LabeledFrame>(LabeledFrame{
                {data.frame.rowCount, gatherRows(data.frame.columns, columns)}, data.labels, data.groups}),
            {},
            experiment.imputation,
            experiment.seed};
}

ProblemShape makeProblemShape(const FeatureLayout& layout, std::size_t rowCount) {
    return {rowCount, rowCount / 4, layout.blocks.size(), layout.getFeatureCount()};
}

ProblemShape scaleToBlockCount(ProblemShape shape, std::size_t blockCount) {
    shape.featureCount = shape.featureCount * blockCount / shape.blockCount;
    shape.blockCount = blockCount;
    return shape;
}

std::shared_ptr<const FeatureLayout> inferFeatureLayout(const Experiment& experiment) {
    constexpr std::size_t sampleSize = 5'000;
    const LabeledFrame& data = *experiment.data;
    return Preprocessor::fit(
               data.frame,
               sampleGroups(data, makeRowIndices(data.frame.rowCount), sampleSize, experiment.seed),
               experiment.imputation)
        .layout;
}

} // namespace attrition::ml
