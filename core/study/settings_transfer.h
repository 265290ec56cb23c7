#pragma once

#include "core/study/study.h"

namespace attrition::study {

// Returns a study of `source` with the settings of `previous`, matched by column name, and with no workforce,
// results or scored file. Throws a UserError if the outcome column is missing; without an outcome, infers
// one.
Study transferSettings(const Study& previous, data::ImportResult source, const TaskContext& context = {});

// Whether `schema` was transferred to a table with outcome values that the user has not labeled yet.
bool hasNewOutcomeValues(const workforce::DatasetSchema& schema);

} // namespace attrition::study
