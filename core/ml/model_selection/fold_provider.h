#pragma once

#include "core/ml/model_selection/trained_model.h"

#include <map>
#include <memory>
#include <mutex>

namespace attrition::ml {

// Training rows and held-out rows, encoded by a preprocessor fitted on the training rows only.
struct PreparedFold {
    Preprocessor preprocessor;
    TrainingSet train;
    RowIndices heldOutRows; // of the frame
    TrainingSet heldOut;
    Seed seed = 0; // for whatever is fitted on it

    PreparedFold(const Experiment& experiment, RowSpan trainingRows, RowIndices heldOutRows, Seed seed);
};

// A fit on one fold, with its scores for the fold's held-out rows.
struct FoldFit {
    FitResult fit;
    Scores scores;

    // Throws a UserError when a score is not finite.
    FoldFit(const Learner& learner, const Params& params, const PreparedFold& fold,
            const TaskContext& context);
};

// An experiment's folds, encoded once for all learners if they fit in memory. Thread-safe.
class FoldProvider {
public:
    explicit FoldProvider(const Experiment& experiment);

    [[nodiscard]] const Experiment& getExperiment() const { return experiment_; }
    [[nodiscard]] int getFoldCount() const { return experiment_.split.foldCount; }

    // For testFold, the whole training set against the test set. With `isSampled`, the fold is subsampled to
    // a size sufficient to rank candidates, so the search costs the same on any larger table.
    std::shared_ptr<const PreparedFold> getFold(FoldIndex fold, bool isSampled = false);
    ProblemShape getProblemShape(bool isSampled);

private:
    struct CacheEntry {
        std::once_flag prepared;
        std::shared_ptr<const PreparedFold> fold;
    };
    [[nodiscard]] std::shared_ptr<const PreparedFold> prepareFold(FoldIndex fold, bool isSampled) const;

    const Experiment& experiment_;
    std::size_t trainingRowCount_;
    bool isCacheEnabled_;
    std::vector<CacheEntry> cache_;
};

} // namespace attrition::ml
