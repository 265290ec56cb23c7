#include "core/ml/model_selection/auc_accumulator.h"

#include "core/ml/metrics/confidence_interval.h"
#include "core/ml/metrics/ranking.h"
#include "core/ml/model_selection/cross_validation_score.h"
#include "core/ml/model_selection/estimator.h"

namespace attrition::ml {

void AucAccumulator::addFold(RowSpan rows, const Scores& scores) {
    if (!hasBothClasses(*data_, rows)) {
        return;
    }
    const std::vector<Label> labels = gatherRows(data_->labels, rows);
    const std::vector<double> influences = computeAucInfluence(scores, labels);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        influence_[rows[i]] += influences[i];
        isHeldOut_[rows[i]] = true;
    }
    aucSum_ += ml::computeAuc(scores, labels);
    ++foldCount_;
}

double AucAccumulator::getStandardError() const {
    return computeStandardError(influence_, data_->groups) / std::max(foldCount_, 1.0);
}

double AucAccumulator::getPairedStandardError(const AucAccumulator& other) const {
    std::vector<double> difference(influence_.size());
    std::ranges::transform(influence_, other.influence_, difference.begin(), std::minus());
    return computeStandardError(difference, data_->groups) / std::max(foldCount_, 1.0);
}

bool AucAccumulator::beatsChance() const {
    RowIndices rows = makeRowIndices(isHeldOut_.size());
    std::erase_if(rows, [&](RowIndex row) { return !isHeldOut_[row]; });
    return foldCount_ > 0 &&
           ml::beatsChance(getMeanAuc(), getStandardError(), countGroupsByClass(*data_, rows));
}

} // namespace attrition::ml
