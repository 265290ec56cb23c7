#include "core/workforce/employment/timeline.h"

#include "core/text/lexicon/lexicon.h"
#include "core/workforce/employment/dates.h"
#include "core/workforce/employment/employee_assignment.h"
#include "core/workforce/employment/outcome_labels.h"
#include "core/workforce/employment/planned_exits.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <tuple>

namespace attrition::workforce {
namespace {

using text::operator""_concept;

const data::Column* findSemanticColumn(const data::Table& table, const DatasetSchema& schema,
                                       SemanticType semanticType) {
    const auto index = schema.findColumnBySemanticType(semanticType);
    return index ? &table.columns[*index] : nullptr;
}

// Fills `sortedRows`. Returns each employee's start offset in it, followed by the end offset.
std::vector<std::size_t> groupRowsByEmployee(Timeline& timeline) {
    const std::size_t employeeCount =
        timeline.employeeIndices.empty() ? 0 : std::ranges::max(timeline.employeeIndices) + 1;
    std::vector<std::size_t> offsets(employeeCount + 1);
    for (const std::uint32_t employee : timeline.employeeIndices) {
        ++offsets[employee + 1];
    }
    std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
    std::vector<std::size_t> nextOffsets = offsets;
    timeline.sortedRows.resize(timeline.employeeIndices.size());
    for (RowIndex row = 0; row < timeline.employeeIndices.size(); ++row) {
        timeline.sortedRows[nextOffsets[timeline.employeeIndices[row]]++] = row;
    }
    return offsets;
}

class SpellResolver {
public:
    SpellResolver(const data::Table& table, const DatasetSchema& schema, Timeline& timeline)
        : timeline_(timeline), recordDateColumn_(findSemanticColumn(table, schema, SemanticType::RecordDate)),
          hireDateColumn_(findSemanticColumn(table, schema, SemanticType::HireDate)),
          tenureColumn_(findSemanticColumn(table, schema, SemanticType::Tenure)) {}

    // Sorts one employee's rows, keeps one exit label for each spell, and returns the latest row.
    RowIndex resolveEmployeeRows(std::span<RowIndex> rows) {
        if (rows.size() == 1) {
            return rows.front();
        }
        std::ranges::sort(rows, {}, [&](RowIndex row) { return makeSortKey(row); });
        if (recordDateColumn_ == nullptr) {
            return rows.back();
        }
        std::size_t latestIndex = rows.size() - 1;
        for (std::size_t begin = 0; begin < rows.size(); ++begin) {
            std::size_t end = begin;
            while (end < rows.size() && hasLeft(rows[end]) && isSameSpell(rows[begin], rows[end])) {
                ++end;
            }
            if (end == begin) {
                continue;
            }
            const std::size_t exitIndex =
                begin + collapseExitRun(rows.subspan(begin, end - begin), begin == 0);
            // A later row with the same exit date does not indicate a rehire.
            if (const OptionalDate exitDate = getExitDate(rows[exitIndex]);
                end == rows.size() || (exitDate && exitDate == getExitDate(rows.back()))) {
                latestIndex = exitIndex;
            }
            begin = end - 1;
        }
        const auto latestIterator = rows.begin() + static_cast<std::ptrdiff_t>(latestIndex);
        std::rotate(latestIterator, latestIterator + 1, rows.end());
        return rows.back();
    }

private:
    [[nodiscard]] bool hasLeft(RowIndex row) const {
        return timeline_.outcomeLabels[row] == OutcomeLabel::Left;
    }

    [[nodiscard]] OptionalDate getExitDate(RowIndex row) const {
        return timeline_.exitDates.empty() ? std::nullopt : timeline_.exitDates[row];
    }

    [[nodiscard]] bool isSameSpell(RowIndex first, RowIndex second) const {
        const OptionalDate firstDate = getExitDate(first);
        const OptionalDate secondDate = getExitDate(second);
        return !firstDate || !secondDate || firstDate == secondDate;
    }

    [[nodiscard]] std::tuple<OptionalDate, int, int, bool, RowIndex> makeSortKey(RowIndex row) const {
        const auto getRank = [row](const data::Column* column) {
            return column != nullptr && column->hasNumericValues() ? column->getLevel(row) : data::noLevel;
        };
        return {recordDateColumn_ != nullptr ? timeline_.recordDates[row] : std::nullopt,
                getRank(recordDateColumn_ != nullptr ? recordDateColumn_ : hireDateColumn_),
                getRank(tenureColumn_), hasLeft(row), row};
    }

    // Relabels all but one row of `run`, consecutive rows labelled as exits, and returns that row's index.
    std::size_t collapseExitRun(std::span<const RowIndex> run, bool startsAtFirstRow) {
        std::size_t exitIndex = startsAtFirstRow ? run.size() - 1 : 0;
        if (const OptionalDate exitDate = getExitDate(run.back())) {
            exitIndex = 0;
            while (exitIndex + 1 < run.size() && timeline_.recordDates[run[exitIndex]] < exitDate) {
                ++exitIndex;
            }
        }
        for (std::size_t position = 0; position < run.size(); ++position) {
            if (position != exitIndex) {
                timeline_.outcomeLabels[run[position]] =
                    position < exitIndex ? OutcomeLabel::Stayed : OutcomeLabel::Excluded;
            }
        }
        timeline_.preExitRowCount += exitIndex;
        timeline_.postExitRowCount += run.size() - 1 - exitIndex;
        return exitIndex;
    }

    Timeline& timeline_;
    const data::Column* recordDateColumn_;
    const data::Column* hireDateColumn_;
    const data::Column* tenureColumn_;
};

// The record, hire and review dates. An excluded row may be a future hire, so it counts only if all are.
std::vector<OptionalDate> collectEventDates(const data::Table& table, const DatasetSchema& schema,
                                            const Timeline& timeline) {
    RowIndices rows = makeRowIndices(table.getRowCount());
    const auto isExcluded = [&](RowIndex row) {
        return timeline.outcomeLabels[row] == OutcomeLabel::Excluded;
    };
    if (!std::ranges::all_of(rows, isExcluded)) {
        std::erase_if(rows, isExcluded);
    }
    std::vector<OptionalDate> dates = timeline.recordDates;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const SemanticType semanticType = schema.columns[index].semanticType;
        if (semanticType == SemanticType::HireDate || semanticType == SemanticType::ReviewDate) {
            dates.append_range(rows | std::views::transform(
                                          [&](RowIndex row) { return table.columns[index].getDate(row); }));
        }
    }
    return dates;
}

// Sets `latestDate`. Returns the date after which exit dates are planned, if there are such dates.
OptionalDate inferLatestDate(const data::Table& table, const DatasetSchema& schema, Timeline& timeline) {
    std::vector<OptionalDate> dates = collectEventDates(table, schema, timeline);
    std::vector<OptionalDate> exitDates;
    for (std::size_t row = 0; row < timeline.exitDates.size(); ++row) {
        if (timeline.outcomeLabels[row] == OutcomeLabel::Left) {
            exitDates.push_back(timeline.exitDates[row]);
        }
    }
    OptionalDate threshold;
    if (schema.outcome) {
        const text::TokenizedText name(table.getColumn(schema.outcome->columnId).name);
        threshold = findPlannedExitThreshold(dates, exitDates, name.matchesAny("name.planned_end"_concept));
    }
    const auto isPlanned = [&](OptionalDate date) { return threshold && date > threshold; };
    // A status may say "left" from the day of the notice, but only for a few leavers at a time.
    constexpr std::ptrdiff_t minExitsPerPlannedExit = 20;
    if (threshold && !schema.outcome->isExitDate &&
        std::ranges::count_if(exitDates, isPlanned) * minExitsPerPlannedExit > std::ssize(exitDates)) {
        threshold.reset();
    }
    std::erase_if(exitDates, isPlanned);
    dates.append_range(exitDates);
    timeline.latestDate = findLatestDate(std::move(dates));
    return threshold;
}

// Returns the number of rows relabelled as stayed.
std::size_t revertExitsAfter(Timeline& timeline, Date date) {
    std::size_t rowCount = 0;
    for (std::size_t row = 0; row < timeline.exitDates.size(); ++row) {
        if (timeline.outcomeLabels[row] == OutcomeLabel::Left && timeline.exitDates[row] > date) {
            timeline.outcomeLabels[row] = OutcomeLabel::Stayed;
            ++rowCount;
        }
    }
    return rowCount;
}

// Excludes the rows hired or recorded after `asOfDate`, and moves `latestRows` to the remaining rows.
void excludeRowsAfter(Timeline& timeline, Date asOfDate, const data::Column* hireDateColumn,
                      std::span<const OutcomeLabel> rawLabels) {
    // A single snapshot, or a panel that starts later, is truncated by its hire and exit dates only.
    const bool usesRecordDates =
        timeline.latestRows.size() < timeline.sortedRows.size() &&
        std::ranges::any_of(
            timeline.recordDates, [&](OptionalDate date) { return date && date <= asOfDate; });
    std::vector<bool> hasRow(timeline.latestRows.size());
    for (const RowIndex row : timeline.sortedRows) {
        OutcomeLabel& label = timeline.outcomeLabels[row];
        const bool hasDatedExit =
            label == OutcomeLabel::Left && !timeline.exitDates.empty() && timeline.exitDates[row];
        const bool isRepeatedExit = label == OutcomeLabel::Excluded && rawLabels[row] == OutcomeLabel::Left;
        if ((hireDateColumn != nullptr && hireDateColumn->getDate(row) > asOfDate) ||
            (usesRecordDates && timeline.recordDates[row] > asOfDate && !hasDatedExit)) {
            label = OutcomeLabel::Excluded;
        } else if (!isRepeatedExit) {
            timeline.latestRows[timeline.employeeIndices[row]] = row;
            hasRow[timeline.employeeIndices[row]] = true;
        }
    }
    timeline.futureEmployeeCount = static_cast<std::size_t>(std::ranges::count(hasRow, false));
}

// An exit date before the hire date belongs to a rehire's earlier spell.
std::size_t countActiveWithPastExit(const Timeline& timeline, OptionalDate asOfDate,
                                    const data::Column* hireDateColumn) {
    if (timeline.exitDates.empty()) {
        return 0;
    }
    return static_cast<std::size_t>(std::ranges::count_if(timeline.latestRows, [&](RowIndex row) {
        const OptionalDate exitDate = timeline.exitDates[row];
        return timeline.outcomeLabels[row] == OutcomeLabel::Stayed && exitDate && exitDate < asOfDate &&
               (hireDateColumn == nullptr || hireDateColumn->getDate(row) < exitDate);
    }));
}

} // namespace

std::vector<Label> Timeline::getBinaryLabels() const {
    std::vector<Label> binaryLabels(outcomeLabels.size());
    std::ranges::transform(outcomeLabels, binaryLabels.begin(),
                           [](OutcomeLabel label) { return label == OutcomeLabel::Left; });
    return binaryLabels;
}

Timeline buildTimeline(const data::Table& table, const DatasetSchema& schema) {
    return buildTimeline(table, schema, schema.asOfDate);
}

Timeline buildTimeline(const data::Table& table, const DatasetSchema& schema, OptionalDate asOfDate) {
    Timeline timeline;
    timeline.outcomeLabels = schema.outcome ? labelRows(table, *schema.outcome)
                                            : std::vector(table.getRowCount(), OutcomeLabel::Stayed);
    if (const data::Column* recordDateColumn = findSemanticColumn(table, schema, SemanticType::RecordDate)) {
        timeline.recordDates = parseRecordDates(*recordDateColumn);
    }
    if (const data::Column* exitDateColumn = findSemanticColumn(table, schema, SemanticType::ExitDate)) {
        timeline.exitDates = readExitDates(*exitDateColumn);
    }
    assignEmployees(table, schema, timeline);
    const std::vector<OutcomeLabel> rawLabels = timeline.outcomeLabels;
    const std::vector<std::size_t> offsets = groupRowsByEmployee(timeline);
    SpellResolver spellResolver(table, schema, timeline);
    for (std::size_t employee = 0; employee + 1 < offsets.size(); ++employee) {
        timeline.latestRows.push_back(spellResolver.resolveEmployeeRows(
            std::span(timeline.sortedRows)
                .subspan(offsets[employee], offsets[employee + 1] - offsets[employee])));
    }
    const OptionalDate plannedExitThreshold = inferLatestDate(table, schema, timeline);
    const data::Column* hireDateColumn = findSemanticColumn(table, schema, SemanticType::HireDate);
    if (asOfDate) {
        revertExitsAfter(timeline, *asOfDate);
        excludeRowsAfter(timeline, *asOfDate, hireDateColumn, rawLabels);
    } else if (plannedExitThreshold) {
        timeline.plannedExitCount = revertExitsAfter(timeline, *plannedExitThreshold);
    }
    if (schema.outcome) {
        timeline.activeWithPastExitCount =
            countActiveWithPastExit(timeline, asOfDate ? asOfDate : timeline.latestDate, hireDateColumn);
    }
    return timeline;
}

EmployeeCounts countEmployees(const Timeline& timeline) {
    const std::vector<OutcomeLabel> labels = gatherRows(timeline.outcomeLabels, timeline.latestRows);
    return {labels.size() - timeline.futureEmployeeCount,
            static_cast<std::size_t>(std::ranges::count(labels, OutcomeLabel::Stayed)),
            static_cast<std::size_t>(std::ranges::count(labels, OutcomeLabel::Left))};
}

OptionalDate resolveAsOfDate(const data::Table& table, const DatasetSchema& schema,
                             const Timeline& timeline) {
    if (schema.asOfDate || timeline.latestDate) {
        return schema.asOfDate ? schema.asOfDate : timeline.latestDate;
    }
    constexpr std::chrono::days adultAge(6575); // 18 years
    OptionalDate latestDate;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const SemanticType semanticType = schema.columns[index].semanticType;
        if (table.columns[index].type == data::ColumnType::Date && semanticType != SemanticType::ExitDate) {
            const OptionalDate date = findLatestDate(parseRecordDates(table.columns[index]));
            latestDate = std::max(latestDate,
                                  date && semanticType == SemanticType::BirthDate ? *date + adultAge : date);
        }
    }
    return latestDate;
}

} // namespace attrition::workforce
