#include "core/data/parsing/duration_parser.h"

#include "core/data/parsing/cell_text.h"
#include "core/text/lexicon/lexicon.h"

#include <QRegularExpression>

namespace attrition::data {
namespace {

using text::operator""_concept;
constexpr double noUnitLimit = std::numeric_limits<double>::infinity();

// The longest unit below `limitDays` that `token` names. The limit resolves initials: j is Jahr before a
// month and jour after it.
std::optional<double> matchDurationUnit(const std::string& token, double limitDays) {
    const std::pair<const text::PatternSet&, double> units[] = {{"cell.unit.year"_concept, daysPerYear},
                                                                {"cell.unit.month"_concept, daysPerMonth},
                                                                {"cell.unit.week"_concept, 7},
                                                                {"cell.unit.day"_concept, 1}};
    for (const auto& [patterns, days] : units) {
        if (days < limitDays && patterns.matchesToken(token)) {
            return days;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<ParsedDuration> parseDuration(std::string_view text) {
    constexpr std::size_t maxDurationLength = 80;
    if (text.empty() || text.size() > maxDurationLength || !isDigit(text.front())) {
        return std::nullopt;
    }
    // A count, a unit, an optional plural ending as in year(s), and an optional conjunction.
    static const QRegularExpression componentPattern(QStringLiteral(
        R"(\G([0-9]{1,5}(?:[.,][0-9]{1,2})?) *(\p{L}+)(?:\(\p{L}+\))?[ .,;/&-]*(?:(\p{L}+) +)?)"));
    const QString cell = toQString(text);
    ParsedDuration duration;
    double limitDays = noUnitLimit;
    for (qsizetype offset = 0; offset < cell.size();) {
        const QRegularExpressionMatch match = componentPattern.match(cell, offset);
        const auto unitDays =
            match.hasMatch()
                ? matchDurationUnit(text::TokenizedText(match.captured(2)).getJoinedTokens(), limitDays)
                : std::nullopt;
        if (!unitDays || (match.hasCaptured(3) &&
                          !text::TokenizedText(match.captured(3)).matchesAny("cell.conjunction"_concept))) {
            return std::nullopt;
        }
        duration.days += match.captured(1).replace(u',', u'.').toDouble() * *unitDays;
        duration.largestUnitDays = std::max(duration.largestUnitDays, *unitDays);
        duration.isAmbiguous = offset == 0 && match.capturedLength(2) == 1;
        limitDays = *unitDays;
        offset = match.capturedEnd();
    }
    return duration;
}

std::optional<double> findDurationUnit(const QString& text) {
    const text::TokenizedText words(text);
    for (const std::string& token : words.getTokens()) {
        if (const auto unitDays = token.size() > 1 ? matchDurationUnit(token, noUnitLimit) : std::nullopt) {
            return unitDays;
        }
    }
    return std::nullopt;
}

} // namespace attrition::data
