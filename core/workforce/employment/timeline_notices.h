#pragma once

#include "core/workforce/employment/timeline.h"

namespace attrition::workforce {

// Notices on the rows that `timeline` interprets differently from how they read.
std::vector<Notice> makeTimelineNotices(const data::Table& table, const DatasetSchema& schema,
                                        const Timeline& timeline);

} // namespace attrition::workforce
