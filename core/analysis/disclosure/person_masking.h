#pragma once

#include "core/study/study.h"

namespace attrition::analysis {

// Returns `study` with each value of a column of people, such as managers, replaced by a number like "#7", in
// the table, the features and the segments. Every figure computed from it is the same and names nobody. It is
// for display only: it cannot score a file.
study::Study maskPersonNames(study::Study study);

} // namespace attrition::analysis
