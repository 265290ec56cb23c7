#include "core/workforce/employment/dates.h"

#include "core/text/lexicon/lexicon.h"
#include "core/workforce/schema/name_index.h"

#include <QRegularExpression>

#include <algorithm>

namespace attrition::workforce {
namespace {

using text::operator""_concept;

template <typename CalendarDate>
OptionalDate toValidDate(CalendarDate date) {
    return date.ok() ? OptionalDate(Date(date)) : std::nullopt;
}

std::vector<bool> findSentinelLevels(const data::Column& column) {
    constexpr double minGapDays = 5 * daysPerYear;
    const std::vector<std::size_t> rowCounts = countRowsPerLevel(column);
    std::vector<bool> isSentinel(rowCounts.size());
    for (std::size_t level = 0; level < rowCounts.size(); ++level) {
        const double day = column.getLevelValue(level);
        const bool isIsolated =
            (level == 0 || day - column.getLevelValue(level - 1) > minGapDays) &&
            (level + 1 == rowCounts.size() || column.getLevelValue(level + 1) - day > minGapDays);
        // West of Greenwich, the epoch is 1969-12-31.
        isSentinel[level] = (day >= -1 && day < 1) || (isIsolated && rowCounts.size() >= 10 &&
                                                       rowCounts[level] * 5 >= column.getRowCount());
    }
    return isSentinel;
}

} // namespace

OptionalDate parsePeriodEnd(const QString& text) {
    static const QRegularExpression yearFirstPattern(
        QStringLiteral(R"(^\D*(?<year>(?:19|20)\d\d)(?<mark>\D*)(?<part>\d\d?)?(?<day>\d\d)?(?<tail>\D*)$)"));
    static const QRegularExpression yearLastPattern(
        QStringLiteral(R"(^(?<mark>\D*)(?<part>\d\d?)(?<tail>\D+)(?<year>(?:19|20)\d\d)$)"));
    QRegularExpressionMatch match = yearFirstPattern.match(text);
    if (!match.hasMatch()) {
        match = yearLastPattern.match(text);
    }
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const std::chrono::year year(match.captured(u"year").toInt());
    const int monthOrQuarter = match.captured(u"part").toInt();
    if (const int day = match.captured(u"day").toInt(); day > 0) {
        return toValidDate(year / monthOrQuarter / day);
    }
    const bool isQuarter = text::TokenizedText(text).matchesAny("value.quarter"_concept);
    const int month = monthOrQuarter == 0 ? 12 : (isQuarter ? 3 : 1) * monthOrQuarter;
    return month <= 12 ? toValidDate(year / month / std::chrono::last) : std::nullopt;
}

std::vector<OptionalDate> readExitDates(const data::Column& column) {
    std::vector<OptionalDate> dates(column.getRowCount());
    if (column.type != data::ColumnType::Date) {
        return dates;
    }
    const std::vector<bool> isSentinel = findSentinelLevels(column);
    for (std::size_t row = 0; row < dates.size(); ++row) {
        if (!column.isMissing(row) && !isSentinel[column.getLevel(row)]) {
            dates[row] = column.getDate(row);
        }
    }
    return dates;
}

std::vector<OptionalDate> parseRecordDates(const data::Column& column) {
    std::vector<OptionalDate> dateByLevel;
    for (std::size_t level = 0; column.type != data::ColumnType::Date && level < column.getLevelCount();
         ++level) {
        dateByLevel.push_back(parsePeriodEnd(column.getLevelName(level)));
    }
    std::vector<OptionalDate> dates(column.getRowCount());
    for (std::size_t row = 0; row < dates.size(); ++row) {
        const bool isPeriodName = column.type != data::ColumnType::Date && !column.isMissing(row);
        dates[row] = isPeriodName ? dateByLevel[column.getLevel(row)] : column.getDate(row);
    }
    return dates;
}

OptionalDate findLatestDate(std::vector<OptionalDate> dates) {
    std::erase(dates, std::nullopt);
    constexpr std::size_t minCountForOutliers = 30;
    if (dates.size() < minCountForOutliers) {
        return dates.empty() ? std::nullopt : std::ranges::max(dates);
    }
    constexpr std::chrono::days maxGap(730);
    const std::size_t maxOutlierCount = std::clamp<std::size_t>(dates.size() / 200, 1, 1000);
    std::ranges::partial_sort(dates, dates.begin() + static_cast<std::ptrdiff_t>(maxOutlierCount + 1),
                              std::greater());
    std::size_t latestIndex = maxOutlierCount;
    while (latestIndex > 0 && *dates[latestIndex - 1] - *dates[latestIndex] <= maxGap) {
        --latestIndex;
    }
    return dates[latestIndex];
}

} // namespace attrition::workforce
