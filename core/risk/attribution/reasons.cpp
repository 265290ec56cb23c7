#include "core/risk/attribution/reasons.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace attrition::risk {
namespace {

bool isNewLevel(const workforce::FeatureSpec& feature, double value) {
    return !feature.levels.empty() && value >= static_cast<double>(feature.levels.size());
}

// High and low are relative to the median. Levels are only ever withheld, because any column of categories
// can be a survey question.
Message getWithheldReasonTemplate(const workforce::FeatureSpec& feature, double value, bool raisesRisk) {
    if (!feature.levels.empty() || value == feature.typicalValue) {
        return raisesRisk ? Message("Risk", "Their %1 raises it") : Message("Risk", "Their %1 lowers it");
    }
    if (value > feature.typicalValue) {
        return raisesRisk ? Message("Risk", "High %1 raises it") : Message("Risk", "High %1 lowers it");
    }
    return raisesRisk ? Message("Risk", "Low %1 raises it") : Message("Risk", "Low %1 lowers it");
}

Message getReasonTemplate(const workforce::FeatureSpec& feature, double value, bool raisesRisk,
                          ValueDisclosure disclosure) {
    if (std::isnan(value)) {
        return raisesRisk ? Message("Risk", "%1 being blank raises it")
                          : Message("Risk", "%1 being blank lowers it");
    }
    if (isNewLevel(feature, value)) {
        return raisesRisk ? Message("Risk", "A new value of %1 raises it")
                          : Message("Risk", "A new value of %1 lowers it");
    }
    if (disclosure == ValueDisclosure::Withheld) {
        return getWithheldReasonTemplate(feature, value, raisesRisk);
    }
    if (!feature.levels.empty()) {
        return raisesRisk ? Message("Risk", "%1 “%2” raises it") : Message("Risk", "%1 “%2” lowers it");
    }
    return raisesRisk ? Message("Risk", "%1 of %2 raises it") : Message("Risk", "%1 of %2 lowers it");
}

} // namespace

TopReasons selectTopReasons(const Explanation& explanation) {
    // A relative contribution this small is rounding error or sampling noise.
    constexpr float minContributionFraction = 0.01F;
    const std::vector<float>& contributions = explanation.contributions;
    float total = 0;
    for (const float contribution : contributions) {
        total += std::abs(contribution);
    }
    std::vector<Reason> candidates;
    for (std::uint32_t featureIndex = 0; featureIndex < contributions.size(); ++featureIndex) {
        if (std::abs(contributions[featureIndex]) >
            minContributionFraction * total / static_cast<float>(TopReasons().size())) {
            candidates.push_back({featureIndex, contributions[featureIndex]});
        }
    }
    const bool isAboveBaseline = explanation.risk >= explanation.baseline;
    const auto getSortKey = [&](const Reason& reason) {
        return std::tuple((reason.contribution > 0) != isAboveBaseline, -std::abs(reason.contribution),
                          reason.featureIndex);
    };
    TopReasons reasons;
    std::ranges::partial_sort_copy(candidates, reasons, {}, getSortKey, getSortKey);
    return reasons;
}

void computeReasonsInBatches(const Explainer& explainer, const ScoringDataset& scoringData,
                             RowSpan rankedRows,
                             const std::function<void(RowSpan, std::vector<TopReasons>)>& onBatch,
                             const TaskContext& context) {
    // Elapsed time determines only the batch size, which does not affect the results.
    constexpr auto targetBatchDuration = std::chrono::milliseconds(500);
    constexpr std::size_t maxBatchSize = 32'768;
    std::size_t batchSize = 32;
    for (std::size_t completedCount = 0; completedCount < rankedRows.size();) {
        const auto start = std::chrono::steady_clock::now();
        const RowSpan batch =
            rankedRows.subspan(completedCount, std::min(batchSize, rankedRows.size() - completedCount));
        std::vector<TopReasons> reasons(batch.size());
        std::ranges::transform(explainer.explainRows(scoringData, batch, context), reasons.begin(),
                               selectTopReasons);
        onBatch(batch, std::move(reasons));
        completedCount += batch.size();
        context.reportProgress(static_cast<double>(completedCount) / static_cast<double>(rankedRows.size()));
        if (std::chrono::steady_clock::now() - start < targetBatchDuration) {
            batchSize = std::min(2 * batchSize, maxBatchSize);
        }
    }
}

Message describeReason(const Reason& reason, std::span<const workforce::FeatureSpec> features,
                       const ml::Frame& frame, RowIndex row, ValueDisclosure disclosure) {
    if (reason.contribution == 0) {
        return {};
    }
    const workforce::FeatureSpec& feature = features[reason.featureIndex];
    const double value = frame.columns[reason.featureIndex].values[row];
    return getReasonTemplate(feature, value, reason.contribution > 0, disclosure)
        .arg(feature.displayName)
        .arg(describeValue(feature, value));
}

Message describeValue(const workforce::FeatureSpec& feature, double value) {
    if (std::isnan(value)) {
        return Message("Risk", "blank");
    }
    if (isNewLevel(feature, value)) {
        return Message("Risk", "a new value");
    }
    if (!feature.levels.empty()) {
        return Message::fromVerbatim(feature.levels[static_cast<qsizetype>(value)].toStdString());
    }
    if (feature.encoding == workforce::ColumnEncoding::Date &&
        feature.semanticType != workforce::SemanticType::None) {
        const double years = std::round(10 * value) / 10;
        return years == 1 ? Message("Risk", "1 year") : Message("Risk", "%1 years").arg(Decimal{years});
    }
    if (feature.transform != workforce::FeatureTransform::Value) {
        // A derived value has arbitrary digits, and rounding error where it should be zero.
        const double precision = feature.transform == workforce::FeatureTransform::PayRise ? 10 : 100;
        value = std::round(precision * value) / precision;
    }
    // Formatted as an integer, so that a year has no thousands separator.
    const bool isInteger = value == std::round(value) && std::abs(value) < 1e15;
    Message number;
    number.source = "%1";
    return isInteger ? number.arg(static_cast<std::int64_t>(value)) : number.arg(Decimal{value});
}

bool isOutOfRange(const workforce::FeatureSpec& feature, double value) {
    return feature.levels.empty() && (value < feature.min || value > feature.max);
}

std::optional<Message> describeOutOfRange(const workforce::FeatureSpec& feature, double value,
                                          ValueDisclosure disclosure) {
    if (!isOutOfRange(feature, value)) {
        return std::nullopt;
    }
    // The range itself is omitted: its ends are the values of other employees.
    return (disclosure == ValueDisclosure::Exact
                ? Message("Risk", "%1 of %2 is outside what the model has seen, so the risk is less sure.")
                : Message("Risk", "%1 is outside what the model has seen, so the risk is less sure."))
        .arg(feature.displayName)
        .arg(describeValue(feature, value));
}

} // namespace attrition::risk
