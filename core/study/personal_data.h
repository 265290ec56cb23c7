#pragma once

// Keeps personal identifiers, such as bank accounts and national IDs, out of what is saved or printed.

#include "core/study/study.h"

namespace attrition::study {

// Removes the notices on those columns, which can quote a cell.
data::ImportResult removePersonalNotices(data::ImportResult file);

// The study as it is saved. Those columns keep their name and position, in the scored file too, but no cell.
// An employee ID that the user chose is kept, and a withheld one becomes pseudonyms.
Study removePersonalData(Study study);

// For a study of format 1, which saved these columns: keeps showing its ID, and adds the notice that the
// others will not be saved again.
Study migratePersonalData(Study study);

// If the study's employee IDs are pseudonyms, returns `file` with the same pseudonyms for the same IDs.
data::ImportResult applyIdPseudonyms(data::ImportResult file, const Study& study);

// The column that identifies employees in a list of the study's table; nullopt for row numbers.
std::optional<std::size_t> findListedIdColumn(const Study& study);

} // namespace attrition::study
