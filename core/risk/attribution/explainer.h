#pragma once

// Per-feature Shapley values on the raw score of the fit that scored the employee, rescaled to sum to the
// difference between the employee's risk and the baseline risk. They describe the model, not causes.

#include "core/risk/scoring/scoring_dataset.h"

#include <map>
#include <memory>
#include <mutex>
#include <vector>

namespace attrition::risk {

struct Explanation {
    float baseline = 0; // the risk at the background's mean score
    float risk = 0;
    std::vector<float> contributions; // one per feature; their sum is risk - baseline
};

// Thread-safe. It caches a FoldState per fold, so reuse the instance between calls.
class Explainer {
public:
    Explainer(std::shared_ptr<const ml::TrainedModel> model, ml::Experiment experiment);

    // Returns one explanation per element of `rows`, independent of the other rows in the batch.
    [[nodiscard]] std::vector<Explanation> explainRows(const ScoringDataset& scoringData, RowSpan rows,
                                                       const TaskContext& context = {}) const;

    // Returns row indexes of the experiment.
    [[nodiscard]] RowIndices getBackgroundRows(ml::FoldIndex fold) const;

private:
    struct FoldState;
    [[nodiscard]] std::shared_ptr<const FoldState> getFoldState(ml::FoldIndex fold,
                                                                const TaskContext& context) const;

    std::shared_ptr<const ml::TrainedModel> model_;
    ml::Experiment experiment_;
    double rowCost_;
    mutable std::mutex mutex_;
    mutable std::map<ml::FoldIndex, std::shared_ptr<const FoldState>> foldStates_;
};

} // namespace attrition::risk
