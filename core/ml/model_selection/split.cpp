#include "core/ml/model_selection/split.h"

#include "core/ml/model_selection/class_count_error.h"

#include <algorithm>
#include <array>

namespace attrition::ml {
namespace {

// With fewer groups per class, scores are too noisy to report.
constexpr std::size_t minTrainingGroupsPerClass = 10;
constexpr std::size_t minTestGroupsPerClass = 3;

struct RowGroup {
    std::uint32_t id = 0;
    std::array<std::size_t, 2> rowCounts{}; // by label

    // A group with any positive row belongs to the positive stratum, the minority class.
    [[nodiscard]] std::size_t getStratum() const { return rowCounts[1] > 0 ? 1 : 0; }
};

std::vector<RowGroup> collectRowGroups(const LabeledFrame& data, RowSpan rows) {
    std::vector<RowGroup> groups(data.groups.empty() ? 0 : std::ranges::max(data.groups) + 1);
    for (const RowIndex row : rows) {
        RowGroup& group = groups[data.groups[row]];
        group.id = data.groups[row];
        ++group.rowCounts[data.labels[row]];
    }
    std::erase_if(groups, [](const RowGroup& group) { return group.rowCounts[0] + group.rowCounts[1] == 0; });
    return groups;
}

void requireGroupsPerClass(const LabeledFrame& data, RowSpan rows, std::size_t minCount,
                           ClassCountError::Check check) {
    const auto [negativeCount, positiveCount] = countGroupsByClass(data, rows);
    if (const std::size_t minorityCount = std::min(negativeCount, positiveCount); minorityCount < minCount) {
        throw ClassCountError(check, positiveCount <= negativeCount ? 1 : 0, minorityCount, minCount);
    }
}

void requireBothClasses(const LabeledFrame& data) {
    for (const Label label : {1, 0}) {
        if (!std::ranges::contains(data.labels, label)) {
            throw ClassCountError(ClassCountError::Check::ClassPresent, label, 0, 1);
        }
    }
}

Split assignFolds(const LabeledFrame& data, RowSpan trainingRows, RowSpan testRows, int foldCount,
                  Seed seed) {
    Split split{foldCount, std::vector<FoldIndex>(data.labels.size(), unusedFold)};
    for (const RowIndex row : testRows) {
        split.foldByRow[row] = testFold;
    }
    requireGroupsPerClass(data, trainingRows,
                          std::max(minTrainingGroupsPerClass, static_cast<std::size_t>(foldCount)),
                          ClassCountError::Check::TrainingRows);
    if (!testRows.empty()) {
        requireGroupsPerClass(data, testRows, minTestGroupsPerClass, ClassCountError::Check::TestRows);
    }
    const std::vector<RowIndices> partitions =
        partitionStratified(data, trainingRows, std::vector(foldCount, 1.0 / foldCount), deriveSeed(seed, 2));
    for (std::size_t fold = 0; fold < partitions.size(); ++fold) {
        for (const RowIndex row : partitions[fold]) {
            split.foldByRow[row] = static_cast<FoldIndex>(fold);
        }
    }
    return split;
}

template <typename Predicate>
RowIndices filterRowsByFold(const Split& split, Predicate predicate) {
    RowIndices rows;
    for (RowIndex row = 0; row < split.foldByRow.size(); ++row) {
        if (predicate(split.foldByRow[row])) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace

RowIndices Split::getTrainingRows() const {
    return getTrainingRowsExcluding(testFold);
}

RowIndices Split::getTestRows() const {
    return getFoldRows(testFold);
}

RowIndices Split::getFoldRows(FoldIndex fold) const {
    return filterRowsByFold(*this, [fold](FoldIndex rowFold) { return rowFold == fold; });
}

RowIndices Split::getTrainingRowsExcluding(FoldIndex fold) const {
    return filterRowsByFold(*this, [fold](FoldIndex rowFold) { return rowFold != fold && rowFold >= 0; });
}

std::array<std::size_t, 2> countGroupsByClass(const LabeledFrame& data, RowSpan rows) {
    std::array<std::size_t, 2> groupCounts{};
    for (const RowGroup& group : collectRowGroups(data, rows)) {
        groupCounts[0] += group.rowCounts[0] > 0 ? 1 : 0;
        groupCounts[1] += group.rowCounts[1] > 0 ? 1 : 0;
    }
    return groupCounts;
}

std::vector<RowIndices> partitionStratified(const LabeledFrame& data, RowSpan rows,
                                            std::span<const double> fractions, Seed seed) {
    std::vector<RowGroup> groups = collectRowGroups(data, rows);
    std::vector<std::size_t> partitionByGroup(groups.empty() ? 0 : groups.back().id + 1);
    Random(seed).shuffle(groups);
    // Positives before negatives and large groups before small, so that the last groups balance the
    // partitions.
    std::ranges::stable_sort(groups, std::greater(), [](const RowGroup& group) {
        return std::pair(group.rowCounts[1], group.rowCounts[0]);
    });

    std::vector<std::array<double, 2>> assignedCounts(fractions.size());
    for (const RowGroup& group : groups) {
        const std::size_t stratum = group.getStratum();
        const auto computeFillRatio = [&](std::size_t partition) {
            return (assignedCounts[partition][stratum] +
                    0.5 * static_cast<double>(group.rowCounts[stratum])) /
                   fractions[partition];
        };
        const std::size_t partition =
            std::ranges::min(std::views::iota(std::size_t{0}, fractions.size()), {}, computeFillRatio);
        assignedCounts[partition][0] += static_cast<double>(group.rowCounts[0]);
        assignedCounts[partition][1] += static_cast<double>(group.rowCounts[1]);
        partitionByGroup[group.id] = partition;
    }
    std::vector<RowIndices> partitions(fractions.size());
    for (const RowIndex row : rows) {
        partitions[partitionByGroup[data.groups[row]]].push_back(row);
    }
    return partitions;
}

Split makeSplit(const LabeledFrame& data, double testFraction, int foldCount, Seed seed) {
    requireBothClasses(data);
    const RowIndices rows = makeRowIndices(data.labels.size());
    const double minGroupsForTraining =
        static_cast<double>(std::max<std::size_t>(minTrainingGroupsPerClass, foldCount)) / (1 - testFraction);
    requireGroupsPerClass(data, rows,
                          static_cast<std::size_t>(std::ceil(
                              std::max(minGroupsForTraining, minTestGroupsPerClass / testFraction))),
                          ClassCountError::Check::AllRows);
    const std::vector<RowIndices> parts =
        partitionStratified(data, rows, std::array{testFraction, 1 - testFraction}, deriveSeed(seed, 1));
    return assignFolds(data, parts[1], parts[0], foldCount, seed);
}

Split makeSplit(const LabeledFrame& data, RowSpan testRows, int foldCount, Seed seed) {
    RowIndices trainingRows;
    std::ranges::set_difference(makeRowIndices(data.labels.size()), testRows,
                                std::back_inserter(trainingRows));
    return makeSplit(data, trainingRows, testRows, foldCount, seed);
}

Split makeSplit(const LabeledFrame& data, RowSpan trainingRows, RowSpan testRows, int foldCount, Seed seed) {
    requireBothClasses(data);
    return assignFolds(data, trainingRows, testRows, foldCount, seed);
}

} // namespace attrition::ml
