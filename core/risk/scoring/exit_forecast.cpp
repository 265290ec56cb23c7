#include "core/risk/scoring/exit_forecast.h"

#include "core/risk/scoring/refit.h"

#include <numeric>

namespace attrition::risk {
namespace {

constexpr double z90 = 1.645;
// A few horizons say little about the variation between them, so it is shrunk towards this relative
// standard deviation, which counts as that many more horizons.
constexpr double priorPeriodDeviation = 0.07;
constexpr double priorPeriodCount = 2;

struct PeriodExits {
    double observedCount = 0;
    double expectedCount = 0;
};

// The relative variance of the next horizon's rate around the model's, apart from sampling noise.
double estimatePeriodVariance(const workforce::Workforce& workforce, std::span<const float> heldOutRisks) {
    std::map<Date, PeriodExits> periods;
    for (const auto [date, label, risk] : std::views::zip(workforce.trainingRows.recordDates,
                                                          workforce.trainingRows.data.labels, heldOutRisks)) {
        if (workforce.forecast->period.isDisjointLandmark(*date)) {
            periods[*date].observedCount += label;
            periods[*date].expectedCount += risk;
        }
    }
    double excessSum = 0;
    double totalCount = 0;
    for (const auto& [observedCount, expectedCount] : periods | std::views::values) {
        excessSum += (std::pow(observedCount - expectedCount, 2) / expectedCount) - 1;
        totalCount += expectedCount;
    }
    const auto periodCount = static_cast<double>(periods.size());
    const double observedVariance = std::max(0.0, (excessSum + 1) / totalCount) * periodCount;
    const double variance = (observedVariance + priorPeriodCount * std::pow(priorPeriodDeviation, 2)) /
                            (periodCount - 1 + priorPeriodCount);
    // The model's own level is the mean of those horizons, and has their error.
    return variance * (1 + 1 / periodCount) + 1 / totalCount;
}

} // namespace

ExitForecast forecastExits(const study::Study& study, const ml::TrainedModel& model,
                           const TaskContext& context) {
    const study::Refit& refit = *getRefit(study, model, context);
    ExitForecast forecast{.isFromBaseRate = !study.results->recommendedId};
    std::vector<float> risks = refit.currentRisks;
    std::vector<float> heldOutRisks =
        refit.model->calibrator.predictProbabilities(refit.model->heldOutScores);
    if (forecast.isFromBaseRate) {
        const auto baseRate = static_cast<float>(study.workforce->getBaseRate());
        std::ranges::fill(risks, baseRate);
        std::ranges::fill(heldOutRisks, baseRate);
    }
    double samplingVariance = 0;
    for (const double risk : risks) {
        forecast.expectedCount += risk;
        samplingVariance += risk * (1 - risk);
    }
    const double relativeDeviation = std::sqrt(samplingVariance / std::pow(forecast.expectedCount, 2) +
                                               estimatePeriodVariance(*study.workforce, heldOutRisks));
    // Symmetric on the square-root scale, on which counts have constant variance.
    const double halfWidth = z90 * relativeDeviation / 2;
    forecast.lowerCount = std::floor(forecast.expectedCount * std::pow(std::max(0.0, 1 - halfWidth), 2));
    forecast.upperCount = std::min(std::ceil(forecast.expectedCount * std::pow(1 + halfWidth, 2)),
                                   static_cast<double>(risks.size()));
    return forecast;
}

} // namespace attrition::risk
