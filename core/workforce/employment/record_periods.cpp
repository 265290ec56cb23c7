#include "core/workforce/employment/record_periods.h"

#include "core/base/median.h"

#include <map>

namespace attrition::workforce {
namespace {

// The dates that many employed rows share. A leaver's last row may carry a date of its own.
std::vector<Date> findFrequentRecordDates(const Timeline& timeline) {
    std::map<Date, std::size_t> rowCounts;
    std::size_t maxRowCount = 0;
    for (std::size_t row = 0; row < timeline.recordDates.size(); ++row) {
        if (timeline.recordDates[row] && timeline.outcomeLabels[row] == OutcomeLabel::Stayed) {
            maxRowCount = std::max(maxRowCount, ++rowCounts[*timeline.recordDates[row]]);
        }
    }
    std::vector<Date> dates;
    for (const auto& [date, rowCount] : rowCounts) {
        if (rowCount * 10 >= maxRowCount) {
            dates.push_back(date);
        }
    }
    return dates;
}

struct RowPairCounts {
    std::size_t datedCount = 0;       // consecutive rows of one employee on two dates
    std::size_t consecutiveCount = 0; // those of them that skip none of the frequent dates
};

RowPairCounts countRowPairs(const Timeline& timeline, std::span<const Date> frequentDates) {
    RowPairCounts counts;
    for (std::size_t position = 1; position < timeline.sortedRows.size(); ++position) {
        const RowIndex earlierRow = timeline.sortedRows[position - 1];
        const RowIndex laterRow = timeline.sortedRows[position];
        const OptionalDate earlierDate = timeline.recordDates[earlierRow];
        if (timeline.employeeIndices[earlierRow] == timeline.employeeIndices[laterRow] && earlierDate &&
            earlierDate < timeline.recordDates[laterRow]) {
            const auto nextDate = std::ranges::upper_bound(frequentDates, *earlierDate);
            ++counts.datedCount;
            counts.consecutiveCount +=
                nextDate != frequentDates.end() && timeline.recordDates[laterRow] <= *nextDate ? 1 : 0;
        }
    }
    return counts;
}

int findPeriodMonths(std::span<const Date> snapshotDates) {
    std::vector<double> gaps;
    gaps.reserve(snapshotDates.size());
    for (std::size_t index = 1; index < snapshotDates.size(); ++index) {
        gaps.push_back(computeYearsBetween(snapshotDates[index - 1], snapshotDates[index]) * 12);
    }
    return std::max(1, static_cast<int>(std::lround(computeMedian(gaps))));
}

// A first day of a month names a period, unless hire dates show that no row describes a later day.
bool areDatesPeriodStarts(const data::Table& table, const DatasetSchema& schema, const Timeline& timeline,
                          std::span<const Date> snapshotDates) {
    if (!std::ranges::all_of(snapshotDates, [](Date date) { return date == getMonthStart(date); })) {
        return false;
    }
    const auto hireDateColumn = schema.findColumnBySemanticType(SemanticType::HireDate);
    return !hireDateColumn || std::ranges::any_of(timeline.sortedRows, [&](RowIndex row) {
        return timeline.recordDates[row] &&
               table.columns[*hireDateColumn].getDate(row) > timeline.recordDates[row];
    });
}

} // namespace

RecordPeriods findRecordPeriods(const data::Table& table, const DatasetSchema& schema,
                                const Timeline& timeline) {
    if (timeline.recordDates.empty()) {
        return {};
    }
    std::vector<Date> frequentDates = findFrequentRecordDates(timeline);
    const RowPairCounts pairs = countRowPairs(timeline, frequentDates);
    if (pairs.datedCount * 5 < timeline.latestRows.size()) {
        return {};
    }
    RecordPeriods periods{timeline.recordDates};
    if (frequentDates.size() < 2 || pairs.consecutiveCount * 5 < pairs.datedCount * 4) {
        return periods;
    }
    periods.periodMonths = findPeriodMonths(frequentDates);
    periods.snapshotDates = std::move(frequentDates);
    if (areDatesPeriodStarts(table, schema, timeline, periods.snapshotDates)) {
        const auto getPeriodEnd = [&](Date date) {
            return addMonths(date, periods.periodMonths) - std::chrono::days(1);
        };
        for (OptionalDate& date : periods.knownDates) {
            date = date.transform(getPeriodEnd);
        }
        std::ranges::transform(periods.snapshotDates, periods.snapshotDates.begin(), getPeriodEnd);
    }
    return periods;
}

} // namespace attrition::workforce
