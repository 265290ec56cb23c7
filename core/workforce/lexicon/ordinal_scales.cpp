#include "core/workforce/lexicon/ordinal_scales.h"

#include "core/text/lexicon/lexicon.h"

#include <QCollator>
#include <QRegularExpression>

#include <algorithm>
#include <functional>
#include <map>

namespace attrition::workforce {
namespace {

using text::operator""_concept;

struct ScaleLevel {
    double rank;
    std::reference_wrapper<const text::PatternSet> patterns;
};

// The first matching level applies, so "senior manager" is listed before "manager" and "senior".
struct ScaleDefinition {
    Message reason;
    std::vector<ScaleLevel> levels;
};

const std::vector<ScaleDefinition>& getScaleDefinitions() {
    static const std::vector<ScaleDefinition> scales{
        {Message("Profile", "Its values run from low to high."),
         {{0, "scale.magnitude.none"_concept},
          {1, "scale.magnitude.very_low"_concept},
          {2, "scale.magnitude.low"_concept},
          {3, "scale.magnitude.below_average"_concept},
          {4, "scale.magnitude.medium"_concept},
          {5, "scale.magnitude.above_average"_concept},
          {6, "scale.magnitude.high"_concept},
          {7, "scale.magnitude.very_high"_concept},
          {8, "scale.magnitude.excellent"_concept},
          {9, "scale.magnitude.outstanding"_concept}}},
        {Message("Profile", "Its values are levels of education."),
         {{0, "scale.education.none"_concept},
          {1, "scale.education.primary"_concept},
          {2, "scale.education.middle_school"_concept},
          {3.5, "scale.education.vocational"_concept},
          {3, "scale.education.high_school"_concept},
          {4, "scale.education.associate"_concept},
          {7, "scale.education.doctorate"_concept},
          {6, "scale.education.master"_concept},
          {4.5, "scale.education.undergraduate"_concept},
          {5, "scale.education.bachelor"_concept}}},
        {Message("Profile", "Its values are levels of seniority."),
         {{0, "scale.seniority.intern"_concept},
          {13, "scale.seniority.chief"_concept},
          {12, "scale.seniority.vice_president"_concept},
          {11, "scale.seniority.director"_concept},
          {8.5, "scale.seniority.assistant_manager"_concept},
          {10, "scale.seniority.senior_manager"_concept},
          {9, "scale.seniority.manager"_concept},
          {8, "scale.seniority.principal"_concept},
          {7, "scale.seniority.supervisor"_concept},
          {6, "scale.seniority.lead"_concept},
          {5, "scale.seniority.senior"_concept},
          {2, "scale.seniority.junior"_concept},
          {1, "scale.seniority.entry"_concept},
          {4, "scale.seniority.intermediate"_concept}}},
        {Message("Profile", "Its values say how often."),
         {{0, "scale.frequency.never"_concept},
          {1, "scale.frequency.rarely"_concept},
          {2, "scale.frequency.sometimes"_concept},
          {3, "scale.frequency.often"_concept},
          {4, "scale.frequency.always"_concept}}},
        {Message("Profile", "Its values say how much a person agrees or is satisfied."),
         {{0, "scale.agreement.strongly_disagree"_concept},
          {1, "scale.agreement.disagree"_concept},
          {2, "scale.agreement.neutral"_concept},
          {3, "scale.agreement.agree"_concept},
          {4, "scale.agreement.strongly_agree"_concept}}},
    };
    return scales;
}

using RankFunction = std::function<std::optional<double>(const QString&)>;

// "21-25" ranks by its first number; "<1" comes just before 1 and ">20" just after 20.
std::optional<double> parseNumericRangeRank(const QString& value) {
    const text::TokenizedText tokens(value);
    if (tokens.matchesAny("value.range.none"_concept)) {
        return -1;
    }
    static const QRegularExpression numberPattern(
        QStringLiteral(R"((\d+(?:[.,]\d{3}(?!\d))*)([.,]\d+)?\s*([kK]\b)?)"));
    static const QRegularExpression separatorPattern(QStringLiteral("[.,]"));
    const QRegularExpressionMatch match = numberPattern.match(value);
    if (!match.hasMatch() ||
        !tokens.hasOnlyTokens({"value.range.below"_concept, "value.range.above"_concept,
                               "value.range.months"_concept, "value.range.qualifier"_concept})) {
        return std::nullopt;
    }
    double rank =
        match.captured(1).remove(separatorPattern).append(match.captured(2).replace(u',', u'.')).toDouble();
    rank *= match.capturedLength(3) > 0 ? 1000 : 1;
    rank /= tokens.matchesAny("value.range.months"_concept) ? 12 : 1;
    constexpr double epsilon = 1e-3;
    if (value.contains(u'<') || value.contains(u'≤') || tokens.matchesAny("value.range.below"_concept)) {
        return rank - epsilon;
    }
    const bool isLowerBound = value.contains(u'>') || value.contains(u'+') || value.contains(u'≥');
    return isLowerBound || tokens.matchesAny("value.range.above"_concept) ? rank + epsilon : rank;
}

std::optional<QStringList> sortLevelsByRank(const data::Column& column, const RankFunction& getRank) {
    std::map<double, QString> nameByRank;
    for (std::size_t level = 0; level < column.getLevelCount(); ++level) {
        const QString name = column.getLevelName(level);
        const auto rank = getRank(name);
        if (!rank || !nameByRank.emplace(*rank, name).second) {
            return std::nullopt;
        }
    }
    QStringList levelOrder;
    for (const auto& [rank, name] : nameByRank) {
        levelOrder.push_back(name);
    }
    return levelOrder;
}

} // namespace

std::optional<OrdinalScale> detectOrdinalScale(const data::Column& column) {
    constexpr std::size_t maxScaleLevels = 100;
    if (column.hasNumericValues() || column.getLevelCount() > maxScaleLevels) {
        return std::nullopt;
    }
    if (const auto levelOrder = sortLevelsByRank(column, parseNumericRangeRank)) {
        return OrdinalScale{*levelOrder, Message("Profile", "Its values are bands of numbers.")};
    }
    for (const ScaleDefinition& scale : getScaleDefinitions()) {
        const auto levelOrder = sortLevelsByRank(column, [&](const QString& value) -> std::optional<double> {
            const text::TokenizedText tokens(value);
            const auto scaleLevel = std::ranges::find_if(scale.levels, [&](const ScaleLevel& candidate) {
                return tokens.matchesAny(candidate.patterns);
            });
            return scaleLevel == scale.levels.end() ? std::nullopt : std::optional(scaleLevel->rank);
        });
        if (levelOrder) {
            return OrdinalScale{*levelOrder, scale.reason};
        }
    }
    return std::nullopt;
}

QStringList inferLevelOrder(const data::Column& column) {
    if (const auto scale = detectOrdinalScale(column)) {
        return scale->levelOrder;
    }
    QStringList levelOrder;
    for (std::size_t level = 0; level < column.getLevelCount(); ++level) {
        levelOrder.push_back(column.getLevelName(level));
    }
    if (!column.hasNumericValues()) {
        QCollator collator{QLocale(QLocale::Turkish)}; // also correct for English
        collator.setNumericMode(true);
        std::ranges::stable_sort(levelOrder, collator);
    }
    return levelOrder;
}

} // namespace attrition::workforce
