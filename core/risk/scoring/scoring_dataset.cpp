#include "core/risk/scoring/scoring_dataset.h"

#include "core/base/parallel.h"
#include "core/risk/scoring/refit.h"

#include <algorithm>

namespace attrition::risk {

std::vector<ml::FoldIndex> getEmployeeFolds(const workforce::Workforce& workforce, const ml::Split& split) {
    std::vector<ml::FoldIndex> folds(workforce.getEmployeeCount(), ml::testFold);
    for (std::size_t row = 0; row < split.foldByRow.size(); ++row) {
        if (split.foldByRow[row] >= 0) {
            folds[toIndex(workforce.trainingRows.employeeIds[row])] = split.foldByRow[row];
        }
    }
    return folds;
}

std::map<ml::FoldIndex, RowIndices> ScoringDataset::groupPositionsByFold(RowSpan rows) const {
    std::map<ml::FoldIndex, RowIndices> positions;
    for (RowIndex position = 0; position < rows.size(); ++position) {
        positions[folds[rows[position]]].push_back(position);
    }
    return positions;
}

ScoringDataset makeScoringDataset(workforce::ScoringRows rows, const workforce::Workforce& workforce,
                                  const ml::Split& split) {
    const std::vector<ml::FoldIndex> employeeFolds = getEmployeeFolds(workforce, split);
    ScoringDataset scoringData{std::move(rows.frame), {}};
    for (const std::optional<workforce::EmployeeId> id : rows.employeeIds) {
        scoringData.folds.push_back(id ? employeeFolds[toIndex(*id)] : ml::testFold);
    }
    return scoringData;
}

std::vector<float> predictCurrentRisks(const study::Study& study, const ml::TrainedModel& model,
                                       const TaskContext& context) {
    if (study.getForecast() != nullptr) {
        return getRefit(study, model, context)->currentRisks;
    }
    const workforce::Workforce& workforce = *study.workforce;
    const ml::Experiment& experiment = study.results->experiment;
    const RowIndices rows = workforce.getCurrentEmployeeRows();
    std::vector<float> risks = model.calibrator.predictProbabilities(gatherRows(model.heldOutScores, rows));

    // A split column can assign an employee's latest row to the test set although the final fit was trained
    // on their earlier rows. Those employees are rescored out of fold.
    const std::vector<ml::FoldIndex> employeeFolds = getEmployeeFolds(workforce, experiment.split);
    RowIndices positions;
    ScoringDataset rescored;
    for (RowIndex position = 0; position < rows.size(); ++position) {
        const ml::FoldIndex fold = employeeFolds[toIndex(workforce.trainingRows.employeeIds[rows[position]])];
        if (fold != experiment.split.foldByRow[rows[position]]) {
            positions.push_back(position);
            rescored.folds.push_back(fold);
        }
    }
    rescored.frame = workforce.trainingRows.data.frame.selectRows(gatherRows(rows, positions));
    const std::vector<float> outOfFoldRisks = predictRisks(model, experiment, rescored, context);
    for (std::size_t index = 0; index < positions.size(); ++index) {
        risks[positions[index]] = outOfFoldRisks[index];
    }
    return risks;
}

std::vector<float> predictRisks(const ml::TrainedModel& model, const ml::Experiment& experiment,
                                const ScoringDataset& scoringData, const TaskContext& context) {
    constexpr std::size_t rowsPerTask = 4096;
    std::vector<float> risks(scoringData.size());
    std::size_t completedCount = 0;
    for (const auto& foldRows : scoringData.groupPositionsByFold(makeRowIndices(scoringData.size()))) {
        const ml::Scorer scorer =
            ml::Scorer::create(model, experiment, foldRows.first, context.withoutProgress());
        const RowSpan rows = foldRows.second;
        parallelForChunks(rows.size(), rowsPerTask, [&](std::size_t begin, std::size_t end) {
            context.throwIfCancelled();
            const ml::Scores scores =
                scorer.score(scoringData.frame, rows.subspan(begin, end - begin), context.withoutProgress());
            for (std::size_t i = begin; i < end; ++i) {
                risks[rows[i]] = model.calibrator.predictProbability(scores[i - begin]);
            }
        });
        completedCount += rows.size();
        context.reportProgress(static_cast<double>(completedCount) / static_cast<double>(scoringData.size()));
    }
    return risks;
}

double estimateScoringCost(const ml::TrainedModel& model, const ml::Experiment& experiment) {
    if (model.learner == nullptr) {
        double total = 0;
        for (const ml::TrainedModel::Member& member : model.members) {
            total += estimateScoringCost(*member.model, experiment);
        }
        return total;
    }
    constexpr std::size_t probeRowCount = 1000;
    constexpr double encodingCostPerColumn = 5;
    const ml::FeatureLayout& layout = *model.finalPipeline.preprocessor.layout;
    const std::size_t trainingRowCount = experiment.split.getTrainingRows().size();
    const auto estimateCost = [&](std::size_t heldOutCount) {
        const ml::ProblemShape shape{trainingRowCount, heldOutCount, layout.blocks.size(),
                                     layout.getFeatureCount()};
        return model.learner->estimateCost(std::span(&model.params, 1), shape);
    };
    return std::max(0.0, estimateCost(probeRowCount) - estimateCost(0)) / probeRowCount +
           encodingCostPerColumn * static_cast<double>(layout.blocks.size());
}

} // namespace attrition::risk
