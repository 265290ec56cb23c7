#pragma once

// Sampling and serialization of training rows, for instance-based learners.

#include "core/ml/model/learner.h"

#include <optional>

namespace attrition::ml {

// The row limit for learners whose cost is quadratic in the row count.
inline constexpr std::size_t maxPairwiseRows = 15'000;

// The whole training set or, above `maxRows`, a stratified random sample of it.
class RowSample {
public:
    RowSample(const TrainingSet& train, std::size_t maxRows, Seed seed);

    [[nodiscard]] const TrainingSet& getTrainingSet() const { return sample_ ? *sample_ : *fullSet_; }
    [[nodiscard]] std::vector<Notice> getNotices() const;

private:
    const TrainingSet* fullSet_;
    std::optional<TrainingSet> sample_;
};

// Each distinct row once, with its negative and positive counts.
struct CountedRows {
    FeatureMatrix features;
    std::vector<std::int32_t> negativeCounts;
    std::vector<std::int32_t> positiveCounts;
};
CountedRows countDistinctRows(const TrainingSet& train);

// As "rows", "numbers" and "levels", block after block.
void writeFeatureMatrix(SerializedModel& serialized, const FeatureMatrix& rows);
FeatureMatrix readFeatureMatrix(const SerializedModel& serialized, const FeatureLayout& layout);

// For loading: returns `value`, or calls throwCorruptModel() unless it is in [minValue, maxValue].
double requireInRange(double value, double minValue, double maxValue);

// Reads a stored number that must be an integer in [minValue, maxValue].
int readBoundedInteger(const SerializedModel& serialized, std::string_view name, int minValue, int maxValue);

} // namespace attrition::ml
