#include "core/workforce/sampling/forecast_plan.h"

#include "core/workforce/employment/observation_window.h"
#include "core/workforce/sampling/landmark_sampling.h"

#include <algorithm>
#include <functional>

namespace attrition::workforce {
namespace {

constexpr std::size_t minExitsPerBacktestPart = 10;
constexpr std::size_t minExitsForEmployeeSplit = 20;
constexpr std::chrono::days maxDaysAfterData(92);

ForecastProblem offerClassification(const Message& cause, ForecastSettings settings) {
    settings.requestedTask = Task::Classification;
    return {Message("Forecast", "%1 Classification, which describes the past, is still possible.").arg(cause),
            std::move(settings), Message("Forecast", "Use classification")};
}

class ForecastPlanner {
public:
    ForecastPlanner(const EmploymentHistory& history, const ForecastSettings& settings)
        : history_(history), settings_(settings), windowStart_(resolveWindowStart(history, settings)) {}

    [[nodiscard]] std::expected<ForecastPlan, ForecastProblem> makePlan() const {
        const std::vector<int> horizons = settings_.horizonMonths
                                              ? std::vector{*settings_.horizonMonths}
                                              : std::vector(std::from_range, horizonChoices);
        std::optional<ForecastPlan> plan = findPlan(horizons, &EmploymentSpell::isPredictedExit);
        if (!plan) {
            return std::unexpected(describeProblem(horizons));
        }
        addPlanNotices(*plan);
        return std::move(*plan);
    }

private:
    using ExitPredicate = std::function<bool(const EmploymentSpell&)>;

    [[nodiscard]] ForecastPlan listLandmarks(int horizonMonths) const {
        ForecastPlan plan{{horizonMonths, history_.asOfDate, windowStart_}};
        // An exit between two snapshots cannot be assigned to a shorter horizon.
        if (horizonMonths < history_.periodMonths &&
            std::ranges::count_if(history_.spells, &EmploymentSpell::isExitDateEstimated) * 2 >
                std::ranges::count_if(history_.spells, &EmploymentSpell::hasLeftEmployer)) {
            return plan;
        }
        int stepMonths = std::clamp(std::max(history_.periodMonths, horizonMonths / 4), 1, horizonMonths);
        while (horizonMonths % stepMonths != 0) {
            ++stepMonths;
        }
        // A few days before the window lose at most a thirtieth of a horizon's exits.
        const Date earliestDate =
            history_.snapshotDates.empty()
                ? windowStart_ - std::chrono::days(horizonMonths)
                : std::max(windowStart_ - std::chrono::days(horizonMonths), history_.snapshotDates.front());
        constexpr int maxHistoryMonths = 20 * 12;
        for (int months = horizonMonths;
             months <= maxHistoryMonths && addMonths(history_.asOfDate, -months) >= earliestDate;
             months += stepMonths) {
            plan.landmarkDates.push_back(addMonths(history_.asOfDate, -months));
        }
        std::ranges::reverse(plan.landmarkDates);
        return plan;
    }

    // The exits that are a positive label at one of `landmarkDates`.
    [[nodiscard]] std::size_t countLabeledExits(std::span<const Date> landmarkDates,
                                                const ForecastPeriod& period,
                                                const ExitPredicate& isPositive) const {
        return static_cast<std::size_t>(
            std::ranges::count_if(history_.spells, [&](const EmploymentSpell& spell) {
                if (!isPositive(spell)) {
                    return false;
                }
                const auto nextDate = std::ranges::lower_bound(landmarkDates, *spell.exitDate);
                return nextDate != landmarkDates.begin() && isObservedOn(spell, *(nextDate - 1)) &&
                       spell.exitDate <= period.getHorizonEnd(*(nextDate - 1));
            }));
    }

    [[nodiscard]] bool allowsBacktest(const ForecastPlan& plan, const ExitPredicate& isPositive) const {
        const std::span<const Date> dates = plan.landmarkDates;
        const std::span tuningDates(dates.begin(),
                                    std::ranges::upper_bound(dates, plan.period.getLastTuningLandmark()));
        return countLabeledExits(tuningDates, plan.period, isPositive) >= minExitsPerBacktestPart &&
               countLabeledExits(dates.last(1), plan.period, isPositive) >= minExitsPerBacktestPart;
    }

    [[nodiscard]] std::optional<ForecastPlan> findPlan(std::span<const int> horizons,
                                                       const ExitPredicate& isPositive) const {
        std::optional<ForecastPlan> employeeSplitPlan;
        for (const int horizonMonths : horizons) {
            ForecastPlan plan = listLandmarks(horizonMonths);
            if (allowsBacktest(plan, isPositive)) {
                return plan;
            }
            if (!employeeSplitPlan &&
                countLabeledExits(plan.landmarkDates, plan.period, isPositive) >= minExitsForEmployeeSplit) {
                plan.period.hasBacktest = false;
                employeeSplitPlan = std::move(plan);
            }
        }
        return employeeSplitPlan;
    }

    [[nodiscard]] int countWindowMonths() const {
        return std::max(
            0, static_cast<int>(std::lround(12 * computeYearsBetween(windowStart_, history_.asOfDate))));
    }

    [[nodiscard]] std::size_t countExitsInWindow(const ExitPredicate& isCounted) const {
        return static_cast<std::size_t>(
            std::ranges::count_if(history_.spells, [&](const EmploymentSpell& spell) {
                return isCounted(spell) && spell.exitDate >= windowStart_;
            }));
    }

    void addPlanNotices(ForecastPlan& plan) const {
        if (!plan.period.hasBacktest) {
            plan.notices.push_back(
                {"no-backtest",
                 Message("Forecast",
                         "The %1 months of data, with %2 exits to learn from, are too little for a test on a "
                         "later period. The models are tested on other people in the same period instead, "
                         "which may flatter them.")
                     .arg(countWindowMonths())
                     .arg(countExitsInWindow(&EmploymentSpell::isPredictedExit)),
                 Notice::Level::Warning});
        }
        if (!settings_.horizonMonths && plan.period.horizonMonths != horizonChoices.front()) {
            plan.notices.push_back(
                {"short-horizon",
                 Message("Forecast", "The forecast looks %1 months ahead, because exits are recorded for "
                                     "only %2 months and a longer one could not be tested.")
                     .arg(plan.period.horizonMonths)
                     .arg(countWindowMonths())});
        }
    }

    [[nodiscard]] ForecastProblem describeProblem(std::span<const int> horizons) const {
        const Message cause =
            listLandmarks(horizons.back()).landmarkDates.empty()
                ? Message("Forecast", "The data cover %1 months, from %2, which is too little or too coarse "
                                      "for a forecast of %3 months.")
                      .arg(countWindowMonths())
                      .arg(windowStart_)
                      .arg(horizons.back())
                : Message("Forecast", "Too few exits to learn from: %1 since %2, where a forecast needs at "
                                      "least %3 by people who were employed at the start of a horizon.")
                      .arg(countExitsInWindow(&EmploymentSpell::isPredictedExit))
                      .arg(windowStart_)
                      .arg(minExitsForEmployeeSplit);
        ForecastSettings alternative = settings_;
        if (const auto plan = findPlan(horizonChoices, &EmploymentSpell::isPredictedExit)) {
            alternative.horizonMonths = plan->period.horizonMonths;
            return {Message("Forecast", "%1 A horizon of %2 months is possible.")
                        .arg(cause)
                        .arg(plan->period.horizonMonths),
                    alternative, Message("Forecast", "Look %1 months ahead").arg(plan->period.horizonMonths)};
        }
        if (findPlan(horizons, &EmploymentSpell::hasLeftEmployer)) {
            alternative.scope = ExitScope::AllExits;
            return {Message("Forecast", "%1 Counting all %2 exits would be enough.")
                        .arg(cause)
                        .arg(countExitsInWindow(&EmploymentSpell::hasLeftEmployer)),
                    alternative, Message("Forecast", "Count every exit")};
        }
        return offerClassification(cause, settings_);
    }

    const EmploymentHistory& history_;
    const ForecastSettings& settings_;
    Date windowStart_;
};

} // namespace

std::expected<ForecastPlan, ForecastProblem> planForecast(const EmploymentHistory& history,
                                                          const ForecastSettings& settings) {
    if (history.fault) {
        return std::unexpected(offerClassification(*history.fault, settings));
    }
    if (history.asOfDate > history.latestDataDate + maxDaysAfterData) {
        return std::unexpected(ForecastProblem{
            Message("Forecast", "The data end on %1, so they do not say who left between then and %2. Use "
                                "%1 as the “as of” date.")
                .arg(history.latestDataDate)
                .arg(history.asOfDate)});
    }
    if (std::ranges::all_of(history.spells,
                            [](const EmploymentSpell& spell) { return spell.exitDate.has_value(); })) {
        return std::unexpected(ForecastProblem{
            Message("Forecast", "Nobody in the file is employed on %1. A forecast needs the current staff "
                                "as well as the leavers.")
                .arg(history.asOfDate)});
    }
    return ForecastPlanner(history, settings).makePlan();
}

} // namespace attrition::workforce
