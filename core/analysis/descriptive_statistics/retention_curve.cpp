#include "core/analysis/descriptive_statistics/retention_curve.h"

#include "core/base/privacy.h"

#include <algorithm>
#include <cmath>

namespace attrition::analysis {
namespace {

struct SurvivalData {
    std::vector<double> entryTimes;
    std::vector<std::pair<double, Label>> endEvents;
};

std::vector<RetentionStep> estimateKaplanMeier(SurvivalData survivalData) {
    constexpr double minSurvivalDrop = 0.001;
    std::ranges::sort(survivalData.entryTimes);
    std::ranges::sort(survivalData.endEvents);
    std::vector<RetentionStep> curve(1);
    RetentionStep currentStep;
    double greenwoodSum = 0;
    for (std::size_t first = 0, next = 0; first < survivalData.endEvents.size(); first = next) {
        const double tenureYears = survivalData.endEvents[first].first;
        double eventCount = 0;
        for (; next < survivalData.endEvents.size() && survivalData.endEvents[next].first == tenureYears;
             ++next) {
            eventCount += survivalData.endEvents[next].second;
        }
        const auto enteredCount = static_cast<std::size_t>(
            std::ranges::upper_bound(survivalData.entryTimes, tenureYears) - survivalData.entryTimes.begin());
        if (enteredCount - first < minReportedGroupSize) {
            continue;
        }
        const auto atRiskCount = static_cast<double>(enteredCount - first);
        currentStep.tenureYears = tenureYears;
        currentStep.survivalProbability *= 1 - eventCount / atRiskCount;
        greenwoodSum +=
            eventCount < atRiskCount ? eventCount / (atRiskCount * (atRiskCount - eventCount)) : 0;
        currentStep.interval = ml::computeLogitInterval(
            currentStep.survivalProbability, currentStep.survivalProbability * std::sqrt(greenwoodSum));
        if (curve.back().survivalProbability - currentStep.survivalProbability >= minSurvivalDrop) {
            curve.push_back(currentStep);
        }
    }
    if (currentStep.tenureYears > curve.back().tenureYears) {
        curve.push_back(currentStep);
    }
    return curve;
}

} // namespace

std::vector<std::vector<RetentionStep>> computeRetentionCurves(const workforce::Workforce& workforce,
                                                               std::span<const double> tenure,
                                                               const Grouping& grouping) {
    const std::size_t employeeCount = workforce.latestRows.size();
    const bool hasPeriods = !workforce.trainingRows.recordDates.empty() &&
                            employeeCount < workforce.trainingRows.employeeIds.size();
    std::vector<double> entryTimes(employeeCount, hasPeriods ? std::nan("") : 0);
    for (std::size_t row = 0; hasPeriods && row < tenure.size(); ++row) {
        entryTimes[toIndex(workforce.trainingRows.employeeIds[row])] =
            std::fmin(entryTimes[toIndex(workforce.trainingRows.employeeIds[row])], tenure[row]);
    }
    std::vector<SurvivalData> survivalData(grouping.groupNames.size());
    for (std::size_t employee = 0; employee < employeeCount; ++employee) {
        const RowIndex row = workforce.latestRows[employee];
        if (const std::uint16_t group = grouping.groupByEmployee[employee];
            group != Grouping::suppressedGroup && tenure[row] >= 0) {
            survivalData[group].entryTimes.push_back(entryTimes[employee]);
            survivalData[group].endEvents.emplace_back(tenure[row], workforce.trainingRows.data.labels[row]);
        }
    }
    std::vector<std::vector<RetentionStep>> curves(survivalData.size());
    std::ranges::transform(survivalData, curves.begin(),
                           [](SurvivalData& group) { return estimateKaplanMeier(std::move(group)); });
    return curves;
}

} // namespace attrition::analysis
