#pragma once

// The interface of a learning algorithm. A learner is stateless: fitting returns an immutable model. The
// search never fits candidates one by one; it passes a family of candidates that can share computation, such
// as the prefixes of one ensemble.

#include "core/base/random.h"
#include "core/ml/model/model.h"
#include "core/ml/model/params.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace attrition::ml {

enum class ScoreScale : std::uint8_t {
    Margin,      // any real number: log-odds, or distance from a boundary
    Probability, // 0 to 1, uncalibrated: the positive fraction in a leaf or among neighbors
};

struct LearnerInfo {
    std::string id;
    Message name;
    Message summary; // one sentence for a non-technical user
    ScoreScale scale = ScoreScale::Margin;
    std::vector<ParamSpec> params;
    Grid fullGrid;
    // The standard search's candidates: inexpensive subsets of `fullGrid` that contain a near-optimal one.
    std::vector<Grid> reducedGrids;
    // Candidates that differ only in these parameters form one family.
    std::vector<std::string> familyParamNames;
};

struct FitContext {
    Seed seed = 0;
    TaskContext taskContext; // for cancellation only; the caller reports progress
};

struct FitResult {
    std::shared_ptr<const Model> model;
    // "not-converged" when the fit reached the iteration limit; "sampled" when it used a subsample of the
    // rows.
    std::vector<Notice> notices;
    std::optional<double> outOfBagAccuracy;
};

struct ProblemShape {
    std::size_t rowCount = 0;
    std::size_t validationRowCount = 0;
    std::size_t blockCount = 0;
    std::size_t featureCount = 0;
};

class Learner {
public:
    explicit Learner(LearnerInfo info) : info_(std::move(info)) {}
    virtual ~Learner() = default;

    [[nodiscard]] const LearnerInfo& getInfo() const { return info_; }

    [[nodiscard]] virtual FitResult fit(const TrainingSet& train, const Params& params,
                                        const FitContext& context) const = 0;

    // For each candidate, the scores that fit() with the same seed would give the validation rows.
    [[nodiscard]] virtual std::vector<Scores> scoreFamily(const TrainingSet& train,
                                                          const FeatureMatrix& validation,
                                                          std::span<const Params> family,
                                                          const FitContext& context) const;

    // The cost of scoreFamily, in roughly nanoseconds on one core. It orders tasks, sizes successive halving
    // and weights progress. It is a formula, not a measurement, so results stay reproducible.
    [[nodiscard]] virtual double estimateCost(std::span<const Params> family,
                                              const ProblemShape& shape) const = 0;

    // Whether fold models may be discarded and refitted on demand. That suits large models, but only if
    // rounding on another processor cannot produce a different model; otherwise the predictions of a saved
    // model would depend on the machine.
    [[nodiscard]] virtual bool canRefitOnDemand(const Params& /*params*/) const { return false; }

    [[nodiscard]] virtual std::shared_ptr<const Model> loadModel(const SerializedModel& serialized,
                                                                 const FeatureLayout& layout) const = 0;

    // Indices into `candidates`, grouped by familyParamNames.
    [[nodiscard]] std::vector<std::vector<std::size_t>>
    groupIntoFamilies(std::span<const Params> candidates) const;

    // For an unknown `name`, throws a UserError that lists the valid names.
    [[nodiscard]] const ParamSpec& getParamSpec(std::string_view name) const;

private:
    LearnerInfo info_;
};

} // namespace attrition::ml
