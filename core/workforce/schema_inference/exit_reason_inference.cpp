#include "core/workforce/schema_inference/exit_reason_inference.h"

#include "core/workforce/lexicon/column_name_patterns.h"
#include "core/workforce/lexicon/exit_types.h"
#include "core/workforce/schema/name_index.h"

#include <set>

namespace attrition::workforce {
namespace {

struct ReasonCandidate {
    std::vector<ExitReason> reasons; // most frequent first, the missing value last
    double recognizedFraction = 0;   // of the leavers
    std::set<ExitType> types;

    // Unrecognized reasons may be resignations, so they must be few.
    [[nodiscard]] bool identifiesResignations() const {
        return recognizedFraction >= 0.6 && types.contains(ExitType::Resignation);
    }
};

ReasonCandidate readReasons(const data::Column& column, RowSpan leaverRows) {
    const std::vector<std::optional<ExitType>> types = recognizeExitTypes(column);
    std::vector<std::size_t> counts(types.size());
    for (const RowIndex row : leaverRows) {
        if (!column.isMissing(row)) {
            ++counts[column.getLevel(row)];
        }
    }
    RowIndices levels = makeRowIndices(counts.size());
    std::erase_if(levels, [&](RowIndex level) { return counts[level] == 0; });
    std::ranges::stable_sort(levels, std::greater(), [&](RowIndex level) { return counts[level]; });
    ReasonCandidate candidate;
    for (const RowIndex level : levels) {
        candidate.reasons.push_back({column.getLevelName(level), types[level].value_or(ExitType::Other)});
        if (types[level]) {
            candidate.recognizedFraction +=
                static_cast<double>(counts[level]) / static_cast<double>(leaverRows.size());
            candidate.types.insert(*types[level]);
        }
    }
    candidate.reasons.emplace_back();
    return candidate;
}

std::optional<std::size_t> findReasonColumn(const data::Table& table, const DatasetSchema& schema,
                                            RowSpan leaverRows) {
    std::optional<std::size_t> bestColumn;
    std::tuple<bool, long, std::size_t> bestScore;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const data::Column& column = table.columns[index];
        const bool describesExit = schema.columns[index].exclusion == ExclusionReason::Outcome ||
                                   schema.columns[index].leakageStatus == LeakageStatus::Confirmed;
        if (!describesExit || column.type == data::ColumnType::Date ||
            column.getLevelCount() > maxReasonCount) {
            continue;
        }
        const ReasonCandidate candidate = readReasons(column, leaverRows);
        const bool isNamedReason = names::matchesExitDetailName(TokenizedText(column.name)) &&
                                   column.type != data::ColumnType::Number;
        // Among equally recognized columns, "Reason" separates retirements where "Voluntary" does not.
        const std::tuple score{candidate.identifiesResignations(),
                               std::lround(5 * candidate.recognizedFraction), candidate.types.size()};
        if ((candidate.identifiesResignations() || isNamedReason) && (!bestColumn || score > bestScore)) {
            bestColumn = index;
            bestScore = score;
        }
    }
    return bestColumn;
}

void keepReasonOverrides(std::vector<ExitReason>& reasons, std::span<const ExitReason> previousReasons) {
    const NameIndex index(previousReasons | std::views::transform(&ExitReason::value) |
                          std::ranges::to<QStringList>());
    for (ExitReason& reason : reasons) {
        if (const auto position = index.findIndex(reason.value)) {
            const ExitReason& previous = previousReasons[*position];
            reason.type = previous.isTypeUserDefined ? previous.type : reason.type;
            reason.isTypeUserDefined = previous.isTypeUserDefined;
            reason.isSelected = previous.isSelected;
        }
    }
}

} // namespace

void inferExitReasons(const data::Table& table, DatasetSchema& schema, const Timeline& timeline) {
    ForecastSettings& settings = schema.forecast;
    RowIndices leaverRows = makeRowIndices(table.getRowCount());
    std::erase_if(leaverRows,
                  [&](RowIndex row) { return timeline.outcomeLabels[row] != OutcomeLabel::Left; });
    if (settings.reasonColumn && !table.findIndex(*settings.reasonColumn)) {
        settings.isReasonColumnUserDefined = false;
    }
    if (!settings.isReasonColumnUserDefined) {
        settings.reasonColumn = table.getId(findReasonColumn(table, schema, leaverRows));
    }
    ReasonCandidate candidate;
    if (settings.reasonColumn) {
        candidate = readReasons(table.getColumn(*settings.reasonColumn), leaverRows);
        keepReasonOverrides(candidate.reasons, settings.reasons);
    }
    settings.defaultScope =
        candidate.identifiesResignations() ? ExitScope::Resignations : ExitScope::AllExits;
    settings.reasons = std::move(candidate.reasons);
}

} // namespace attrition::workforce
