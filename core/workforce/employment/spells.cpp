#include "core/workforce/employment/spells.h"

#include "core/workforce/employment/spell_faults.h"
#include "core/workforce/schema/name_index.h"

#include <algorithm>

namespace attrition::workforce {
namespace {

// Reads the hire date and the exit reason of a row.
class SpellRowReader {
public:
    SpellRowReader(const data::Table& table, const DatasetSchema& schema)
        : table_(table), settings_(schema.forecast),
          hireDateColumn_(schema.findColumnBySemanticType(SemanticType::HireDate)),
          reasonColumn_(table.getIndex(settings_.reasonColumn)) {
        const QStringList values =
            settings_.reasons | std::views::transform(&ExitReason::value) | std::ranges::to<QStringList>();
        const NameIndex index(values);
        for (std::size_t level = 0; reasonColumn_ && level < table.columns[*reasonColumn_].getLevelCount();
             ++level) {
            reasonIndexByLevel_.emplace_back(index.findIndex(table.columns[*reasonColumn_], level));
        }
        if (values.contains(QString())) {
            missingReasonIndex_ = values.indexOf(QString());
        }
    }

    [[nodiscard]] OptionalDate getHireDate(RowIndex row) const {
        return hireDateColumn_ ? table_.columns[*hireDateColumn_].getDate(row) : std::nullopt;
    }

    // Without `row`, the reason is missing.
    void setExit(EmploymentSpell& spell, Date date, std::optional<RowIndex> row) const {
        const std::int32_t level =
            row && reasonColumn_ ? table_.columns[*reasonColumn_].getLevel(*row) : data::noLevel;
        spell.exitDate = date;
        spell.reasonIndex = level == data::noLevel ? missingReasonIndex_ : reasonIndexByLevel_[level];
        const ExitReason reason = spell.reasonIndex ? settings_.reasons[*spell.reasonIndex] : ExitReason();
        spell.exitType = reason.type;
        spell.isPredictedExit = settings_.isPredicted(reason);
    }

private:
    const data::Table& table_;
    const ForecastSettings& settings_;
    std::optional<std::size_t> hireDateColumn_;
    std::optional<std::size_t> reasonColumn_;
    std::vector<std::optional<std::uint32_t>> reasonIndexByLevel_;
    std::optional<std::uint32_t> missingReasonIndex_;
};

class SpellBuilder {
public:
    SpellBuilder(const data::Table& table, const DatasetSchema& schema, const Timeline& timeline,
                 EmploymentHistory& history, SpellFaults& faults)
        : reader_(table, schema), timeline_(timeline), history_(history), faults_(faults) {}

    // Each of one employee's `rows` is a spell.
    void addSpellsFromDates(RowIndices rows) {
        std::ranges::stable_sort(rows, {}, [&](RowIndex row) { return reader_.getHireDate(row); });
        for (const RowIndex row : rows) {
            if (const std::optional<EmploymentSpell> spell = readSpell(row)) {
                appendOrMergeSpell(*spell);
            }
        }
    }

    // `rows` are all dated rows of one employee, including those after the as-of date.
    void addSpellsFromRecords(std::span<const data::DatedRow> rows) {
        std::optional<EmploymentSpell> spell;
        Date lastSeenDate;
        OptionalDate previousExitDate;
        for (const auto& [knownDate, row] : rows) {
            const OutcomeLabel label = timeline_.outcomeLabels[row];
            const OptionalDate rowExitDate = getExitDate(row);
            const Date exitDate = rowExitDate.value_or(knownDate);
            // A column that was derived from absences holds such dates, which the next snapshot reveals.
            const auto estimate = rowExitDate ? estimateExitDate(knownDate) : std::nullopt;
            const bool isEstimated = estimate && estimate->first == exitDate;
            const bool isExit = label != OutcomeLabel::Stayed &&
                                (isEstimated ? estimate->second : exitDate) <= history_.asOfDate &&
                                (label == OutcomeLabel::Left || rowExitDate);
            const bool repeatsExit = previousExitDate && rowExitDate == previousExitDate;
            if (repeatsExit || (!isExit && knownDate > history_.asOfDate) ||
                (label == OutcomeLabel::Excluded && !(spell && isExit))) {
                continue;
            }
            if (!spell) {
                spell = {timeline_.employeeIndices[row], row, {}, std::min(knownDate, exitDate)};
            }
            // A rehire may keep the original hire date.
            const OptionalDate hireDate = reader_.getHireDate(row);
            spell->hireDate = hireDate > previousExitDate ? hireDate : spell->hireDate;
            spell->tableRow = row;
            lastSeenDate = knownDate;
            if (isExit) {
                reader_.setExit(*spell, exitDate, row);
                spell->isExitDateEstimated = isEstimated;
                spell->isPredictedExit = spell->isPredictedExit && label == OutcomeLabel::Left;
                appendRecordedSpell(*std::exchange(spell, std::nullopt));
                previousExitDate = exitDate;
            }
        }
        if (spell) {
            inferExitFromAbsence(*spell, lastSeenDate);
            appendRecordedSpell(*spell);
        }
    }

private:
    [[nodiscard]] OptionalDate getExitDate(RowIndex row) const {
        return timeline_.exitDates.empty() ? std::nullopt : timeline_.exitDates[row];
    }

    std::optional<EmploymentSpell> readSpell(RowIndex row) {
        EmploymentSpell spell{timeline_.employeeIndices[row], row, reader_.getHireDate(row)};
        const OutcomeLabel label = timeline_.outcomeLabels[row];
        const OptionalDate exitDate = label == OutcomeLabel::Stayed ? std::nullopt : getExitDate(row);
        if (spell.hireDate > history_.asOfDate || (label == OutcomeLabel::Excluded && !exitDate)) {
            return std::nullopt;
        }
        if (label == OutcomeLabel::Left && !exitDate) {
            faults_.missingExitDateRows.push_back(row);
            return std::nullopt;
        }
        if (exitDate && exitDate < spell.hireDate) {
            faults_.exitBeforeHireRows.push_back(row);
            return std::nullopt;
        }
        if (!spell.hireDate) {
            faults_.missingHireDateRows.push_back(row);
        }
        if (exitDate && exitDate <= history_.asOfDate) {
            reader_.setExit(spell, *exitDate, row);
            spell.isPredictedExit = spell.isPredictedExit && label == OutcomeLabel::Left;
        }
        return spell;
    }

    void appendOrMergeSpell(EmploymentSpell spell) {
        std::vector<EmploymentSpell>& spells = history_.spells;
        if (spells.empty() || spells.back().employeeIndex != spell.employeeIndex) {
            spells.push_back(spell);
            return;
        }
        EmploymentSpell& previous = spells.back();
        if (previous.exitDate && spell.hireDate >= previous.exitDate) {
            // A spell that the next continues without a break records a change of job, and no exit.
            if (*spell.hireDate - *previous.exitDate <= std::chrono::days(1)) {
                previous.exitDate = spell.hireDate;
                previous.exitType = ExitType::Transfer;
                previous.isPredictedExit = false;
            }
            spells.push_back(spell);
            return;
        }
        if (spell.hireDate != previous.hireDate || spell.exitDate != previous.exitDate) {
            faults_.overlappingRows.push_back(spell.tableRow);
        }
        // The spell with the later start is the more recent record, unless it ends inside the other.
        if (!previous.exitDate || !spell.exitDate || spell.exitDate >= previous.exitDate) {
            spell.hireDate = previous.hireDate ? previous.hireDate : spell.hireDate;
            previous = spell;
        }
    }

    void appendRecordedSpell(const EmploymentSpell& spell) {
        if (spell.exitDate && spell.exitDate < spell.hireDate) {
            faults_.exitBeforeHireRows.push_back(spell.tableRow);
        } else if (spell.hireDate <= history_.asOfDate) {
            history_.spells.push_back(spell);
        }
    }

    // Halfway to the next snapshot, and that snapshot's date.
    [[nodiscard]] std::optional<std::pair<Date, Date>> estimateExitDate(Date lastSeenDate) const {
        const auto nextDate = std::ranges::upper_bound(history_.snapshotDates, lastSeenDate);
        return nextDate == history_.snapshotDates.end()
                   ? std::nullopt
                   : std::optional(std::pair(*nextDate - (*nextDate - lastSeenDate) / 2, *nextDate));
    }

    void inferExitFromAbsence(EmploymentSpell& spell, Date lastSeenDate) {
        if (const auto estimate = estimateExitDate(lastSeenDate);
            estimate && estimate->second <= history_.asOfDate) {
            reader_.setExit(spell, estimate->first, std::nullopt);
            spell.isExitDateEstimated = true;
            faults_.disappearedRows.push_back(spell.tableRow);
        }
    }

    SpellRowReader reader_;
    const Timeline& timeline_;
    EmploymentHistory& history_;
    SpellFaults& faults_;
};

// The rows of each employee, in the order of the employees' IDs.
std::vector<RowSpan> sortEmployeesById(const data::Table& table, const DatasetSchema& schema,
                                       const Timeline& timeline) {
    std::vector<RowSpan> employees;
    employees.reserve(timeline.latestRows.size());
    for (const auto rows : RowSpan(timeline.sortedRows) | std::views::chunk_by([&](RowIndex a, RowIndex b) {
                               return timeline.employeeIndices[a] == timeline.employeeIndices[b];
                           })) {
        employees.emplace_back(rows);
    }
    if (schema.employeeIdColumn) {
        const data::Column& ids = table.getColumn(*schema.employeeIdColumn);
        std::ranges::stable_sort(employees, {},
                                 [&](RowSpan rows) { return ids.rawValues[ids.rawIndices[rows.front()]]; });
    }
    return employees;
}

} // namespace

double EmploymentHistory::computeChangeRate(const data::Column& column, bool isLeaversOnly) const {
    double pairCount = 0;
    double changeCount = 0;
    for (const EmploymentSpell& spell : spells | std::views::stride(std::ssize(spells) / 5000 + 1)) {
        if (isLeaversOnly && !spell.exitDate) {
            continue;
        }
        for (const auto [earlier, later] :
             records.getRowsAsOf(spell.employeeIndex, asOfDate) | std::views::pairwise) {
            ++pairCount;
            changeCount += column.getLevel(earlier.row) != column.getLevel(later.row) ? 1 : 0;
        }
    }
    return pairCount > 0 ? changeCount / pairCount : 0;
}

bool hasEmploymentDates(const data::Table& table, const DatasetSchema& schema, const Timeline& timeline) {
    return (schema.findColumnBySemanticType(SemanticType::HireDate) &&
            schema.findColumnBySemanticType(SemanticType::ExitDate) && timeline.latestDate) ||
           !findRecordPeriods(table, schema, timeline).snapshotDates.empty();
}

Timeline buildCompleteTimeline(const data::Table& table, const DatasetSchema& schema) {
    Timeline timeline = buildTimeline(table, schema, std::nullopt);
    // By a later as-of date, the exits that the table announces have happened.
    if (const OptionalDate latestDate = timeline.latestDate; schema.asOfDate > latestDate) {
        timeline = buildTimeline(table, schema);
        timeline.latestDate = latestDate;
    }
    return timeline;
}

EmploymentHistory buildEmploymentHistory(const data::Table& table, const DatasetSchema& schema) {
    const Timeline timeline = buildCompleteTimeline(table, schema);
    RecordPeriods periods = findRecordPeriods(table, schema, timeline);
    const OptionalDate latestDate = periods.snapshotDates.empty()
                                        ? timeline.latestDate
                                        : std::max(timeline.latestDate, {periods.snapshotDates.back()});
    EmploymentHistory history{.asOfDate = schema.asOfDate ? *schema.asOfDate : latestDate.value(),
                              .snapshotDates = std::move(periods.snapshotDates),
                              .periodMonths = periods.periodMonths,
                              .employeeIndices = timeline.employeeIndices};
    history.latestDataDate = latestDate.value_or(history.asOfDate);
    SpellFaults faults;
    if (!periods.knownDates.empty()) {
        history.records = {timeline.employeeIndices, periods.knownDates};
        faults.missingRecordDateRows = makeRowIndices(table.getRowCount());
        std::erase_if(faults.missingRecordDateRows,
                      [&](RowIndex row) { return periods.knownDates[row].has_value(); });
    }
    SpellBuilder builder(table, schema, timeline, history, faults);
    for (const RowSpan rows : sortEmployeesById(table, schema, timeline)) {
        if (history.records.empty()) {
            builder.addSpellsFromDates({std::from_range, rows});
        } else {
            builder.addSpellsFromRecords(history.records.getRows(timeline.employeeIndices[rows.front()]));
        }
    }
    std::erase_if(history.snapshotDates, [&](Date date) { return date > history.asOfDate; });
    history.notices = faults.makeNotices(table);
    history.fault = faults.findFatalFault(
        table, static_cast<std::size_t>(std::ranges::count_if(
                   history.spells, [](const EmploymentSpell& spell) { return spell.exitDate.has_value(); })));
    return history;
}

} // namespace attrition::workforce
