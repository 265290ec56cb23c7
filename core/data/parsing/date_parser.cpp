#include "core/data/parsing/date_parser.h"

#include "core/base/date.h"
#include "core/data/parsing/cell_text.h"
#include "core/text/case_folding.h"

#include <QHash>
#include <QLocale>

#include <cmath>

namespace attrition::data {
namespace {

constexpr double invalidDate = std::numeric_limits<double>::quiet_NaN();
constexpr int ignoredDateWord = 0;

struct DateToken {
    int value = 0;
    std::size_t digitCount = 0; // 0 for a month's name
};

struct DateTokens {
    std::array<DateToken, 3> tokens;
    std::size_t count = 0;
    char separator = 0; // the first separator in the text
};

// Case-folds and strips diacritics, because Şubat is often typed Subat.
QString normalizeDateWord(const QString& word) {
    return text::foldCase(word).normalized(QString::NormalizationForm_D).removeIf([](QChar character) {
        return !character.isLetter();
    });
}

// Maps month names to 1-12, and weekday names, ordinal suffixes and prepositions to ignoredDateWord.
QHash<QString, int> buildDateWordTable() {
    // Abbreviations that Excel and Java write, and QLocale does not.
    QHash<QString, int> words{{QStringLiteral("fev"), 2}, {QStringLiteral("mrz"), 3}};
    for (const char* word :
         {"st", "nd", "rd", "th", "of", "at", "de", "del", "o", "er", "um", "feira", "年", "月", "日"}) {
        words.insert(QString::fromUtf8(word), ignoredDateWord);
    }
    for (const char* localeName : {"C", "tr", "es", "es_PE", "de", "de_AT", "pt", "fr"}) {
        const QLocale locale(QString::fromLatin1(localeName));
        for (const auto format : {QLocale::LongFormat, QLocale::ShortFormat}) {
            for (int day = 1; day <= 7; ++day) {
                // A month takes precedence: mar is March, and Tuesday in Spanish and French.
                const QString word = normalizeDateWord(locale.dayName(day, format).section(u'-', 0, 0));
                words.insert(word, words.value(word, ignoredDateWord));
            }
            for (int month = 1; month <= 12; ++month) {
                words.insert(normalizeDateWord(locale.monthName(month, format)), month);
                words.insert(normalizeDateWord(locale.standaloneMonthName(month, format)), month);
            }
        }
    }
    return words;
}

std::string_view consumeWhile(std::string_view& text, bool (*predicate)(char)) {
    const std::string_view prefix(text.begin(), std::ranges::find_if_not(text, predicate));
    text.remove_prefix(prefix.size());
    return prefix;
}

std::optional<DateTokens> tokenizeDate(std::string_view text) {
    static const QHash<QString, int> words = buildDateWordTable();
    DateTokens date;
    while (!text.empty()) {
        DateToken token;
        if (std::string_view(" ./-,").contains(text.front())) {
            date.separator = date.separator == 0 ? text.front() : date.separator;
            text.remove_prefix(1);
            continue;
        }
        if (const std::string_view digits = consumeWhile(text, isDigit); !digits.empty()) {
            if (digits.size() == 3 || digits.size() > 4) {
                return std::nullopt;
            }
            for (const char digit : digits) {
                token = {token.value * 10 + (digit - '0'), digits.size()};
            }
        } else {
            const auto word = consumeWhile(
                text, [](char character) { return isAsciiLetter(character) || isNonAscii(character); });
            // Rejects IDs such as E1001 without a lookup. The o is that of the ordinal 1º.
            token.value =
                word.size() < 2 && word != "o" ? -1 : words.value(normalizeDateWord(toQString(word)), -1);
            if (token.value == ignoredDateWord) {
                continue;
            }
        }
        // Of two month names, the first is a weekday.
        if (token.digitCount == 0 && date.count == 2 && date.tokens[0].digitCount == 0) {
            date.tokens[0] = date.tokens[--date.count];
        }
        if (token.value < 0 || date.count == date.tokens.size()) {
            return std::nullopt;
        }
        date.tokens[date.count++] = token;
    }
    return date;
}

// Discards the time and its zone. The year, or the whole date, may follow them: Fri Dec 20 09:15:00 CET 2013.
std::optional<DateTokens> tokenizeDateTime(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) {
        return tokenizeDate(text);
    }
    const std::size_t timeStart = text.find_last_of(" T", colon);
    const std::string_view prefix = text.substr(0, timeStart == std::string_view::npos ? 0 : timeStart);
    std::optional<DateTokens> date = tokenizeDate(prefix);
    if (date && date->count < 3) {
        std::size_t space = text.find(' ', colon);
        while (space < text.size() - 1 && !isDigit(text[space + 1])) {
            space = text.find(' ', space + 1);
        }
        date = tokenizeDate(std::string(prefix).append(text.substr(std::min(space, text.size()))));
    }
    return date && date->count == 3 ? date : std::nullopt;
}

double computeDayNumber(int year, int month, int day) {
    if (month > 12 || day > 31) {
        return invalidDate;
    }
    // An invalid day or month in a placeholder year, as in 00.00.1900, is a placeholder too.
    if (isPlaceholderDate(std::chrono::year(year) / 1 / 1)) {
        return placeholderDate;
    }
    const std::chrono::year_month_day date = std::chrono::year(year) / month / day;
    return date.ok() ? toDayNumber(Date(date)) : invalidDate;
}

double computeDayNumber(DateToken year, DateToken month, DateToken day, int pivotYear) {
    if (year.digitCount < 2 || month.digitCount > 2 || day.digitCount == 0 || day.digitCount > 2) {
        return invalidDate;
    }
    if (year.value + month.value + day.value == 0) {
        return placeholderDate;
    }
    const int fullYear =
        year.digitCount == 2 ? pivotYear + (year.value + 100 - pivotYear % 100) % 100 : year.value;
    return computeDayNumber(fullYear, month.value, day.value);
}

ParsedDate makeUnambiguousDate(double days) {
    return {days, days, days};
}

// 2021-03, 03/2021 or Mar-21. Ranges such as 10-12 and 1-1000 are rejected.
double parseYearMonth(const DateTokens& date, int pivotYear) {
    const bool isYearFirst = date.tokens[0].digitCount == 4;
    const DateToken year = date.tokens[isYearFirst ? 0 : 1];
    const DateToken month = date.tokens[isYearFirst ? 1 : 0];
    const double days = computeDayNumber(year, month, {1, 1}, pivotYear);
    const bool isYearMonth =
        month.digitCount == 0 || (year.digitCount == 4 && date.separator != ',' && date.separator != ' ' &&
                                  (month.digitCount == 2 || date.separator == '/'));
    return isYearMonth && std::isfinite(days) ? days : invalidDate;
}

ParsedDate interpretDateTokens(const DateTokens& date, int pivotYear) {
    const auto [first, second, third] = date.tokens;
    if (date.count == 2) {
        return makeUnambiguousDate(parseYearMonth(date, pivotYear));
    }
    if (first.digitCount == 4) {
        return makeUnambiguousDate(computeDayNumber(first, second, third, pivotYear));
    }
    if (first.digitCount == 0) {
        return makeUnambiguousDate(computeDayNumber(third, first, second, pivotYear));
    }
    if (second.digitCount == 0) {
        return makeUnambiguousDate(computeDayNumber(third, second, first, pivotYear));
    }
    if (date.separator == ',') {
        return makeUnambiguousDate(invalidDate);
    }
    return {computeDayNumber(third, second, first, pivotYear),
            computeDayNumber(third, first, second, pivotYear),
            computeDayNumber(first, second, third, pivotYear)};
}

} // namespace

std::optional<ParsedDate> parseDate(std::string_view text, int pivotYear) {
    constexpr std::size_t maxDateLength = 96;
    const auto date = text.size() <= maxDateLength ? tokenizeDateTime(text) : std::nullopt;
    if (!date || date->count < 2) {
        return std::nullopt;
    }
    const ParsedDate days = interpretDateTokens(*date, pivotYear);
    if (std::ranges::all_of(days, [](double value) { return std::isnan(value); })) {
        return std::nullopt;
    }
    return days;
}

double convertNumberToDate(double number) {
    constexpr double year1920Serial = 7306;
    constexpr double year2100Serial = 73051;
    constexpr double year9999Serial = 2958101;
    if (number >= year1920Serial && number < year2100Serial) {
        const Date date = *fromDayNumber(number - unixEpochSerial);
        return isPlaceholderDate(date) ? placeholderDate : toDayNumber(date);
    }
    if (number == 0 || number == 1 || (number >= year9999Serial && number <= year9999Serial + 365)) {
        return placeholderDate;
    }
    // YYYYMMDDhhmm and YYYYMMDDhhmmss
    for (const double timeScale : {1e4, 1e6}) {
        if (number >= 1899'00'00 * timeScale && number < 2100'00'00 * timeScale) {
            number = std::floor(number / timeScale);
        }
    }
    if (number >= 1899'00'00 && number <= 9999'12'31 && number == std::floor(number)) {
        const int digits = static_cast<int>(number);
        const int year = digits / 1'00'00;
        if (year < 2100 || year == 2999 || year == 9999) {
            return computeDayNumber(year, digits / 100 % 100, digits % 100);
        }
    }
    return invalidDate;
}

} // namespace attrition::data
