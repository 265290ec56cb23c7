#include "core/evaluation/validation.h"

#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "core/base/parallel.h"
#include "core/evaluation/validation_plan.h"
#include "core/ml/metrics/confusion_matrix.h"
#include "core/ml/model_selection/auc_accumulator.h"
#include "core/ml/model_selection/progress_aggregator.h"
#include "core/risk/scoring/risk_band.h"

#include <algorithm>

namespace attrition::evaluation {
namespace {

// Accumulates one model's metrics over its held-out rows.
struct ValidationAccumulator {
    study::ModelPtr model;
    ml::AucAccumulator aucAccumulator;
    ml::ConfusionMatrix counts;

    void add(const ml::LabeledFrame& data, RowSpan rows, const ml::Scores& scores, bool flagsTopDecile) {
        aucAccumulator.addFold(rows, scores);
        const std::vector<float> risks = model->calibrator.predictProbabilities(scores);
        const ml::ConfusionMatrix splitCounts = ml::ConfusionMatrix::fromProbabilities(
            risks, gatherRows(data.labels, rows),
            flagsTopDecile ? risk::findTopDecileCutoff(risks) : study::defaultClassificationCutoff);
        counts = {counts.tp + splitCounts.tp, counts.fp + splitCounts.fp, counts.fn + splitCounts.fn,
                  counts.tn + splitCounts.tn};
    }
};

struct ScoredSplit {
    RowIndices rows;
    std::vector<ml::Scores> scores; // parallel to TrainingResult::models, followed by the blend

    void append(const ScoredSplit& other) {
        rows.append_range(other.rows);
        for (std::size_t model = 0; model < scores.size(); ++model) {
            scores[model].append_range(other.scores[model]);
        }
    }
};

ScoredSplit scoreValidationSplit(const study::TrainingResult& results, const ml::FoldRows& split, Seed seed,
                                 const TaskContext& context) {
    const ml::PreparedFold fold(results.experiment, split.training, split.heldOut, seed);
    ScoredSplit scored{split.heldOut, std::vector<ml::Scores>(results.models.size())};
    ml::ProgressAggregator progress(context, results.models.size());
    parallelFor(results.models.size(), [&](std::size_t model) {
        scored.scores[model] = ml::Estimator(*results.models[model]).fitAndScore(fold, context);
        progress.makeTaskContext(model).reportProgress(1);
    });
    if (results.blend) {
        ml::Scores blended(split.heldOut.size(), 0);
        for (const auto& [member, weight] : results.blend->members) {
            const auto memberIndex = std::ranges::find(results.models, member) - results.models.begin();
            ml::addToBlend(blended, scored.scores.at(memberIndex), member->calibrator, weight);
        }
        scored.scores.push_back(std::move(blended));
    }
    return scored;
}

std::vector<ScoredSplit> scoreValidationBatch(const study::TrainingResult& results,
                                              std::span<const ml::FoldRows> splits, Seed seed,
                                              const TaskContext& context) {
    std::vector<ScoredSplit> scored(splits.size());
    ml::ProgressAggregator progress(context, splits.size());
    parallelFor(splits.size(), [&](std::size_t split) {
        scored[split] = scoreValidationSplit(results, splits[split], deriveSeed(seed, split),
                                             progress.makeTaskContext(split));
    });
    return scored;
}

double estimateTotalFitCost(const study::TrainingResult& results) {
    const ml::ProblemShape shape =
        ml::makeProblemShape(*ml::inferFeatureLayout(results.experiment),
                             std::min(results.experiment.data->frame.rowCount, maxValidationRows));
    double cost = 0;
    for (const study::ModelPtr& model : results.models) {
        cost += ml::Estimator(*model).estimateCost(shape);
    }
    return cost;
}

} // namespace

std::span<const ValidationSchemeInfo> getValidationSchemes() {
    using enum study::ValidationScheme;
    static const std::vector<ValidationSchemeInfo> schemes{
        {None, "none", Message("Validation", "No further check"),
         Message("Validation", "Cross-validation and the test part are enough for most tables.")},
        {Holdout, "holdout", Message("Validation", "Plain holdout"),
         Message("Validation", "One more random split into people to train on and people to test on.")},
        {RepeatedKFold, "repeated", Message("Validation", "Repeated k-fold"),
         Message("Validation", "Cross-validation several times over, for a steadier figure.")},
        {LeaveOneOut, "leave-one-out", Message("Validation", "Leave-one-out"),
         Message("Validation", "Each person is held out alone. For small tables, and slow.")},
        {Bootstrap, "bootstrap", Message("Validation", "Out-of-bag bootstrap"),
         Message("Validation",
                 "Trains on random draws of people and tests on those not drawn. It errs low.")},
        {LatestPeriod, "latest-period", Message("Validation", "Latest period"),
         Message("Validation", "Learns from the past and is tested on the latest records or hires.")},
    };
    return schemes;
}

const ValidationSchemeInfo& getValidationSchemeInfo(study::ValidationScheme scheme) {
    return getValidationSchemes()[static_cast<std::size_t>(scheme)];
}

ValidationResult runValidation(const study::Study& study, const study::TrainingResult& results,
                               const TaskContext& context) {
    const ml::LabeledFrame& data = *results.experiment.data;
    const ValidationPlan plan = planValidation(study, estimateTotalFitCost(results));
    ValidationResult validation{study.training.validation,     0, plan.description, {}, plan.notices,
                                study.getForecast() != nullptr};

    std::vector<ValidationAccumulator> accumulators;
    accumulators.reserve(results.models.size() + 1);
    for (const study::ModelPtr& model : results.models) {
        accumulators.push_back({model, ml::AucAccumulator(data)});
    }
    if (results.blend) {
        accumulators.push_back({results.blend, ml::AucAccumulator(data)});
    }
    ml::ProgressAggregator progress(context, plan.batchCount);
    for (std::size_t batch = 0; batch < plan.batchCount; ++batch) {
        std::vector<ScoredSplit> splits =
            scoreValidationBatch(results, plan.makeSplits(batch), deriveSeed(study.training.seed, batch),
                                 progress.makeTaskContext(batch));
        validation.fitCount += splits.size();
        for (; plan.isPooled && splits.size() > 1; splits.pop_back()) {
            splits.front().append(splits.back());
        }
        for (const ScoredSplit& split : splits) {
            for (std::size_t model = 0; model < accumulators.size(); ++model) {
                accumulators[model].add(data, split.rows, split.scores[model], validation.flagsTopDecile);
            }
        }
    }
    for (const auto& [model, aucAccumulator, counts] : accumulators) {
        validation.models.push_back(
            {model->id, model->name, aucAccumulator.getMeanAuc(),
             ml::computeLogitInterval(aucAccumulator.getMeanAuc(), aucAccumulator.getStandardError()),
             counts.getAccuracy(), counts.getF1Score()});
    }
    // A forecast is validated on exits that came after the selection's.
    if (const study::AppliedFeatureSelection* selection = study::findAppliedSelection(study);
        selection != nullptr && !(study.getForecast() != nullptr && selection->backtestDate &&
                                  selection->backtestDate <= study.getForecast()->period.getBacktestDate())) {
        validation.notices.push_back(
            {"validation-after-choice",
             Message("Validation",
                     "Most of these people had a say in choosing the columns, so these figures flatter."),
             Notice::Level::Warning});
    }
    return validation;
}

} // namespace attrition::evaluation
