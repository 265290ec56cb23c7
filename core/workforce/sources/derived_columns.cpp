#include "core/workforce/sources/derived_columns.h"

#include "core/data/dataset/column_operations.h"
#include "core/text/lexicon/lexicon.h"
#include "core/workforce/employment/spells.h"
#include "core/workforce/lexicon/column_name_patterns.h"
#include "core/workforce/schema_inference/outcome_inference.h"
#include "core/workforce/schema_inference/schema_inference.h"

namespace attrition::workforce {

using text::operator""_concept;

DerivedNames::DerivedNames(const data::Table& table) {
    const bool isTurkish = std::ranges::any_of(table.columns, [](const data::Column& column) {
        return TokenizedText(column.name).matchesAny("name.source.turkish"_concept);
    });
    snapshotDate = isTurkish ? u"Kayıt tarihi"_qs : u"Snapshot date"_qs;
    status = isTurkish ? u"Çalışma durumu"_qs : u"Employment status"_qs;
    active = isTurkish ? u"Aktif"_qs : u"Active"_qs;
    left = isTurkish ? u"Ayrıldı"_qs : u"Left"_qs;
    exitDate = isTurkish ? u"Çıkış tarihi (yaklaşık)"_qs : u"Exit date (approximate)"_qs;
}

std::optional<data::Column> deriveExitDates(const data::Table& table, const TaskContext& context) {
    const bool mayHavePeriods = std::ranges::any_of(table.columns, [](const data::Column& column) {
        return column.getLevelCount() * 5 <= column.getRowCount() &&
               (column.type == data::ColumnType::Date ||
                names::matchesPeriodName(TokenizedText(column.name)));
    });
    if (!mayHavePeriods || inferOutcome(table)) {
        return std::nullopt;
    }
    const DatasetSchema schema = inferSchema(table, std::nullopt, context);
    if (findRecordPeriods(table, schema, buildTimeline(table, schema)).snapshotDates.empty()) {
        return std::nullopt;
    }
    std::vector<OptionalDate> exitDates(table.getRowCount());
    bool hasExit = false;
    for (const EmploymentSpell& spell : buildEmploymentHistory(table, schema).spells) {
        exitDates[spell.tableRow] = spell.exitDate;
        hasExit = hasExit || spell.exitDate;
    }
    return hasExit ? std::optional(data::makeDateColumn(DerivedNames(table).exitDate, exitDates))
                   : std::nullopt;
}

} // namespace attrition::workforce
