#include "core/analysis/fairness/fairness_audit.h"

#include "core/base/privacy.h"
#include "core/base/suppression.h"

#include <algorithm>
#include <ranges>

namespace attrition::analysis {
namespace {

constexpr GroupingOptions auditGroupingOptions{.describesCurrentEmployees = true};

struct FairnessAccumulator {
    std::size_t employeeCount = 0;
    Proportion flagRate;
    Proportion recall;
    std::size_t outcomeEmployeeCount = 0;
    double rowCount = 0;
    double riskSum = 0;
    double labelSum = 0;
};

std::optional<Proportion> suppressIfSmall(Proportion proportion) {
    return proportion.total >= minReportedGroupSize ? std::optional(proportion) : std::nullopt;
}

void setImpactRatios(std::vector<GroupFairness>& groups) {
    std::optional<Proportion> maxFlagRate;
    for (const GroupFairness& group : groups) {
        // A reference rate based on one or two flags would understate every other group's impact ratio.
        if (group.flagRate && group.flagRate->count >= minReportedGroupSize &&
            (!maxFlagRate || group.flagRate->getFraction() > maxFlagRate->getFraction())) {
            maxFlagRate = group.flagRate;
        }
    }
    for (GroupFairness& group : groups) {
        if (maxFlagRate && group.flagRate) {
            group.impactRatio = group.flagRate->getFraction() / maxFlagRate->getFraction();
        }
    }
}

// The last of `outcomeRows` of each employee who has one.
RowIndices findLatestOutcomeRows(const workforce::Workforce& workforce, RowSpan outcomeRows) {
    if (!workforce.forecast) {
        return workforce.latestRows;
    }
    RowIndices rows;
    std::vector<bool> isFound(workforce.getEmployeeCount());
    for (const RowIndex row : outcomeRows | std::views::reverse) { // landmarks ascend by date
        if (const std::size_t employee = toIndex(workforce.trainingRows.employeeIds[row]);
            !isFound[employee]) {
            isFound[employee] = true;
            rows.push_back(row);
        }
    }
    return rows;
}

// The last accumulator collects the employees who are in no published group.
std::vector<FairnessAccumulator> accumulateGroups(const workforce::Workforce& workforce,
                                                  const Grouping& grouping, const AuditedRisks& risks) {
    const workforce::TrainingRows& rows = workforce.trainingRows;
    std::vector<FairnessAccumulator> accumulators(grouping.groupNames.size() + 1);
    const auto getAccumulator = [&](workforce::EmployeeId id) -> FairnessAccumulator& {
        // A forecast also has the employees whom the outcome excludes from its records.
        const std::size_t group = toIndex(id) < grouping.groupByEmployee.size()
                                      ? grouping.groupByEmployee[toIndex(id)]
                                      : Grouping::suppressedGroup;
        return accumulators[std::min(group, grouping.groupNames.size())];
    };
    const auto countFlag = [](Proportion& proportion, bool isFlagged) {
        ++proportion.total;
        proportion.count += isFlagged ? 1 : 0;
    };
    for (std::uint32_t employee = 0; employee < grouping.groupByEmployee.size(); ++employee) {
        ++getAccumulator(workforce::EmployeeId{employee}).employeeCount;
    }
    for (const RowIndex row : risks.outcomeRows) {
        FairnessAccumulator& accumulator = getAccumulator(rows.employeeIds[row]);
        accumulator.rowCount += 1;
        accumulator.riskSum += risks.rowRisks[row];
        accumulator.labelSum += rows.data.labels[row];
    }
    for (const RowIndex row : findLatestOutcomeRows(workforce, risks.outcomeRows)) {
        FairnessAccumulator& accumulator = getAccumulator(rows.employeeIds[row]);
        ++accumulator.outcomeEmployeeCount;
        if (rows.data.labels[row] != 0) {
            countFlag(accumulator.recall, risks.rowRisks[row] >= risks.outcomeCutoff);
        }
    }
    const workforce::ScoringRows currentRows = workforce.getCurrentEmployees();
    for (const auto [id, risk] : std::views::zip(currentRows.employeeIds, risks.currentRisks)) {
        countFlag(getAccumulator(*id).flagRate, risk >= risks.currentCutoff);
    }
    return accumulators;
}

FairnessAudit auditGrouping(const workforce::Workforce& workforce, const Grouping& grouping,
                            bool isUsedByModels, const AuditedRisks& risks) {
    const std::vector<FairnessAccumulator> accumulators = accumulateGroups(workforce, grouping, risks);
    const auto selectSuppressedGroups = [&](auto getCount) {
        return selectSuppressedCells(accumulators | std::views::transform(getCount) |
                                     std::ranges::to<std::vector>());
    };
    const std::vector<bool> isRecallSuppressed =
        selectSuppressedGroups([](const FairnessAccumulator& group) { return group.recall.total; });
    const std::vector<bool> isCalibrationSuppressed =
        selectSuppressedGroups([](const FairnessAccumulator& group) { return group.outcomeEmployeeCount; });

    FairnessAudit audit{grouping.name, isUsedByModels};
    for (std::size_t index = 0; index < grouping.groupNames.size(); ++index) {
        const FairnessAccumulator& accumulator = accumulators[index];
        // A forecast's leavers may be in other age groups than on the charts, and the totals would reveal
        // which.
        const std::size_t employeeCount =
            workforce.forecast ? accumulator.flagRate.total : accumulator.employeeCount;
        GroupFairness& group = audit.groups.emplace_back(
            grouping.groupNames[index], employeeCount, suppressIfSmall(accumulator.flagRate),
            isRecallSuppressed[index] ? std::nullopt : suppressIfSmall(accumulator.recall));
        if (accumulator.rowCount > 0 && !isCalibrationSuppressed[index]) {
            group.meanRisk = accumulator.riskSum / accumulator.rowCount;
            group.attritionRate = accumulator.labelSum / accumulator.rowCount;
        }
    }
    setImpactRatios(audit.groups);
    return audit;
}

// A leaver's record holds their age at the exit, which would put leavers in younger groups than the
// colleagues that the back-test compares them with. This sets their `ages`, one for each record, to the as-of
// date.
void advanceLeaverAges(std::span<double> ages, const workforce::Workforce& workforce, std::size_t ageFeature,
                       RowSpan outcomeRows) {
    const workforce::Workforce& records = workforce.getRecords();
    const workforce::TrainingRows& rows = workforce.trainingRows;
    for (const RowIndex row : outcomeRows) {
        if (const std::size_t employee = toIndex(rows.employeeIds[row]);
            employee < records.latestRows.size() &&
            records.trainingRows.data.labels[records.latestRows[employee]] != 0) {
            ages[records.latestRows[employee]] =
                rows.data.frame.columns[ageFeature].values[row] +
                computeYearsBetween(*rows.recordDates[row], *workforce.asOfDate);
        }
    }
}

} // namespace

Notice FairnessAudit::getSummary() const {
    std::vector<Message> violatingGroups;
    for (const GroupFairness& group : groups) {
        if (group.violatesFourFifthsRule()) {
            violatingGroups.push_back(group.name);
        }
    }
    if (!violatingGroups.empty()) {
        return {"four-fifths",
                Message("People", "Worth a look. These groups are flagged less than four-fifths as often as "
                                  "the most flagged one: %1. See whether they also leave less often.")
                    .arg(violatingGroups),
                Notice::Level::Warning};
    }
    return {"fairness",
            std::ranges::count_if(
                groups, [](const GroupFairness& group) { return group.impactRatio.has_value(); }) > 1
                ? Message("People",
                          "Every group is flagged at least four-fifths as often as the most flagged one.")
                : Message("People", "Too few people are flagged to compare these groups.")};
}

std::vector<FairnessAudit> auditFairness(const data::Table& table, const workforce::DatasetSchema& schema,
                                         const workforce::Workforce& workforce, const AuditedRisks& risks,
                                         const TaskContext& context) {
    const workforce::Workforce& records = workforce.getRecords();
    std::vector<FairnessAudit> audits;
    for (std::size_t column = 0; column < schema.columns.size(); ++column) {
        context.throwIfCancelled();
        if (const workforce::ColumnSchema& columnSchema = schema.columns[column];
            columnSchema.isSensitive && !columnSchema.isIdentifier) {
            const Grouping grouping =
                groupEmployees(table, records, workforce::readWorkforceColumn(table, schema, records, column),
                               auditGroupingOptions);
            audits.push_back(auditGrouping(workforce, grouping, columnSchema.isUsed(), risks));
        }
    }
    if (auto ages = workforce::readAgeYears(table, schema, records)) {
        const auto ageFeature = std::ranges::find_if(workforce.features, workforce::isAgeType,
                                                     &workforce::FeatureSpec::semanticType);
        const bool isUsedByModels = ageFeature != workforce.features.end();
        if (workforce.forecast && isUsedByModels && ageFeature->levels.isEmpty()) {
            advanceLeaverAges(*ages, workforce,
                              static_cast<std::size_t>(ageFeature - workforce.features.begin()),
                              risks.outcomeRows);
        }
        audits.push_back(auditGrouping(workforce, groupByAge(table, records, *ages, auditGroupingOptions),
                                       isUsedByModels, risks));
    }
    std::erase_if(audits, [](const FairnessAudit& audit) { return audit.groups.size() < 2; });
    return audits;
}

Message getFairnessCaveat() {
    return Message("People", "A gap is a prompt to look, not a verdict: groups can really differ, and a "
                             "model can follow a hidden column "
                             "through others. Nothing here shows legal compliance. Figures about fewer than "
                             "%1 people are not shown.")
        .arg(minReportedGroupSize);
}

} // namespace attrition::analysis
