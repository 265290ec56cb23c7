#pragma once

// A trained model is more than one fit. A training row must be scored by the fit that excluded its fold, and
// every other row by the final fit; all fits share one calibrator.

#include "core/base/lazy_value.h"
#include "core/ml/metrics/calibration.h"
#include "core/ml/model/learner.h"
#include "core/ml/model_selection/split.h"
#include "core/ml/preprocessing/preprocessor.h"

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace attrition::ml {

// The rows and the split that models are trained on.
struct Experiment {
    std::shared_ptr<const LabeledFrame> data;
    Split split;
    NumericImputation imputation = NumericImputation::Mean;
    Seed seed = 0;
};

// A model with its preprocessor.
struct Pipeline {
    Preprocessor preprocessor;
    std::shared_ptr<const Model> model;

    [[nodiscard]] Scores score(const Frame& frame, RowSpan rows, const TaskContext& context) const {
        return model->predictScores(preprocessor.transform(frame, rows), context);
    }
};

using FoldPipelines = std::vector<Pipeline>;

// The fold pipelines of one model. If it is constructed without them, Scorer refits them on first use, with
// the rows and seeds of training.
using FoldPipelineCache = LazyValue<FoldPipelines>;

struct CandidateResult {
    Params params;
    double score = 0;  // the tuning metric, averaged over the folds that it ran on
    int foldCount = 0; // fewer than all if successive halving eliminated it
};

struct TrainedModel {
    std::string id;
    Message name;
    const Learner* learner = nullptr; // null for a blend
    Params params;
    std::vector<std::string> searchedParams; // the parameters in which the candidates differ
    std::vector<CandidateResult> candidates; // best first

    Pipeline finalPipeline; // fitted on the whole training set
    std::shared_ptr<FoldPipelineCache> foldCache = std::make_shared<FoldPipelineCache>();
    Calibrator calibrator;

    // Raw scores for each row of the frame, always from a fit that excluded it: out of fold in the
    // training set, from the final fit in the test set.
    Scores heldOutScores;
    double trainingAuc = 0; // of the final fit on its own rows, to show overfitting

    double fitSeconds = 0;      // the final fit and scoring the test set
    double trainingSeconds = 0; // the whole search
    std::optional<double> outOfBagAccuracy;
    std::vector<Notice> notices;

    // A blend's raw score is the weighted sum of its members' calibrated log-odds.
    struct Member {
        std::shared_ptr<const TrainedModel> model;
        double weight = 0;
    };
    std::vector<Member> members;
    // Of a blend: as heldOutScores, but each fold under weights that were set without it.
    Scores nestedScores;

    // What cross-validation figures are computed from.
    [[nodiscard]] const Scores& getValidationScores() const {
        return members.empty() ? heldOutScores : nestedScores;
    }
    // Returns a copy that refits its fold pipelines on demand.
    [[nodiscard]] TrainedModel copyWithoutFoldPipelines() const;
};

// Clamped, so that one overconfident member cannot dominate the blend.
inline double computeBlendInput(const Calibrator& calibrator, float score) {
    return std::clamp(calibrator.computeLogOdds(score), -12.0, 12.0);
}
void addToBlend(Scores& blended, const Scores& memberScores, const Calibrator& calibrator, double weight);

// One fitted function from rows of a frame to raw scores: a single pipeline, or a blend of several.
class Scorer {
public:
    // The fit that excluded `fold`; for testFold, the final fit. The first call for a fold may train.
    static Scorer create(const TrainedModel& model, const Experiment& experiment, FoldIndex fold,
                         const TaskContext& context);

    [[nodiscard]] Scores score(const Frame& frame, RowSpan rows, const TaskContext& context) const;

    // The pipeline, unless this is a blend.
    [[nodiscard]] const Pipeline* getSinglePipeline() const {
        return isBlend_ ? nullptr : &components_.front().pipeline;
    }

private:
    struct Component {
        Pipeline pipeline;
        Calibrator calibrator;
        double weight = 1;
    };
    static Pipeline getFoldPipeline(const TrainedModel& model, const Experiment& experiment, FoldIndex fold,
                                    const TaskContext& context);

    std::vector<Component> components_;
    bool isBlend_ = false;
};

} // namespace attrition::ml
