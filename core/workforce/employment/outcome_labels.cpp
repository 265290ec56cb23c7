#include "core/workforce/employment/outcome_labels.h"

#include "core/workforce/employment/dates.h"
#include "core/workforce/schema/name_index.h"

#include <algorithm>
#include <cmath>

namespace attrition::workforce {
namespace {

std::vector<OutcomeLabel> labelLevels(const data::Column& column, const OutcomeSchema& outcome) {
    const NameIndex exitValues(outcome.exitValues);
    const NameIndex excludedValues(outcome.excludedValues);
    std::vector<OutcomeLabel> labels(column.getLevelCount(), OutcomeLabel::Stayed);
    for (std::size_t level = 0; level < labels.size(); ++level) {
        if (exitValues.findIndex(column, level)) {
            labels[level] = OutcomeLabel::Left;
        } else if (excludedValues.findIndex(column, level)) {
            labels[level] = OutcomeLabel::Excluded;
        }
    }
    return labels;
}

} // namespace

std::vector<OutcomeLabel> labelRows(const data::Table& table, const OutcomeSchema& outcome) {
    const data::Column& column = table.getColumn(outcome.columnId);
    std::vector<OutcomeLabel> labels(column.getRowCount());
    if (outcome.isExitDate) {
        const std::vector<OptionalDate> exitDates = readExitDates(column);
        for (std::size_t row = 0; row < labels.size(); ++row) {
            const bool isMissing =
                column.type == data::ColumnType::Date ? !exitDates[row] : column.isMissing(row);
            labels[row] = isMissing ? OutcomeLabel::Stayed : OutcomeLabel::Left;
        }
        return labels;
    }
    const std::vector<OutcomeLabel> labelByLevel = labelLevels(column, outcome);
    for (std::size_t row = 0; row < labels.size(); ++row) {
        labels[row] = column.isMissing(row) ? outcome.missingValueLabel : labelByLevel[column.getLevel(row)];
    }
    return labels;
}

OutcomeCounts countOutcomeLabels(const data::Table& table, const OutcomeSchema& outcome) {
    const std::vector<OutcomeLabel> labels = labelRows(table, outcome);
    const auto countLabel = [&](OutcomeLabel label) {
        return static_cast<std::size_t>(std::ranges::count(labels, label));
    };
    OutcomeCounts counts{countLabel(OutcomeLabel::Left),
                         countLabel(OutcomeLabel::Stayed),
                         countLabel(OutcomeLabel::Excluded),
                         {}};
    if (outcome.isExitDate) {
        return counts;
    }
    const data::Column& column = table.getColumn(outcome.columnId);
    const std::vector<OutcomeLabel> labelByLevel = labelLevels(column, outcome);
    const std::vector<std::size_t> rowCountByLevel = countRowsPerLevel(column);
    std::size_t missingCount = labels.size();
    for (std::size_t level = 0; level < rowCountByLevel.size(); ++level) {
        counts.values.push_back({column.getLevelName(level), rowCountByLevel[level], labelByLevel[level]});
        missingCount -= rowCountByLevel[level];
    }
    std::ranges::stable_sort(counts.values, std::greater(), &OutcomeValue::rowCount);
    if (missingCount > 0) {
        counts.values.push_back({{}, missingCount, outcome.missingValueLabel});
    }
    return counts;
}

QStringList findUnseenOutcomeValues(const data::Table& table, const OutcomeSchema& outcome,
                                    const data::Column& newColumn) {
    if (outcome.isExitDate) {
        return {};
    }
    const data::Column& column = table.getColumn(outcome.columnId);
    QStringList knownValues = outcome.exitValues + outcome.excludedValues;
    for (std::size_t level = 0; level < column.getLevelCount(); ++level) {
        knownValues.push_back(column.getLevelName(level));
    }
    const NameIndex index(knownValues);
    QStringList values;
    for (std::size_t level = 0; level < newColumn.getLevelCount(); ++level) {
        if (!index.findIndex(newColumn, level)) {
            values.push_back(newColumn.getLevelName(level));
        }
    }
    return values;
}

} // namespace attrition::workforce
