#include "core/workforce/sources/source_dates.h"

#include "core/data/parsing/date_parser.h"
#include "core/workforce/employment/dates.h"
#include "core/workforce/lexicon/column_name_patterns.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace attrition::workforce {
namespace {

Date getMonthEnd(Date date) {
    return addMonths(getMonthStart(date), 1) - std::chrono::days(1);
}

// Day first, unless only another order is valid.
OptionalDate parseDateText(const QString& text) {
    for (const double dayNumber : data::parseDate(text.toStdString())
                                      .value_or(data::ParsedDate{unknownValue, unknownValue, unknownValue})) {
        if (const OptionalDate date = fromDayNumber(dayNumber)) {
            return date;
        }
    }
    return std::nullopt;
}

// Whether the column's raw values name months, such as 2024-03 or March 2024.
bool lacksDays(const data::Column& column) {
    static const QRegularExpression monthPattern(
        QStringLiteral(R"(^\s*(\d{4}\D\d\d?|\d\d?\D\d{4}|\D+\d+|\d+\D+)\s*$)"));
    return column.getLevelCount() > 0 && monthPattern.match(column.getLevelName(0)).hasMatch();
}

bool holdsOnlyMonthStarts(const data::Column& column) {
    return std::ranges::all_of(column.values, [](double dayNumber) {
        const OptionalDate date = fromDayNumber(dayNumber);
        return !date || date == getMonthStart(*date);
    });
}

std::optional<std::size_t> findMonthNumberColumn(const data::Table& table) {
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const data::Column& column = table.columns[index];
        if (column.type == data::ColumnType::Number && column.getLevelCount() > 4 &&
            column.getLevelValue(0) >= 1 && column.getLevelValue(column.getLevelCount() - 1) <= 12 &&
            names::matchesPeriodName(TokenizedText(column.name))) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace

OptionalDate findDateInName(const QString& name) {
    struct DatePattern {
        QRegularExpression expression;
        QString replacement; // a text that parseDate() or parsePeriodEnd() accepts
        enum class Unit : std::uint8_t { Day, Month, Period } unit;
    };
    const auto makeExpression = [](QString pattern) {
        return QRegularExpression(
            R"((?<!\d))" + pattern.replace(u'Y', uR"((?:19|20)\d\d)"_qs).replace(u'S', uR"([-_./ ])"_qs) +
            R"((?!\d))");
    };
    using enum DatePattern::Unit;
    static const std::array patterns{
        DatePattern{makeExpression(R"((Y)S?([01]\d)S?([0-3]\d))"), "%1-%2-%3", Day},
        DatePattern{makeExpression(R"((\d\d?)S(\d\d?)S(Y))"), "%1.%2.%3", Day},
        DatePattern{makeExpression(R"((\d\d?)S(\p{L}{3,})S(Y))"), "%1 %2 %3", Day},
        DatePattern{makeExpression(R"((\p{L}{3,})S(\d\d?),?S(Y))"), "%1 %2, %3", Day},
        DatePattern{makeExpression(R"((Y)S?([01]\d))"), "%1-%2", Month},
        DatePattern{makeExpression(R"((\d\d?)S(Y)(?<![qQçÇ]\d.\d{4}))"), "%2-%1", Month},
        DatePattern{makeExpression(R"((\p{L}{3,})S?(Y))"), "%1 %2", Month},
        DatePattern{makeExpression(R"((Y)S?(\p{L}{3,}))"), "%2 %1", Month},
        DatePattern{makeExpression(R"((\p{L}{3})[-']([0-4]\d))"), "%1 20%2", Month},
        DatePattern{makeExpression(R"((Y)S?(\p{L}[1-4]))"), "%1-%2", Period},
        DatePattern{makeExpression(R"((\p{L}[1-4])S(Y))"), "%2-%1", Period},
        DatePattern{makeExpression(R"((Y))"), "%1", Period}};
    for (const auto& [expression, replacement, unit] : patterns) {
        for (const QRegularExpressionMatch& match : expression.globalMatch(name)) {
            QString text = replacement;
            for (int group = 1; group <= match.lastCapturedIndex(); ++group) {
                text.replace(u'%' + QString::number(group), match.captured(group));
            }
            if (const OptionalDate date = unit == Period ? parsePeriodEnd(text) : parseDateText(text)) {
                return unit == Month ? getMonthEnd(*date) : *date;
            }
        }
    }
    return std::nullopt;
}

OptionalDate findTableDate(const data::ImportResult& file, const DatasetSchema& schema) {
    const data::Table& table = *file.table;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const data::Column& column = table.columns[index];
        if (column.getLevelCount() == 1 && !column.isMissing(0) &&
            schema.columns[index].semanticType == SemanticType::None &&
            (column.type == data::ColumnType::Date || names::matchesPeriodName(TokenizedText(column.name)))) {
            if (const OptionalDate date = readKnownDates(table, index).front()) {
                return date;
            }
        }
    }
    QStringList names{file.sheetName, QFileInfo(file.fileName).completeBaseName()};
    for (const data::SkippedRow& row : file.skippedRows) {
        if (row.kind == data::SkippedRow::Kind::Title) {
            names.push_back(row.excerpt); // last, as a title may also give the date of printing
        }
    }
    // A sheet may name only its month, and the file its year.
    const OptionalDate fileDate = findDateInName(names[1]);
    if (fileDate && std::ranges::all_of(file.sheetName, [](QChar c) { return c.isLetter(); })) {
        const int year = static_cast<int>(std::chrono::year_month_day(*fileDate).year());
        if (const OptionalDate month = parseDateText(file.sheetName + u' ' + QString::number(year))) {
            return getMonthEnd(*month);
        }
    }
    for (const QString& name : names) {
        if (const OptionalDate date = findDateInName(name)) {
            return date;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> findHistoryDateColumn(const data::Table& table, const DatasetSchema& schema,
                                                 std::size_t keyColumn) {
    const bool hasRepeatedKeys = table.columns[keyColumn].getLevelCount() * 5 < table.getRowCount() * 4;
    std::optional<std::size_t> bestColumn;
    std::tuple<bool, bool, bool> bestScore;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const data::Column& column = table.columns[index];
        const TokenizedText name(column.name);
        const SemanticType semanticType = schema.columns[index].semanticType;
        // Beside repeated keys, a "start date" that varies within a key is the start of a job or a salary.
        const bool isFactAboutEmployee = semanticType == SemanticType::BirthDate ||
                                         semanticType == SemanticType::ExitDate ||
                                         (semanticType == SemanticType::HireDate && !hasRepeatedKeys);
        if (index == keyColumn || isFactAboutEmployee ||
            (column.type != data::ColumnType::Date && !names::matchesPeriodName(name))) {
            continue;
        }
        const std::vector<OptionalDate> dates = parseRecordDates(column);
        if (std::cmp_greater(std::ranges::count(dates, OptionalDate()) * 2, dates.size())) {
            continue;
        }
        if (const std::tuple score{semanticType != SemanticType::HireDate,
                                   column.type == data::ColumnType::Date, names::matchesRecordDateName(name)};
            !bestColumn || score > bestScore) {
            bestColumn = index;
            bestScore = score;
        }
    }
    return bestColumn;
}

std::vector<OptionalDate> readKnownDates(const data::Table& table, std::size_t column) {
    const data::Column& dateColumn = table.columns[column];
    std::vector<OptionalDate> dates = parseRecordDates(dateColumn);
    if (dateColumn.type == data::ColumnType::Date) {
        if (holdsOnlyMonthStarts(dateColumn) &&
            (lacksDays(dateColumn) || names::matchesPeriodName(TokenizedText(dateColumn.name)))) {
            std::ranges::transform(dates, dates.begin(),
                                   [](OptionalDate date) { return date.transform(getMonthEnd); });
        }
    } else if (const auto monthColumn = findMonthNumberColumn(table)) {
        for (std::size_t row = 0; row < dates.size(); ++row) {
            const double month = table.columns[*monthColumn].getValue(row);
            dates[row] = dates[row] && month >= 1
                             ? OptionalDate(std::chrono::year_month_day(*dates[row]).year() /
                                            static_cast<int>(month) / std::chrono::last)
                             : dates[row];
        }
    }
    return dates;
}

} // namespace attrition::workforce
