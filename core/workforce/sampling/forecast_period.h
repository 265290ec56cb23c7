#pragma once

#include "core/base/date.h"

namespace attrition::workforce {

struct ForecastPeriod {
    int horizonMonths = 12;
    Date asOfDate;
    Date windowStart;
    // False if the window is too short or has too few exits. The test set is then a sample of employees.
    bool hasBacktest = true;

    // The date `horizonCount` horizons before the as-of date.
    [[nodiscard]] Date getEarlierDate(int horizonCount) const {
        return addMonths(asOfDate, -horizonCount * horizonMonths);
    }
    [[nodiscard]] Date getBacktestDate() const { return getEarlierDate(1); }
    // The back-test learns from the landmarks up to this one, whose horizons had ended by its date.
    [[nodiscard]] Date getLastTuningLandmark() const { return getEarlierDate(2); }
    // `date` is a landmark or the as-of date. Counting from the as-of date keeps its day of the month.
    [[nodiscard]] Date getHorizonEnd(Date date) const {
        return addMonths(asOfDate, horizonMonths - countMonthsBetween(date, asOfDate));
    }
    // The horizons of such landmarks do not overlap, so they count each exit once.
    [[nodiscard]] bool isDisjointLandmark(Date date) const {
        return countMonthsBetween(date, asOfDate) % horizonMonths == 0;
    }
};

} // namespace attrition::workforce
