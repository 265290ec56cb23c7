#pragma once

#include "core/ml/model/model.h"
#include "core/ml/preprocessing/frame.h"

namespace attrition::ml {

// The mean AUC over several sets of held-out rows, which may overlap. Its standard error counts each group
// once, however often it was held out. `data` must outlive this object.
class AucAccumulator {
public:
    explicit AucAccumulator(const LabeledFrame& data) : data_(&data), influence_(data.labels.size()) {}

    // A fold with only one class has no AUC and is skipped.
    void addFold(RowSpan rows, const Scores& scores);

    [[nodiscard]] double getMeanAuc() const { return foldCount_ > 0 ? aucSum_ / foldCount_ : 0.5; }
    [[nodiscard]] double getStandardError() const;
    // The standard error of the difference from `other`, which must hold the same folds.
    [[nodiscard]] double getPairedStandardError(const AucAccumulator& other) const;
    [[nodiscard]] bool beatsChance() const;

private:
    const LabeledFrame* data_;
    std::vector<double> influence_;
    std::vector<bool> isHeldOut_ = std::vector<bool>(influence_.size());
    double aucSum_ = 0;
    double foldCount_ = 0;
};

} // namespace attrition::ml
