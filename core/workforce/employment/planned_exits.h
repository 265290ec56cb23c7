#pragma once

// Separates exits from planned end dates in a table that has no status column and no export date.

#include "core/base/date.h"

#include <vector>

namespace attrition::workforce {

// The date after which `exitDates` are planned, or nullopt if all have happened. `eventDates` are the record,
// hire and review dates, which end at the export date. Exits that continue past them at an unchanged rate
// indicate a hiring freeze or a closed cohort instead, unless `isContractEnd`.
OptionalDate findPlannedExitThreshold(std::vector<OptionalDate> eventDates,
                                      std::vector<OptionalDate> exitDates, bool isContractEnd);

} // namespace attrition::workforce
