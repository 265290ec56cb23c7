#include "core/analysis/descriptive_statistics/correlation_matrix.h"

#include "core/ml/metrics/correlation.h"

#include <algorithm>
#include <cmath>

namespace attrition::analysis {
namespace {

Message makeCorrelationLabel(const workforce::FeatureSpec& feature) {
    // For a binary feature, the sign of r is interpretable only if the label names the level coded as 1.
    return feature.levels.size() == 2
               ? Message("People", "%1: %2").arg(feature.displayName).arg(feature.levels.back())
               : feature.displayName;
}

} // namespace

CorrelationMatrix computeCorrelationMatrix(const workforce::Workforce& workforce, std::size_t maxColumnCount,
                                           const TaskContext& context) {
    struct Entry {
        Message name;
        std::span<const double> values; // one for each Workforce row
        double absoluteCorrelation = 0;
    };
    const std::vector<double> labels(workforce.trainingRows.data.labels.begin(),
                                     workforce.trainingRows.data.labels.end());
    const auto correlateLatestRows = [&](std::span<const double> a, std::span<const double> b) {
        return ml::computePearsonCorrelation(gatherRows(a, workforce.latestRows),
                                             gatherRows(b, workforce.latestRows));
    };
    std::vector<Entry> entries;
    for (std::size_t index = 0; index < workforce.features.size(); ++index) {
        context.throwIfCancelled();
        if (const ml::FrameColumn& column = workforce.trainingRows.data.frame.columns[index];
            column.kind != ml::FrameColumn::Kind::OneHot) {
            if (const double r = correlateLatestRows(labels, column.values); !std::isnan(r)) {
                entries.push_back(
                    {makeCorrelationLabel(workforce.features[index]), column.values, std::abs(r)});
            }
        }
    }
    std::ranges::stable_sort(entries, std::greater(), &Entry::absoluteCorrelation);
    entries.resize(std::min(entries.size(), maxColumnCount));
    entries.insert(entries.begin(), {Message("People", "Leaving"), labels});

    const std::size_t size = entries.size();
    CorrelationMatrix result{{}, std::vector<double>(size * size)};
    for (std::size_t a = 0; a < size; ++a) {
        result.names.push_back(entries[a].name);
        for (std::size_t b = 0; b <= a; ++b) {
            context.throwIfCancelled();
            result.values[a * size + b] = result.values[b * size + a] =
                correlateLatestRows(entries[a].values, entries[b].values);
        }
    }
    return result;
}

} // namespace attrition::analysis
