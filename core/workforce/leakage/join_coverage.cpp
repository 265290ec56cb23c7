#include "core/workforce/leakage/join_coverage.h"

#include "core/data/dataset/history.h"
#include "core/workforce/column_profiling/column_classification.h"
#include "core/workforce/employment/spells.h"

namespace attrition::workforce {
namespace {

// Indexed by whether the employee has left.
struct JoinCoverage {
    std::array<double, 2> employeeCounts{};
    std::array<double, 2> coveredCounts{};

    void addEmployee(bool hasLeft, bool isCovered) {
        ++employeeCounts.at(hasLeft ? 1 : 0);
        coveredCounts.at(hasLeft ? 1 : 0) += isCovered ? 1 : 0;
    }
    [[nodiscard]] double getRate(std::size_t index) const {
        return coveredCounts.at(index) / employeeCounts.at(index);
    }
    // Whether one rate is under `maxRatio` of the other, by more than chance explains.
    [[nodiscard]] bool isOneSided(double maxRatio) const {
        if (std::ranges::min(employeeCounts) == 0) {
            return false;
        }
        const double rate = (coveredCounts[0] + coveredCounts[1]) / (employeeCounts[0] + employeeCounts[1]);
        const double error = std::sqrt(rate * (1 - rate) * (1 / employeeCounts[0] + 1 / employeeCounts[1]));
        const auto [lowRate, highRate] = std::minmax({getRate(0), getRate(1)});
        return lowRate < maxRatio * highRate && highRate - lowRate > 4 * error;
    }
};

// A history may start long after the first exits. It is judged on each half-year's staff, by the rows known
// then.
std::optional<JoinCoverage> findOneSidedDate(const data::JoinedTable& join,
                                             const EmploymentHistory& history) {
    for (int monthCount = 6; monthCount <= 60; monthCount += 6) {
        const Date date = addMonths(history.asOfDate, -monthCount);
        JoinCoverage coverage;
        for (const EmploymentSpell& spell : history.spells) {
            // New hires have few rows, and leave often.
            if (spell.isEmployedOn(date) && spell.isEmployedOn(addMonths(date, -12))) {
                coverage.addEmployee(
                    spell.exitDate.has_value(),
                    !join.history->index.getRowsAsOf(join.keyByRow[spell.tableRow], date).empty());
            }
        }
        // Promotions and warnings do go with staying and leaving.
        if (coverage.isOneSided(join.history->isEventLog ? 0.1 : 0.5)) {
            return coverage;
        }
    }
    return std::nullopt;
}

std::optional<JoinCoverage> findOneSidedCoverage(const data::JoinedTable& join, const Timeline& timeline) {
    JoinCoverage coverage;
    for (const RowIndex row : timeline.latestRows) {
        if (timeline.outcomeLabels[row] != OutcomeLabel::Excluded) {
            coverage.addEmployee(timeline.outcomeLabels[row] == OutcomeLabel::Left,
                                 join.keyByRow[row] != data::noKey);
        }
    }
    return coverage.isOneSided(0.5) ? std::optional(coverage) : std::nullopt;
}

} // namespace

void excludeOneSidedJoins(const data::Table& table, DatasetSchema& schema, const Timeline& timeline) {
    std::optional<EmploymentHistory> history;
    for (const data::JoinedTable& join : table.joins) {
        const bool isPointInTime = join.history && schema.task == Task::Forecast;
        if (isPointInTime && !history) {
            history = buildEmploymentHistory(table, schema);
        }
        const std::optional<JoinCoverage> coverage =
            isPointInTime ? findOneSidedDate(join, *history) : findOneSidedCoverage(join, timeline);
        if (!coverage) {
            continue;
        }
        const Message reason =
            Message("Sources",
                    "“%1” has rows for %2 of the current staff and %3 of the leavers, so its blanks show who "
                    "left. Export it for both.")
                .arg(join.name)
                .arg(Percent{coverage->getRate(0)})
                .arg(Percent{coverage->getRate(1)});
        bool hasExcludedColumn = false;
        for (const QString& name : join.columnNames) {
            ColumnSchema& column = schema.columns[table.findColumn(name).value()];
            if (column.exclusion != ExclusionReason::Outcome &&
                column.semanticType != SemanticType::ExitDate && !column.isIdentifier) {
                column.leakageStatus = LeakageStatus::Confirmed;
                excludeColumn(column, ExclusionReason::TargetLeakage, reason);
                column.temporalKind =
                    schema.task == Task::Forecast ? TemporalKind::PostExit : column.temporalKind;
                column.temporalReason = reason;
                hasExcludedColumn = true;
            }
        }
        if (hasExcludedColumn) {
            schema.notices.push_back({"one-sided-table", reason, Notice::Level::Warning});
        }
    }
}

} // namespace attrition::workforce
