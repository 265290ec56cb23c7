#include "core/workforce/schema_inference/outcome_inference.h"

#include "core/text/lexicon/lexicon.h"
#include "core/workforce/employment/dates.h"
#include "core/workforce/employment/outcome_labels.h"
#include "core/workforce/lexicon/column_name_patterns.h"
#include "core/workforce/schema/name_index.h"

#include <algorithm>
#include <numeric>

namespace attrition::workforce {
namespace {

using text::operator""_concept;

// The evidence that a column is the outcome, in ascending strength.
enum class OutcomeEvidence : std::uint8_t { None, TargetName, StatusValues, ExitDate, NameAndValues };

struct OutcomeCandidate {
    OutcomeSchema outcome;
    OutcomeEvidence evidence = OutcomeEvidence::None;
};

std::optional<bool> parseBooleanLevel(const data::Column& column, std::size_t level) {
    if (column.type == data::ColumnType::Number) {
        const double value = column.getLevelValue(level);
        return value == 0 || value == 1 ? std::optional(value == 1) : std::nullopt;
    }
    const TokenizedText value(column.getLevelName(level));
    if (value.matchesAny("value.true"_concept)) {
        return true;
    }
    return value.matchesAny("value.false"_concept) ? std::optional(false) : std::nullopt;
}

// For each level, whether its rows lack an exit date while most rows of another level have one.
std::vector<bool> findLevelsWithoutExitDate(const data::Table& table, const data::Column& column) {
    std::vector<std::size_t> datedCounts(column.getLevelCount());
    for (const data::Column& other : table.columns) {
        if (other.type == data::ColumnType::Date && names::matchesExitDateName(TokenizedText(other.name))) {
            for (const auto [row, date] : std::views::enumerate(readExitDates(other))) {
                if (date && !column.isMissing(row)) {
                    ++datedCounts[column.getLevel(row)];
                }
            }
        }
    }
    const std::vector<std::size_t> rowCounts = countRowsPerLevel(column);
    std::vector<bool> lacksExitDate(rowCounts.size());
    bool hasDatedLevel = false;
    for (std::size_t level = 0; level < rowCounts.size(); ++level) {
        lacksExitDate[level] = datedCounts[level] * 10 < rowCounts[level];
        hasDatedLevel = hasDatedLevel || datedCounts[level] * 10 >= rowCounts[level] * 9;
    }
    return hasDatedLevel ? lacksExitDate : std::vector<bool>(rowCounts.size());
}

std::optional<OutcomeLabel> parseStatusLabel(const TokenizedText& value) {
    if (value.matchesAny("value.status.excluded"_concept)) {
        return OutcomeLabel::Excluded;
    }
    const bool isExit = value.matchesAny("value.status.left"_concept);
    if (!isExit && value.matchesAny("value.status.absence"_concept)) {
        return OutcomeLabel::Stayed;
    }
    if (value.matchesAny("value.status.not_employed"_concept)) {
        return OutcomeLabel::Left;
    }
    if (value.matchesAny("value.status.employed"_concept)) {
        return OutcomeLabel::Stayed;
    }
    if (isExit || value.matchesAny("value.status.inactive"_concept)) {
        return OutcomeLabel::Left;
    }
    return std::nullopt;
}

// The label of each level of a status column; nullopt for an unknown value.
std::vector<std::optional<OutcomeLabel>> parseStatusLabels(const data::Table& table,
                                                           const data::Column& column) {
    std::vector<TokenizedText> values;
    std::vector<std::optional<OutcomeLabel>> labels;
    values.reserve(column.getLevelCount());
    labels.reserve(column.getLevelCount());
    for (std::size_t level = 0; level < column.getLevelCount(); ++level) {
        labels.push_back(parseStatusLabel(values.emplace_back(column.getLevelName(level))));
    }
    if (!std::ranges::contains(labels, OutcomeLabel::Left)) {
        return labels;
    }
    // Beside another exit value, "Leave" is an absence, and so is "Inactive" without an exit date.
    const std::vector<bool> lacksExitDate = findLevelsWithoutExitDate(table, column);
    for (std::size_t level = 0; level < labels.size(); ++level) {
        const TokenizedText& value = values[level];
        if (value.hasOnlyTokens({"name.leave"_concept}) ||
            (labels[level] == OutcomeLabel::Left && lacksExitDate[level] &&
             !value.matchesAny("value.status.left"_concept))) {
            labels[level] = OutcomeLabel::Stayed;
        }
    }
    return labels;
}

// Whole values only: "Employed elsewhere" and "Working conditions" are exit reasons.
bool isNoExitValue(const TokenizedText& value) {
    return value.getTokens().empty() || value.matchesAny("value.no_exit"_concept) ||
           value.matchesAny("value.false"_concept);
}

// In Spanish, "Alta" and "Baja" are a status or a magnitude.
bool hasMagnitudeLevel(const data::Column& column) {
    return std::ranges::any_of(makeRowIndices(column.getLevelCount()), [&](RowIndex level) {
        return TokenizedText(column.getLevelName(level)).matchesAny("scale.magnitude.high"_concept);
    });
}

bool hasMissingCells(const data::Column& column) {
    const std::vector<std::size_t> counts = countRowsPerLevel(column);
    return std::accumulate(counts.begin(), counts.end(), std::size_t{0}) < column.getRowCount();
}

// Fills `outcome` from `getLabel`. Returns whether every level has a label and both classes occur.
template <typename LabelFunction>
bool labelOutcomeValues(const data::Column& column, OutcomeSchema& outcome, const LabelFunction& getLabel) {
    outcome.exitValues.clear();
    outcome.excludedValues.clear();
    bool areAllKnown = true;
    bool hasStayedValue = false;
    for (std::size_t level = 0; level < column.getLevelCount(); ++level) {
        const std::optional<OutcomeLabel> label = getLabel(level);
        areAllKnown = areAllKnown && label;
        hasStayedValue = hasStayedValue || label.value_or(OutcomeLabel::Stayed) == OutcomeLabel::Stayed;
        if (label == OutcomeLabel::Left) {
            outcome.exitValues.push_back(column.getLevelName(level));
        } else if (label == OutcomeLabel::Excluded) {
            outcome.excludedValues.push_back(column.getLevelName(level));
        }
    }
    // In a column that is populated only for leavers, a missing value denotes a stayer.
    outcome.missingValueLabel = hasStayedValue ? OutcomeLabel::Excluded : OutcomeLabel::Stayed;
    return areAllKnown && !outcome.exitValues.isEmpty() && (hasStayedValue || hasMissingCells(column));
}

// Without a matching name: a column with a known exit value, in which employees have no value.
bool isExitReasonColumn(const data::Column& column) {
    const TokenizedText name(column.name);
    if (names::matchesExitDetailName(name) || names::matchesReasonName(name)) {
        return true;
    }
    bool hasExitValue = false;
    bool hasEmptyValue = hasMissingCells(column);
    for (std::size_t level = 0; level < std::min(column.getLevelCount(), maxOutcomeLevels); ++level) {
        const TokenizedText value(column.getLevelName(level));
        const std::optional<OutcomeLabel> label = parseStatusLabel(value);
        if (label == OutcomeLabel::Stayed && isNoExitValue(value)) {
            return false; // a status column
        }
        hasExitValue = hasExitValue || label == OutcomeLabel::Left;
        hasEmptyValue = hasEmptyValue || isNoExitValue(value);
    }
    return hasExitValue && hasEmptyValue;
}

OutcomeSchema makeExitReasonOutcome(const data::Table& table, const data::Column& column) {
    OutcomeSchema outcome{column.id};
    const std::vector<std::size_t> rowCounts = countRowsPerLevel(column);
    const std::vector<bool> lacksExitDate = findLevelsWithoutExitDate(table, column);
    labelOutcomeValues(column, outcome, [&](std::size_t level) {
        const TokenizedText value(column.getLevelName(level));
        // A frequent value without exit dates is the export's own term for "no exit".
        if (isNoExitValue(value) || (lacksExitDate[level] && rowCounts[level] * 5 >= column.getRowCount())) {
            return std::optional(OutcomeLabel::Stayed);
        }
        // An unknown reason is still an exit.
        const bool hasNotStarted = parseStatusLabel(value) == OutcomeLabel::Excluded &&
                                   !value.matchesAny("cell.missing_or_level"_concept);
        return std::optional(hasNotStarted ? OutcomeLabel::Excluded : OutcomeLabel::Left);
    });
    outcome.missingValueLabel = OutcomeLabel::Stayed;
    outcome.reason = Message("Profile", "It holds exit reasons: whoever has one counts as having left.");
    return outcome;
}

OutcomeCandidate evaluateExitDateCandidate(const data::Table& table, std::size_t index,
                                           const TokenizedText& name) {
    OutcomeCandidate candidate{{table.columns[index].id, true}};
    candidate.outcome.reason = Message("Profile", "It holds dates: whoever has one counts as having left.");
    if (names::matchesExitDateName(name)) {
        const OutcomeCounts counts = countOutcomeLabels(table, candidate.outcome);
        if (counts.leftCount > 0 && counts.stayedCount > 0) {
            candidate.evidence = OutcomeEvidence::ExitDate;
            candidate.outcome.reason =
                Message("Profile", "Its name means an exit date, and it is filled in for some people only.");
        }
    }
    return candidate;
}

OutcomeCandidate evaluateOutcomeCandidate(const data::Table& table, std::size_t index) {
    const data::Column& column = table.columns[index];
    const TokenizedText name(column.name);
    if (column.type == data::ColumnType::Date) {
        return evaluateExitDateCandidate(table, index, name);
    }
    OutcomeCandidate candidate{{table.columns[index].id}};
    OutcomeSchema& outcome = candidate.outcome;
    outcome.reason = Message("Profile", "Its values do not say which of them mean that a person left.");
    if (column.getLevelCount() > maxOutcomeLevels) {
        return candidate;
    }
    const bool isExitName = names::matchesExitName(name);
    const bool isEmployedName = !isExitName && names::matchesEmployedName(name);
    if ((isExitName || isEmployedName || names::matchesTargetName(name)) &&
        labelOutcomeValues(column, outcome, [&](std::size_t level) {
            const auto booleanValue = parseBooleanLevel(column, level);
            return booleanValue ? std::optional(*booleanValue != isEmployedName ? OutcomeLabel::Left
                                                                                : OutcomeLabel::Stayed)
                                : std::nullopt;
        })) {
        candidate.evidence =
            isExitName || isEmployedName ? OutcomeEvidence::NameAndValues : OutcomeEvidence::TargetName;
        outcome.reason =
            isEmployedName
                ? Message("Profile", "Its name means still employed, so “%1” means that a person left.")
            : isExitName
                ? Message("Profile", "Its name means leaving, so “%1” means that a person left.")
                : Message("Profile", "Its name marks it as what to predict; check that “%1” means that a "
                                     "person left.");
        outcome.reason = outcome.reason.arg(outcome.exitValues.front());
        return candidate;
    }
    const std::vector<std::optional<OutcomeLabel>> statusLabels = parseStatusLabels(table, column);
    if (labelOutcomeValues(column, outcome, [&](std::size_t level) { return statusLabels[level]; })) {
        outcome.reason = Message("Profile", "Its values say who is employed and who has left.");
        if (isExitName || isEmployedName || names::matchesStatusName(name) ||
            names::matchesTargetName(name)) {
            candidate.evidence = OutcomeEvidence::NameAndValues;
        } else if (!names::matchesExitDetailName(name) && !names::matchesSensitiveName(name) &&
                   outcome.missingValueLabel != OutcomeLabel::Stayed && !hasMagnitudeLevel(column)) {
            candidate.evidence = OutcomeEvidence::StatusValues;
        }
    } else {
        // A single unknown value makes the labels ambiguous, so the user must assign them.
        outcome = {.columnId = table.columns[index].id,
                   .reason = Message("Profile", "Not all of its values say whether a person left.")};
    }
    return candidate;
}

bool areOutcomesEquivalent(const data::Table& table, const OutcomeSchema& first,
                           const OutcomeSchema& second) {
    const std::vector<OutcomeLabel> firstLabels = labelRows(table, first);
    const std::vector<OutcomeLabel> secondLabels = labelRows(table, second);
    std::size_t unionCount = 0;
    std::size_t intersectionCount = 0;
    for (std::size_t row = 0; row < firstLabels.size(); ++row) {
        unionCount +=
            firstLabels[row] == OutcomeLabel::Left || secondLabels[row] == OutcomeLabel::Left ? 1 : 0;
        intersectionCount +=
            firstLabels[row] == OutcomeLabel::Left && secondLabels[row] == OutcomeLabel::Left ? 1 : 0;
    }
    return intersectionCount * 100 >= unionCount * 95;
}

} // namespace

std::optional<OutcomeSchema> inferOutcome(const data::Table& table) {
    std::vector<OutcomeCandidate> bestCandidates;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        OutcomeCandidate candidate = evaluateOutcomeCandidate(table, index);
        if (!bestCandidates.empty() && candidate.evidence > bestCandidates.front().evidence) {
            bestCandidates.clear();
        }
        if (candidate.evidence != OutcomeEvidence::None &&
            (bestCandidates.empty() || candidate.evidence == bestCandidates.front().evidence)) {
            bestCandidates.push_back(std::move(candidate));
        }
    }
    if (bestCandidates.empty() ||
        !std::all_of(bestCandidates.begin() + 1, bestCandidates.end(), [&](const OutcomeCandidate& other) {
            return areOutcomesEquivalent(table, bestCandidates.front().outcome, other.outcome);
        })) {
        return std::nullopt;
    }
    return bestCandidates.front().outcome;
}

OutcomeSchema inferOutcome(const data::Table& table, std::size_t column) {
    const OutcomeCandidate candidate = evaluateOutcomeCandidate(table, column);
    const bool isExitReason = candidate.evidence == OutcomeEvidence::None && !candidate.outcome.isExitDate &&
                              isExitReasonColumn(table.columns[column]);
    return isExitReason ? makeExitReasonOutcome(table, table.columns[column]) : candidate.outcome;
}

OutcomeSchema excludeOtherExits(const data::Table& table, OutcomeSchema outcome) {
    const OutcomeSchema inferred = inferOutcome(table, table.getIndex(outcome.columnId));
    if (std::ranges::all_of(outcome.exitValues,
                            [&](const QString& value) { return inferred.exitValues.contains(value); })) {
        outcome.excludedValues = inferred.exitValues + inferred.excludedValues;
        outcome.excludedValues.removeIf(
            [&](const QString& value) { return outcome.exitValues.contains(value); });
        outcome.missingValueLabel = inferred.missingValueLabel;
    }
    return outcome;
}

} // namespace attrition::workforce
