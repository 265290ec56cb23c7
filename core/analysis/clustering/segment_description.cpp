#include "core/analysis/clustering/segment_description.h"

#include "core/base/privacy.h"

#include <algorithm>
#include <cmath>

namespace attrition::analysis {
namespace {

constexpr std::size_t maxTraitCount = 4;
constexpr double minTraitEffectSize = 0.35; // in standard deviations of the workforce

struct SegmentTrait {
    double effectSize = 0;
    Message description;
};

// Sums over the non-missing values of one column in the given rows.
struct ColumnMoments {
    double count = 0;
    double sum = 0;
    double sumOfSquares = 0;
    std::vector<double> levelCounts;

    ColumnMoments(const ml::FrameColumn& column, std::span<const RowIndices> groups)
        : levelCounts(column.levelCount) {
        for (const RowIndex row : groups | std::views::join) {
            if (const double value = column.values[row]; !std::isnan(value)) {
                ++count;
                sum += value;
                sumOfSquares += value * value;
                if (column.kind != ml::FrameColumn::Kind::Numeric &&
                    value < static_cast<double>(levelCounts.size())) {
                    ++levelCounts[static_cast<std::size_t>(value)];
                }
            }
        }
    }

    [[nodiscard]] double getMean() const { return sum / count; }
    [[nodiscard]] double getStandardDeviation() const {
        return std::sqrt(std::max(0.0, sumOfSquares / count - getMean() * getMean()));
    }
};

Message describeDirection(const workforce::FeatureSpec& feature, bool isHigh) {
    if (workforce::isAgeType(feature.semanticType)) {
        return isHigh ? Message("Segments", "older") : Message("Segments", "young");
    }
    if (feature.semanticType == workforce::SemanticType::Tenure ||
        feature.semanticType == workforce::SemanticType::HireDate) {
        return isHigh ? Message("Segments", "long tenure") : Message("Segments", "short tenure");
    }
    return (isHigh ? Message("Segments", "high %1") : Message("Segments", "low %1")).arg(feature.displayName);
}

// A level describes a segment only if the majority of the segment has it.
SegmentTrait computeSegmentTrait(const workforce::FeatureSpec& feature, const ColumnMoments& group,
                                 std::size_t employeeCount, const ColumnMoments& population) {
    if (2 * group.count < static_cast<double>(employeeCount)) {
        return {};
    }
    if (const auto modalLevel = std::ranges::max_element(group.levelCounts);
        modalLevel != group.levelCounts.end() && 2 * *modalLevel > static_cast<double>(employeeCount) &&
        *modalLevel >= minReportedGroupSize) {
        const auto level = modalLevel - group.levelCounts.begin();
        const double fraction = *modalLevel / group.count;
        const double populationFraction = population.levelCounts[level] / population.count;
        return {populationFraction < 1 ? (fraction - populationFraction) /
                                             std::sqrt(populationFraction * (1 - populationFraction))
                                       : 0,
                (fraction >= 0.9 ? Message("Segments", "%1: %2") : Message("Segments", "%1: mostly %2"))
                    .arg(feature.displayName)
                    .arg(feature.levels[level])};
    }
    if ((!group.levelCounts.empty() && feature.encoding != workforce::ColumnEncoding::Ordinal) ||
        !(population.getStandardDeviation() > 0)) {
        return {};
    }
    const double standardizedDifference =
        (group.getMean() - population.getMean()) / population.getStandardDeviation();
    return {std::abs(standardizedDifference), describeDirection(feature, standardizedDifference > 0)};
}

Message formatTraits(std::vector<SegmentTrait> traits) {
    std::ranges::stable_sort(traits, std::greater(), &SegmentTrait::effectSize);
    std::vector<Message> descriptions;
    for (const SegmentTrait& trait : traits) {
        if (descriptions.size() < maxTraitCount && std::ranges::count(descriptions, trait.description) == 0) {
            descriptions.push_back(trait.description);
        }
    }
    return descriptions.empty() ? Message("Segments", "close to the average")
                                : Message("Segments", "%1").arg(descriptions);
}

} // namespace

std::vector<Message> describeSegments(const workforce::Workforce& workforce,
                                      std::span<const RowIndices> groups, const TaskContext& context) {
    std::vector<std::vector<SegmentTrait>> traits(groups.size());
    for (std::size_t index = 0; index < workforce.features.size(); ++index) {
        context.throwIfCancelled();
        const ml::FrameColumn& column = workforce.trainingRows.data.frame.columns[index];
        const ColumnMoments population(column, groups);
        for (std::size_t group = 0; group < groups.size(); ++group) {
            SegmentTrait trait = computeSegmentTrait(workforce.features[index],
                                                     ColumnMoments(column, groups.subspan(group, 1)),
                                                     groups[group].size(), population);
            if (trait.effectSize >= minTraitEffectSize) {
                traits[group].push_back(std::move(trait));
            }
        }
    }
    std::vector<Message> descriptions(groups.size());
    std::ranges::transform(traits, descriptions.begin(), formatTraits);
    return descriptions;
}

} // namespace attrition::analysis
