#include "core/workforce/sampling/team_features.h"

#include "core/workforce/employment/dates.h"
#include "core/workforce/lexicon/column_name_patterns.h"

namespace attrition::workforce {
namespace {

constexpr double priorExitCount = 4;

// Counts a team's staff and exits on any date in logarithmic time.
struct TeamDates {
    std::vector<Date> startDates;
    std::vector<Date> endDates;
    std::vector<Date> exitDates; // without transfers

    void addSpell(const EmploymentSpell& spell) {
        startDates.push_back(*spell.getStartDate());
        if (spell.exitDate) {
            endDates.push_back(*spell.exitDate);
        }
        if (spell.hasLeftEmployer()) {
            exitDates.push_back(*spell.exitDate);
        }
    }
    void sortDates() {
        for (std::vector<Date>* dates : {&startDates, &endDates, &exitDates}) {
            std::ranges::sort(*dates);
        }
    }
    [[nodiscard]] static double countUpTo(std::span<const Date> dates, Date date) {
        return static_cast<double>(std::ranges::upper_bound(dates, date) - dates.begin());
    }
    [[nodiscard]] double countEmployees(Date date) const {
        return countUpTo(startDates, date) - countUpTo(endDates, date);
    }
    [[nodiscard]] double countRecentExits(Date date) const {
        return countUpTo(exitDates, date) - countUpTo(exitDates, addMonths(date, -12));
    }
};

} // namespace

std::optional<std::size_t> findTeamColumn(const data::Table& table, const DatasetSchema& schema,
                                          std::span<const FeatureSpec> usedColumns) {
    constexpr qsizetype minTeamCount = 10; // fewer units are learned well enough as categories
    const FeatureSpec* best = nullptr;
    for (const FeatureSpec& feature : usedColumns) {
        if (feature.levels.size() >= std::max(minTeamCount, best != nullptr ? best->levels.size() + 1 : 0) &&
            schema.columns[table.getIndex(feature.columnId)].getTemporalKind() == TemporalKind::Static &&
            names::matchesOtherEntityName(TokenizedText(feature.columnName))) {
            best = &feature;
        }
    }
    return best != nullptr ? std::optional(table.getIndex(best->columnId)) : std::nullopt;
}

std::vector<double> readTeamFeature(const data::Column& teams, const EmploymentHistory& history,
                                    const EmployeeSamples& samples, FeatureTransform transform) {
    TeamDates company;
    std::vector<TeamDates> datesByTeam(teams.getLevelCount());
    for (const EmploymentSpell& spell : history.spells) {
        if (spell.getStartDate() && !teams.isMissing(spell.tableRow)) {
            company.addSpell(spell);
            datesByTeam[teams.getLevel(spell.tableRow)].addSpell(spell);
        }
    }
    company.sortDates();
    std::ranges::for_each(datesByTeam, &TeamDates::sortDates);
    std::vector<double> values(samples.size(), unknownValue);
    for (const auto [value, row, date] : std::views::zip(values, samples.tableRows, samples.dates)) {
        if (teams.isMissing(row)) {
            continue;
        }
        const TeamDates& team = datesByTeam[teams.getLevel(row)];
        value = team.countEmployees(*date);
        if (transform == FeatureTransform::TeamExitRate) {
            const double expectedCount =
                company.countRecentExits(*date) * value / std::max(1.0, company.countEmployees(*date));
            value = (team.countRecentExits(*date) + priorExitCount) / (expectedCount + priorExitCount);
        }
    }
    return values;
}

} // namespace attrition::workforce
