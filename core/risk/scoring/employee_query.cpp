#include "core/risk/scoring/employee_query.h"

#include "core/text/case_folding.h"

#include <QCollator>

#include <algorithm>
#include <cmath>

namespace attrition::risk {
namespace {

void filterBySearchText(RowIndices& employees, const RiskList& list, const EmployeeQuery& query,
                        const TaskContext& context) {
    constexpr qsizetype maxSearchWords = 32;
    const QStringList words =
        text::foldCase(query.searchText).split(u' ', Qt::SkipEmptyParts).mid(0, maxSearchWords);
    if (words.isEmpty()) {
        return;
    }
    // Returns a mask with one bit per search word that `text` contains.
    const auto computeMatchMask = [&](const QString& text) {
        const QString folded = text::foldCase(text);
        std::uint64_t matchMasks = 0;
        for (const QString& word : words) {
            matchMasks = (matchMasks << 1U) | (folded.contains(word) ? 1U : 0U);
        }
        return matchMasks;
    };
    std::vector<std::uint64_t> matchMasks(list.size());
    for (const RowIndex employee : employees) {
        matchMasks[employee] = computeMatchMask(list.getEmployeeId(employee));
    }
    for (const std::size_t columnIndex : query.searchColumns) {
        context.throwIfCancelled();
        const data::Column& column = list.getTable().columns[columnIndex];
        std::vector<std::optional<std::uint64_t>> maskByRawValue(column.rawValues.size());
        for (const RowIndex employee : employees) {
            const std::uint32_t rawValueIndex = column.rawIndices[list.tableRows[employee]];
            if (!maskByRawValue[rawValueIndex]) {
                maskByRawValue[rawValueIndex] = computeMatchMask(column.getRawValue(rawValueIndex));
            }
            matchMasks[employee] |= *maskByRawValue[rawValueIndex];
        }
    }
    const std::uint64_t fullMask = (std::uint64_t{1} << words.size()) - 1;
    std::erase_if(employees, [&](RowIndex employee) { return matchMasks[employee] != fullMask; });
}

// Returns one sort key per raw value, in numeric or collation order; NaN for a missing value.
std::vector<double> computeSortKeys(const data::Column& column) {
    if (column.hasNumericValues()) {
        return column.values;
    }
    QCollator collator;
    collator.setNumericMode(true);
    std::vector<QCollatorSortKey> collationKeys;
    collationKeys.reserve(column.getLevelCount());
    for (std::size_t level = 0; level < column.getLevelCount(); ++level) {
        collationKeys.push_back(collator.sortKey(column.getLevelName(level)));
    }
    RowIndices levels = makeRowIndices(collationKeys.size());
    std::ranges::sort(levels,
                      [&](RowIndex a, RowIndex b) { return collationKeys[a].compare(collationKeys[b]) < 0; });
    std::vector<double> ranks(levels.size());
    for (RowIndex rank = 0; rank < levels.size(); ++rank) {
        ranks[levels[rank]] = rank;
    }
    std::vector<double> keys(column.levels.size());
    std::ranges::transform(column.levels, keys.begin(), [&](std::int32_t level) {
        return level == data::noLevel ? std::nan("") : ranks[level];
    });
    return keys;
}

std::vector<double> computeSortKeys(const RiskList& list, const EmployeeQuery& query) {
    if (query.sortKey == EmployeeQuery::SortKey::Risk) {
        return {list.risks.begin(), list.risks.end()};
    }
    const auto columnIndex = query.sortKey == EmployeeQuery::SortKey::Id ? list.idColumn : query.sortColumn;
    if (!columnIndex) {
        return {list.tableRows.begin(), list.tableRows.end()};
    }
    const data::Column& column = list.getTable().columns[*columnIndex];
    return gatherRows(computeSortKeys(column), gatherRows(column.rawIndices, list.tableRows));
}

bool passesFilter(const RiskList& list, RowIndex employee, EmployeeQuery::Filter filter, double cutoff) {
    switch (filter) {
    case EmployeeQuery::Filter::Flagged:
        return list.risks[employee] >= cutoff;
    case EmployeeQuery::Filter::High:
        return list.getBand(employee) == RiskBand::High;
    case EmployeeQuery::Filter::Raised:
        return list.getBand(employee) == RiskBand::Raised;
    case EmployeeQuery::Filter::Low:
        return list.getBand(employee) == RiskBand::Low;
    case EmployeeQuery::Filter::WithNotes:
        return list.hasNotes[employee];
    case EmployeeQuery::Filter::All:
    case EmployeeQuery::Filter::Inactive:
        break;
    }
    return true;
}

RowSpan getCandidateRows(const RiskList& list, EmployeeQuery::Filter filter) {
    return filter == EmployeeQuery::Filter::Inactive
               ? RowSpan(list.rankedRows).subspan(list.activeRows.size())
               : list.getRankedActiveRows();
}

} // namespace

std::size_t countEmployees(const RiskList& list, EmployeeQuery::Filter filter, double cutoff) {
    return static_cast<std::size_t>(
        std::ranges::count_if(getCandidateRows(list, filter), [&](RowIndex employee) {
            return passesFilter(list, employee, filter, cutoff);
        }));
}

RowIndices queryEmployees(const RiskList& list, const EmployeeQuery& query, const TaskContext& context) {
    RowIndices employees(std::from_range, getCandidateRows(list, query.filter));
    std::erase_if(employees, [&](RowIndex employee) {
        return !passesFilter(list, employee, query.filter, query.cutoff);
    });
    filterBySearchText(employees, list, query, context);
    if (query.sortKey == EmployeeQuery::SortKey::Risk && query.descending) {
        return employees;
    }
    context.throwIfCancelled();
    std::vector<double> keys = computeSortKeys(list, query);
    for (double& key : keys) {
        key = std::isnan(key) ? std::numeric_limits<double>::infinity() : query.descending ? -key : key;
    }
    std::ranges::stable_sort(employees, {}, [&](RowIndex employee) { return keys[employee]; });
    return employees;
}

} // namespace attrition::risk
