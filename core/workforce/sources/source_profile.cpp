#include "core/workforce/sources/source_profile.h"

#include "core/text/lexicon/lexicon.h"
#include "core/workforce/column_profiling/column_classification.h"
#include "core/workforce/employment/dates.h"
#include "core/workforce/lexicon/column_name_patterns.h"
#include "core/workforce/schema_inference/key_inference.h"
#include "core/workforce/schema_inference/outcome_inference.h"
#include "core/workforce/sources/source_dates.h"

#include <QFileInfo>

namespace attrition::workforce {
namespace {

using text::operator""_concept;

// Whether nearly every row has an exit date, or an exit reason in a table that says nothing else about
// status.
bool hasExitInEveryRow(const SourceProfile& profile) {
    const data::Table& table = profile.getTable();
    for (const auto [column, columnSchema] : std::views::zip(table.columns, profile.schema.columns)) {
        std::size_t filledCount = 0;
        if (columnSchema.semanticType == SemanticType::ExitDate) {
            filledCount = table.getRowCount() -
                          static_cast<std::size_t>(std::ranges::count(readExitDates(column), OptionalDate()));
        } else if (!profile.hasOutcome && names::matchesExitDetailName(TokenizedText(column.name))) {
            filledCount = static_cast<std::size_t>(std::ranges::count_if(
                column.rawIndices, [&](std::uint32_t cell) { return column.levels[cell] != data::noLevel; }));
        }
        if (filledCount * 10 >= table.getRowCount() * 9) {
            return true;
        }
    }
    return false;
}

} // namespace

SourceProfile::SourceProfile(Source& profiledSource) : source(&profiledSource) {
    const data::Table& table = getTable();
    std::ranges::transform(table.columns, std::back_inserter(schema.columns), classifyColumn);
    idColumn = findNamedColumn(source->settings.keyColumn).or_else([&] {
        return inferEmployeeIdColumn(table, schema);
    });
    hasOutcome = inferOutcome(table).has_value();
    const data::ImportResult& file = source->file;
    const TokenizedText name(file.sheetNames.size() > 1 ? file.sheetName
                                                        : QFileInfo(file.fileName).completeBaseName());
    const bool isNamedLeavers =
        names::matchesExitName(name) || name.matchesAny("name.source.leavers"_concept);
    holdsOnlyLeavers = source->settings.role
                           ? source->settings.role == SourceRole::Exits
                           : hasUniqueIds() && (hasExitInEveryRow(*this) || (isNamedLeavers && !hasOutcome));
    date = source->settings.date ? source->settings.date : findTableDate(file, schema);
}

} // namespace attrition::workforce
