#include "core/risk/scoring/risk_summary.h"

#include "core/base/privacy.h"

#include <algorithm>

namespace attrition::risk {

std::vector<std::size_t> findGroupingColumns(const study::Study& study, const RiskList& list) {
    constexpr std::size_t maxGroupingLevels = 20;
    enum class Priority : std::uint8_t { FewGroups, TwoGroups, Numeric, ManyGroups, Sensitive };
    std::vector<std::pair<Priority, std::size_t>> candidates;
    for (std::size_t index = 0; index < list.getTable().columns.size(); ++index) {
        const data::Column& column = list.getTable().columns[index];
        const std::optional<std::size_t> studyColumn = study.getTable().findColumn(column.name);
        const workforce::ColumnSchema columnSchema =
            studyColumn ? study.schema.columns[*studyColumn] : workforce::ColumnSchema();
        const std::size_t levelCount = column.getLevelCount();
        const bool isCategorical =
            column.type == data::ColumnType::Category ||
            columnSchema.encoding == workforce::ColumnEncoding::OneHot ||
            (column.type == data::ColumnType::Number && levelCount <= maxComparedGroupCount);
        if (!isCategorical || levelCount < 2 || index == list.idColumn ||
            (columnSchema.isIdentifier && !columnSchema.isUsed()) ||
            columnSchema.exclusion == workforce::ExclusionReason::Outcome ||
            columnSchema.exclusion == workforce::ExclusionReason::TargetLeakage) {
            continue;
        }
        candidates.emplace_back(columnSchema.isSensitive         ? Priority::Sensitive
                                : levelCount > maxGroupingLevels ? Priority::ManyGroups
                                : column.hasNumericValues()      ? Priority::Numeric
                                : levelCount == 2                ? Priority::TwoGroups
                                                                 : Priority::FewGroups,
                                index);
    }
    std::ranges::sort(candidates);
    std::vector<std::size_t> columns(candidates.size());
    std::ranges::transform(candidates, columns.begin(), [](const auto& entry) { return entry.second; });
    return columns;
}

RiskSummary summarizeByColumn(const study::Study& study, const RiskList& list, std::size_t column) {
    const study::DecisionSettings& decisions = study.decisions;
    const data::Column& groupColumn = list.getTable().columns[column];
    std::vector<Message> groupNames{Message("Risk", "(blank)")};
    for (std::size_t level = 0; level < groupColumn.getLevelCount(); ++level) {
        groupNames.push_back(Message::fromVerbatim(groupColumn.getLevelName(level).toStdString()));
    }
    std::vector<GroupedEmployees> populations;
    const auto addPopulation = [&](RowIndices tableRows) {
        std::vector<std::uint32_t> groups(tableRows.size());
        std::ranges::transform(tableRows, groups.begin(), [&](RowIndex row) {
            return static_cast<std::uint32_t>(groupColumn.getLevel(row) - data::noLevel);
        });
        populations.push_back({std::move(tableRows), std::move(groups)});
    };
    // The charts and the fairness audit publish the same column, for former employees too.
    const bool isStudyTable = list.source.table == study.source.table;
    if (isStudyTable) {
        const workforce::Workforce& records = study.workforce->getRecords();
        addPopulation(gatherRows(records.trainingRows.tableRows, records.latestRows));
    }
    addPopulation(gatherRows(list.tableRows, list.activeRows));
    const bool isAudited = isStudyTable && study.schema.columns[column].isSensitive;
    const GroupPooling pooling = poolSmallGroups(list.getTable(), populations, groupNames,
                                                 isAudited ? maxComparedGroupCount : groupNames.size());
    std::optional<ExitAssumptions> assumptions;
    if (const workforce::Forecast* forecast = study.getForecast()) {
        assumptions = {std::nullopt, decisions.costs.exitCost, forecast->period.horizonMonths};
    } else if (decisions.annualTurnoverRate) {
        assumptions = {decisions.annualTurnoverRate, decisions.costs.exitCost};
    }
    return summarizeRisks(gatherRows(list.risks, list.activeRows), populations.back().groups, groupNames,
                          pooling, list.resolveCutoff(decisions.cutoff), assumptions);
}

std::vector<Message> buildSummaryNotes(const RiskSummary& summary) {
    std::vector<Message> notes;
    const std::optional<ExitAssumptions>& assumptions = summary.assumptions;
    if (assumptions && assumptions->annualTurnoverRate) {
        notes.push_back(Message("Risk",
                                "Expected leavers and cost are a scenario, not a forecast: they assume "
                                "that %1 of these people leave in a year and that each departure costs %2.")
                            .arg(Percent{*assumptions->annualTurnoverRate, 1})
                            .arg(Decimal{assumptions->costPerExit, 0}));
    } else if (assumptions) {
        notes.push_back(
            Message("Risk", "The number expected to leave within %1 months is the sum of a group’s risks.")
                .arg(assumptions->horizonMonths));
        if (assumptions->costPerExit > 0) {
            notes.push_back(Message("Risk", "The cost assumes that each departure costs %1.")
                                .arg(Decimal{assumptions->costPerExit, 0}));
        }
    }
    if (summary.hasPool) {
        notes.push_back(Message("Risk", "Groups of fewer than %1 people are combined with others, so that "
                                        "they cannot be worked out from the total.")
                            .arg(minReportedGroupSize));
    }
    return notes;
}

} // namespace attrition::risk
