#pragma once

#include "core/study/source_edits.h"
#include "tests/support/staff_table_builder.h"

namespace attrition::test {

using NamedTables = std::vector<std::pair<QString, StaffTableBuilder>>;

inline workforce::ImportedSources importTables(const NamedTables& tables) {
    workforce::ImportedSources imported;
    for (const auto& [fileName, table] : tables) {
        imported.sources.push_back({table.toImportResult()});
        imported.sources.back().file.fileName = fileName;
    }
    return imported;
}

// As StaffTableBuilder::makeStudy(), for several files.
inline study::Study openTables(const NamedTables& tables) {
    study::Study study = study::openSources(importTables(tables));
    study.training.searchDepth = ml::SearchDepth::None;
    study.training.foldCount = 3;
    return study;
}

// The rows of `table` whose cell in `columnName` satisfies `predicate`.
template <typename Predicate>
StaffTableBuilder filterRows(StaffTableBuilder table, const QString& columnName, const Predicate& predicate) {
    const qsizetype column = table.header.indexOf(columnName);
    std::erase_if(table.rows, [&](const QStringList& row) { return !predicate(row[column]); });
    return table;
}

} // namespace attrition::test
