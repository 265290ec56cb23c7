#pragma once

// Rows to score, each with the fold whose fit may score it: no employee is scored by a fit that was trained
// on them. All risks are computed here, so the risk list, the what-if form and a scored file agree.

#include "core/study/study.h"

#include <map>
#include <vector>

namespace attrition::risk {

struct ScoringDataset {
    ml::Frame frame;
    std::vector<ml::FoldIndex> folds; // per row, the employee's fold; ml::testFold if in no training fold

    [[nodiscard]] std::size_t size() const { return frame.rowCount; }
    [[nodiscard]] ScoringDataset selectRows(RowSpan rows) const {
        return {frame.selectRows(rows), gatherRows(folds, rows)};
    }

    // Returns positions in `rows`, grouped by fold.
    [[nodiscard]] std::map<ml::FoldIndex, RowIndices> groupPositionsByFold(RowSpan rows) const;
};

// Indexed by employee ID; ml::testFold for an employee who is in no training fold.
std::vector<ml::FoldIndex> getEmployeeFolds(const workforce::Workforce& workforce, const ml::Split& split);

// Assigns each row its employee's fold. An employee with any row in the training set gets that row's fold,
// even if a split column assigns their other rows to the test set.
ScoringDataset makeScoringDataset(workforce::ScoringRows rows, const workforce::Workforce& workforce,
                                  const ml::Split& split);

// The calibrated risks of study.workforce->getCurrentEmployees(). It reuses stored scores; see refit.h.
std::vector<float> predictCurrentRisks(const study::Study& study, const ml::TrainedModel& model,
                                       const TaskContext& context = {});

// Returns calibrated risks in row order. The first call that needs a fold's fit may train it.
std::vector<float> predictRisks(const ml::TrainedModel& model, const ml::Experiment& experiment,
                                const ScoringDataset& scoringData, const TaskContext& context = {});

// The cost of scoring one row, in approximate nanoseconds. It is computed, not timed, so that sample sizes
// derived from it are reproducible.
double estimateScoringCost(const ml::TrainedModel& model, const ml::Experiment& experiment);

} // namespace attrition::risk
