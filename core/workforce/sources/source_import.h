#pragma once

#include "core/workforce/sources/source.h"

namespace attrition::workforce {

struct ImportedSources {
    std::vector<Source> sources;
    std::vector<Notice> notices; // on files that could not be read
};

// The files of `paths`, where a directory stands for the tables in it. Throws a UserError if one has none.
QStringList listSourcePaths(const QStringList& paths);

// Imports each file, and each sheet of a workbook unless `options` names one. A file that cannot be read
// gives a notice; if none can be read, the first error is thrown.
ImportedSources importSources(const QStringList& paths, const data::ImportOptions& options = {},
                              const TaskContext& context = {});

// The name of the file that `notice` reports as unreadable; empty for another notice.
QString getUnreadableFileName(const Notice& notice);

} // namespace attrition::workforce
