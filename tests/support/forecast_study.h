#pragma once

// Forecasts of a small simulated company, trained once per test program.

#include "tests/support/simulated_company.h"
#include "tests/support/staff_file.h"

namespace attrition::test {

inline const SimulatedCompany& getSmallCompany() {
    static const SimulatedCompany company({.headcount = 400, .historyYears = 4});
    return company;
}

// From one row per employee, so pay, grade and engagement are excluded.
inline const study::Study& getStaffForecast() {
    static const study::Study study = makeTrainedStudy(getSmallCompany().exportStaff().makeStudy(), {"lr"});
    return study;
}

// From a row per employee and month.
inline const study::Study& getMonthlyForecast() {
    static const study::Study study =
        makeTrainedStudy(getSmallCompany().exportMonthlyRows().makeStudy(), {"lr"});
    return study;
}

} // namespace attrition::test
