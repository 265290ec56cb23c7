#include "core/workforce/sampling/landmark_sampling.h"

namespace attrition::workforce {

RowIndices appendSamples(EmployeeSamples& samples, const EmploymentHistory& history, Date date) {
    RowIndices spellIndices;
    for (RowIndex index = 0; index < history.spells.size(); ++index) {
        const EmploymentSpell& spell = history.spells[index];
        if (date == history.asOfDate ? spell.exitDate.has_value() : !isObservedOn(spell, date)) {
            continue;
        }
        const auto knownRows = history.records.getRowsAsOf(spell.employeeIndex, date);
        samples.tableRows.push_back(knownRows.empty() ? spell.tableRow : knownRows.back().row);
        samples.dates.emplace_back(date);
        spellIndices.push_back(index);
    }
    return spellIndices;
}

} // namespace attrition::workforce
