#pragma once

#include "core/base/random.h"
#include "core/ml/preprocessing/frame.h"

#include <array>
#include <cstdint>
#include <vector>

namespace attrition::ml {

using FoldIndex = std::int16_t;
constexpr FoldIndex testFold = -1;
constexpr FoldIndex unusedFold = -2; // neither trained nor tested on

// The assignment of each row to the test set or to a cross-validation fold.
struct Split {
    int foldCount = 0;
    std::vector<FoldIndex> foldByRow; // for each row of the frame; testFold for a test row

    [[nodiscard]] RowIndices getTrainingRows() const;
    [[nodiscard]] RowIndices getTestRows() const;
    [[nodiscard]] RowIndices getFoldRows(FoldIndex fold) const;
    [[nodiscard]] RowIndices getTrainingRowsExcluding(FoldIndex fold) const;
};

// For each label, the number of groups in `rows` that have a row with that label.
std::array<std::size_t, 2> countGroupsByClass(const LabeledFrame& data, RowSpan rows);

// Partitions `rows` in the given `fractions`: stratified, and with every group in one partition.
std::vector<RowIndices> partitionStratified(const LabeledFrame& data, RowSpan rows,
                                            std::span<const double> fractions, Seed seed);

// Stratified, and no group is split. Throws a ClassCountError if either class has too few groups.
Split makeSplit(const LabeledFrame& data, double testFraction, int foldCount, Seed seed);

// With the test rows given, in ascending order. Groups still stay together in the folds.
Split makeSplit(const LabeledFrame& data, RowSpan testRows, int foldCount, Seed seed);

// With both parts given; `testRows` may be empty, and other rows are unused.
Split makeSplit(const LabeledFrame& data, RowSpan trainingRows, RowSpan testRows, int foldCount, Seed seed);

} // namespace attrition::ml
