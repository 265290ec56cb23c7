#include "core/ml/model_selection/fold_provider.h"

#include "core/ml/model/finite_values.h"

#include <array>
#include <cmath>

namespace attrition::ml {
namespace {

constexpr std::size_t maxSearchRows = 25'000;
constexpr std::size_t maxCachedFoldCells = 60'000'000; // over all folds; about 4 bytes each

RowIndices sampleSearchRows(const Experiment& experiment, RowIndices rows) {
    if (rows.size() <= maxSearchRows) {
        return rows;
    }
    const double fraction = static_cast<double>(maxSearchRows) / static_cast<double>(rows.size());
    RowIndices sample =
        partitionStratified(*experiment.data, rows, std::array{fraction, 1 - fraction}, experiment.seed)
            .front();
    // If the sample would have too few rows of the minority class, all rows are used.
    const auto positiveCount =
        static_cast<std::size_t>(std::ranges::count(gatherRows(experiment.data->labels, sample), Label{1}));
    return std::min(positiveCount, sample.size() - positiveCount) < 20 ? rows : sample;
}

} // namespace

PreparedFold::PreparedFold(const Experiment& experiment, RowSpan trainingRows, RowIndices heldOutRows,
                           Seed seed)
    : preprocessor(Preprocessor::fit(experiment.data->frame, trainingRows, experiment.imputation)),
      train{preprocessor.transform(experiment.data->frame, trainingRows),
            gatherRows(experiment.data->labels, trainingRows)},
      heldOutRows(std::move(heldOutRows)),
      heldOut{preprocessor.transform(experiment.data->frame, this->heldOutRows),
              gatherRows(experiment.data->labels, this->heldOutRows)},
      seed(seed) {}

FoldFit::FoldFit(const Learner& learner, const Params& params, const PreparedFold& fold,
                 const TaskContext& context)
    : fit(learner.fit(fold.train, params, {fold.seed, context.withoutProgress()})),
      scores(fit.model->predictScores(fold.heldOut.features, context.withoutProgress())) {
    if (!areAllFinite(scores)) {
        throw UserError(
            Message("Search", "Training ran away and gave no usable scores. Try gentler settings, such as a "
                              "smaller learning rate."));
    }
}

FoldProvider::FoldProvider(const Experiment& experiment)
    : experiment_(experiment), trainingRowCount_(experiment.split.getTrainingRows().size()),
      isCacheEnabled_(trainingRowCount_ * experiment.data->frame.columns.size() * (getFoldCount() + 1) <=
                      maxCachedFoldCells),
      cache_(2 * (getFoldCount() + 1)) {}

std::shared_ptr<const PreparedFold> FoldProvider::getFold(FoldIndex fold, bool isSampled) {
    isSampled = isSampled && trainingRowCount_ > maxSearchRows;
    if (!isCacheEnabled_ && !isSampled) {
        return prepareFold(fold, isSampled);
    }
    CacheEntry& entry = cache_[2 * (fold + 1) + (isSampled ? 1 : 0)];
    std::call_once(entry.prepared, [&] { entry.fold = prepareFold(fold, isSampled); });
    return entry.fold;
}

ProblemShape FoldProvider::getProblemShape(bool isSampled) {
    const auto fold = getFold(0, true);
    const FeatureLayout& layout = *fold->preprocessor.layout;
    const std::size_t heldOutCount = trainingRowCount_ / getFoldCount();
    return {isSampled ? fold->train.getRowCount() : trainingRowCount_ - heldOutCount,
            isSampled ? fold->heldOut.getRowCount() : heldOutCount, layout.blocks.size(),
            layout.getFeatureCount()};
}

std::shared_ptr<const PreparedFold> FoldProvider::prepareFold(FoldIndex fold, bool isSampled) const {
    RowIndices training = experiment_.split.getTrainingRowsExcluding(fold);
    RowIndices heldOut = experiment_.split.getFoldRows(fold);
    if (isSampled) {
        training = sampleSearchRows(experiment_, std::move(training));
        heldOut = sampleSearchRows(experiment_, std::move(heldOut));
    }
    return std::make_shared<PreparedFold>(experiment_, training, std::move(heldOut),
                                          deriveSeed(experiment_.seed, 100 + fold));
}

} // namespace attrition::ml
