#pragma once

// Opens a study from a set of tables, and changes that set.

#include "core/study/study.h"
#include "core/workforce/sources/combination.h"

namespace attrition::study {

workforce::CombinedSources combineWithoutPersonalNotices(workforce::ImportedSources imported,
                                                         const TaskContext& context = {});

// Combines the sources, and infers the outcome and the schema. The study has no workforce yet.
Study openSources(workforce::ImportedSources imported, const TaskContext& context = {});

// The sources of `study`, also if it has only one. Edit them, and pass them to setSources().
std::vector<workforce::Source> getSources(const Study& study);

// Combines the sources again after one was added, removed, replaced or corrected. Keeps the user's choices,
// as transferSettings() does.
Study setSources(const Study& study, workforce::ImportedSources imported, const TaskContext& context = {});

// A change to the set of sources. An index refers to getSources(). A replacement removes a source and adds
// `paths`, which inherit its settings.
struct SourceEdit {
    QStringList paths;           // of the files and directories to add
    data::ImportOptions options; // for `paths`
    std::vector<std::size_t> removedIndices;
    std::map<std::size_t, workforce::SourceSettings> settingsByIndex;
};

// Imports the files of `edit`, and passes the edited set to setSources().
Study applySourceEdit(const Study& study, const SourceEdit& edit, const TaskContext& context = {});

// Imports and combines a later export of the tables of `study`, with the same formats and corrections.
workforce::CombinedSources importLaterExport(const Study& study, const QStringList& paths,
                                             data::ImportOptions options = {},
                                             const TaskContext& context = {});

} // namespace attrition::study
