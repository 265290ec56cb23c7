#pragma once

// Search, filter and sort over a risk list. Text is case-folded and compared once per distinct cell value.

#include "core/risk/scoring/risk_list.h"

namespace attrition::risk {

struct EmployeeQuery {
    // Inactive selects former employees and superseded rows, which every other filter omits.
    enum class Filter : std::uint8_t { All, Flagged, High, Raised, Low, WithNotes, Inactive };
    enum class SortKey : std::uint8_t { Risk, Id, Column };

    Filter filter = Filter::All;
    double cutoff = 0.5;
    QString searchText;                     // each word must occur in the ID or in `searchColumns`
    std::vector<std::size_t> searchColumns; // column indexes in the list's table

    SortKey sortKey = SortKey::Risk; // missing values sort last; ties stay in risk order
    std::size_t sortColumn = 0;
    bool descending = true;
};

std::size_t countEmployees(const RiskList& list, EmployeeQuery::Filter filter, double cutoff);

RowIndices queryEmployees(const RiskList& list, const EmployeeQuery& query, const TaskContext& context = {});

} // namespace attrition::risk
