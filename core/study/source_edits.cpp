#include "core/study/source_edits.h"

#include "core/study/edits.h"
#include "core/study/personal_data.h"
#include "core/study/settings_transfer.h"
#include "core/workforce/employment/timeline.h"
#include "core/workforce/schema_inference/outcome_inference.h"
#include "core/workforce/schema_inference/schema_edits.h"

namespace attrition::study {
namespace {

// The sources as they were imported. A single one is stored with what combining it has added.
workforce::ImportedSources getImportedSources(const Study& study) {
    const auto isUnreadableFile = [](const Notice& notice) { return notice.code == "unreadable-file"; };
    workforce::ImportedSources imported{getSources(study)};
    std::ranges::copy_if(study.source.notices, std::back_inserter(imported.notices), isUnreadableFile);
    data::ImportResult& file = imported.sources.front().file;
    std::erase_if(file.notices, isUnreadableFile);
    if (std::erase_if(file.notices, [](const Notice& notice) { return notice.code == "derived-exits"; }) >
        0) {
        auto table = std::make_shared<data::Table>(*file.table);
        table->columns.pop_back();
        file.columnDiagnostics.pop_back();
        file.table = std::move(table);
    }
    return imported;
}

// Erases the sources that satisfy `predicate`, unless all do.
void eraseSourcesUnlessAll(std::vector<workforce::Source>& sources,
                           const std::function<bool(const workforce::Source&)>& predicate) {
    if (!std::ranges::all_of(sources, predicate)) {
        std::erase_if(sources, predicate);
    }
}

void addImportedSources(workforce::ImportedSources& imported, workforce::ImportedSources added,
                        std::span<const workforce::Source> replacedSources) {
    // A workbook replaces one sheet with its sheet of that name, and adds only the sheets that the set lacks.
    if (replacedSources.size() == 1 && replacedSources.front().file.sheetNames.size() > 1) {
        eraseSourcesUnlessAll(added.sources, [&](const workforce::Source& source) {
            return source.file.sheetName != replacedSources.front().file.sheetName;
        });
    }
    eraseSourcesUnlessAll(added.sources, [&](const workforce::Source& source) {
        return source.file.sheetNames.size() > 1 &&
               std::ranges::any_of(imported.sources, [&](const workforce::Source& existing) {
                   return existing.file.sha256 == source.file.sha256 &&
                          existing.file.sheetName == source.file.sheetName;
               });
    });
    workforce::transferSourceSettings(replacedSources, added.sources);
    std::erase_if(imported.notices, [&](const Notice& notice) {
        return std::ranges::any_of(added.sources, [&](const workforce::Source& source) {
            return workforce::getUnreadableFileName(notice) == source.file.fileName;
        });
    });
    imported.sources.append_range(added.sources);
    imported.notices.append_range(added.notices);
}

} // namespace

// A notice is prefixed with its file's name when sources are combined, so personal ones go first.
workforce::CombinedSources combineWithoutPersonalNotices(workforce::ImportedSources imported,
                                                         const TaskContext& context) {
    for (workforce::Source& source : imported.sources) {
        source.file = removePersonalNotices(std::move(source.file));
    }
    return workforce::combineSources(std::move(imported), context);
}

Study openSources(workforce::ImportedSources imported, const TaskContext& context) {
    workforce::CombinedSources combined =
        combineWithoutPersonalNotices(std::move(imported), context.makeSubtask(0, 0.5));
    Study study =
        openTable(combined.file, workforce::inferOutcome(*combined.file.table), context.makeSubtask(0.5, 1));
    study.sources = std::move(combined.sources);
    return study;
}

std::vector<workforce::Source> getSources(const Study& study) {
    if (!study.sources.empty()) {
        return study.sources;
    }
    const data::Table& table = study.getTable();
    const std::size_t employeeCount =
        workforce::countEmployees(workforce::buildTimeline(table, study.schema, std::nullopt)).totalCount;
    return {
        {study.source,
         {},
         {.role = workforce::SourceRole::Roster,
          .keyColumn = study.schema.employeeIdColumn ? table.getColumn(*study.schema.employeeIdColumn).name
                                                     : QString(),
          .matchedCount = employeeCount,
          .employeeCount = employeeCount}}};
}

Study setSources(const Study& study, workforce::ImportedSources imported, const TaskContext& context) {
    for (workforce::Source& source : imported.sources) {
        source.file = applyIdPseudonyms(std::move(source.file), study);
    }
    workforce::CombinedSources combined =
        combineWithoutPersonalNotices(std::move(imported), context.makeSubtask(0, 0.5));
    // An inferred outcome is inferred again, because an added table may be the one that says who left.
    Study previous = study;
    if (std::optional<workforce::OutcomeSchema>& outcome = previous.schema.outcome;
        outcome && (outcome == workforce::inferOutcome(study.getTable()) ||
                    !combined.file.table->findColumn(study.getTable().getColumn(outcome->columnId).name))) {
        outcome.reset();
    }
    Study updated = transferSettings(previous, std::move(combined.file), context.makeSubtask(0.5, 0.9));
    updated.sources = std::move(combined.sources);
    if (study.schema.asOfDate) {
        updated.schema = workforce::overrideAsOfDate(updated.getTable(), updated.schema,
                                                     study.schema.asOfDate, context.makeSubtask(0.9, 1));
    }
    return updated;
}

Study applySourceEdit(const Study& study, const SourceEdit& edit, const TaskContext& context) {
    workforce::ImportedSources imported = getImportedSources(study);
    for (const auto& [index, settings] : edit.settingsByIndex) {
        imported.sources.at(index).settings = settings;
    }
    std::vector<workforce::Source> sources = std::exchange(imported.sources, {});
    std::vector<workforce::Source> removedSources;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        (std::ranges::contains(edit.removedIndices, index) ? removedSources : imported.sources)
            .push_back(std::move(sources[index]));
    }
    if (!edit.paths.isEmpty()) {
        addImportedSources(imported,
                           workforce::importSources(edit.paths, edit.options, context.makeSubtask(0, 0.5)),
                           removedSources);
    }
    if (imported.sources.empty()) {
        throw UserError(Message("Sources", "At least one table must list the employees."));
    }
    return setSources(study, std::move(imported), context.makeSubtask(0.5, 1));
}

workforce::CombinedSources importLaterExport(const Study& study, const QStringList& paths,
                                             data::ImportOptions options, const TaskContext& context) {
    options.previousFormats = study.source.getColumnFormats();
    for (const workforce::Source& source : study.sources) {
        options.previousFormats.append_range(source.file.getColumnFormats());
    }
    workforce::ImportedSources imported =
        workforce::importSources(paths, options, context.makeSubtask(0, 0.8));
    workforce::transferSourceSettings(study.sources, imported.sources);
    return combineWithoutPersonalNotices(std::move(imported), context.makeSubtask(0.8, 1));
}

} // namespace attrition::study
