#include "core/data/parsing/number_parser.h"

#include "core/data/parsing/cell_text.h"

#include <charconv>
#include <cmath>
#include <limits>

namespace attrition::data {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr std::size_t maxNumberLength = 48;
constexpr std::size_t maxExactDigits = 15;

bool stripPrefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) {
        return false;
    }
    text = trimWhitespace(text.substr(prefix.size()));
    return true;
}

bool stripAffix(std::string_view& text, std::string_view affix) {
    if (!text.ends_with(affix)) {
        return stripPrefix(text, affix);
    }
    text = trimWhitespace(text.substr(0, text.size() - affix.size()));
    return true;
}

char stripCurrency(std::string_view& text) {
    static constexpr std::pair<std::string_view, char> currencies[] = {
        {"₺", 't'}, {"TL", 't'},  {"tl", 't'},  {"Tl", 't'},  {"TRY", 't'}, {"R$", 'r'},  {"US$", 'd'},
        {"$", 'd'}, {"USD", 'd'}, {"€", 'e'},   {"EUR", 'e'}, {"£", 'p'},   {"GBP", 'p'}, {"CHF", 'f'},
        {"¥", 'y'}, {"₹", 'i'},   {"INR", 'i'}, {"₽", 'u'},   {"zł", 'z'},  {"kr", 'k'}};
    for (const auto& [symbol, currencyCode] : currencies) {
        // Every alphanumeric ID reaches this loop, so one byte is compared first.
        if (!text.empty() && (text.front() == symbol.front() || text.back() == symbol.back()) &&
            stripAffix(text, symbol)) {
            return currencyCode;
        }
    }
    return 0;
}

bool stripMinus(std::string_view& text) {
    return stripPrefix(text, "-") || stripPrefix(text, "−") || stripPrefix(text, "–");
}

// Accounting notation puts a negative amount in parentheses, and SAP uses a trailing minus sign.
bool stripAccountingMinus(std::string_view& text) {
    if (text.size() > 2 && text.front() == '(' && text.back() == ')') {
        text = trimWhitespace(text.substr(1, text.size() - 2));
        return true;
    }
    // In 1.200,- the dash stands for zero cents.
    for (const std::string_view suffix : {",-", ".-", ",–", ".–"}) {
        if (text.ends_with(suffix)) {
            text.remove_suffix(suffix.size() - 1);
        }
    }
    return text.ends_with('-') && text.find_first_of(".,") != std::string_view::npos && stripAffix(text, "-");
}

bool isAllDigits(std::string_view text) {
    return std::ranges::all_of(text, isDigit);
}

// Groups have three digits; in Indian notation, all but the last have two.
bool hasValidDigitGrouping(std::string_view integerPart, char decimalMark) {
    const auto firstGroupLength =
        static_cast<std::size_t>(std::ranges::find_if_not(integerPart, isDigit) - integerPart.begin());
    const char groupSeparator = integerPart[firstGroupLength];
    if (firstGroupLength == 0 || firstGroupLength > 3 || integerPart.front() == '0' ||
        groupSeparator == decimalMark || !std::string_view(".,' ").contains(groupSeparator)) {
        return false;
    }
    for (std::string_view rest = integerPart.substr(firstGroupLength + 1);;) {
        const std::string_view group = rest.substr(0, rest.find(groupSeparator));
        const bool isLastGroup = group.size() == rest.size();
        if (!isAllDigits(group) ||
            (group.size() != 3 && (isLastGroup || groupSeparator != ',' || group.size() != 2))) {
            return false;
        }
        if (isLastGroup) {
            return true;
        }
        rest.remove_prefix(group.size() + 1);
    }
}

double parseDecimal(std::string_view text, char decimalMark) {
    const std::string_view integerPart =
        text.substr(0, std::min(text.find(decimalMark), text.find_first_of("eE")));
    const std::string_view rest = text.substr(integerPart.size());
    if (!isAllDigits(integerPart) && !hasValidDigitGrouping(integerPart, decimalMark)) {
        return notANumber;
    }
    // 12E3 is more often a code than twelve thousand.
    if (!rest.empty() && rest.front() != decimalMark && rest.find_first_of("+-") == std::string_view::npos) {
        return notANumber;
    }
    std::array<char, maxNumberLength> buffer{};
    char* end = std::ranges::copy_if(integerPart, buffer.data(), isDigit).out;
    if (rest.empty() && end > buffer.data() + maxExactDigits) {
        return notANumber;
    }
    end = std::ranges::replace_copy(rest, end, decimalMark, '.').out;
    double value = 0;
    const auto [parseEnd, error] = std::from_chars(buffer.data(), end, value);
    return error == std::errc() && parseEnd == end ? value : notANumber;
}

double parseDurationHours(std::string_view text) {
    double hours = 0;
    for (const double unitsPerHour : {1, 60, 3600}) {
        const std::string_view part = text.substr(0, text.find(':'));
        const double count = isAllDigits(part) ? parseDecimal(part, '.') : notANumber;
        if (unitsPerHour > 1 && (part.size() != 2 || count >= 60)) {
            break;
        }
        hours += count / unitsPerHour;
        if (part.size() == text.size()) {
            return hours;
        }
        text.remove_prefix(part.size() + 1);
    }
    return notANumber;
}

// Also accepts 12-hour clock times.
double parseTimeAsHours(std::string_view text) {
    const bool isPm = text.ends_with("PM") || text.ends_with("pm");
    if (!isPm && !text.ends_with("AM") && !text.ends_with("am")) {
        return parseDurationHours(text);
    }
    const double hours = parseDurationHours(trimWhitespace(text.substr(0, text.size() - 2)));
    return hours < 13 ? std::fmod(hours, 12) + (isPm ? 12 : 0) : notANumber;
}

} // namespace

std::optional<ParsedNumber> parseNumber(std::string_view text) {
    if (text.empty() || text.size() > maxNumberLength) {
        return std::nullopt;
    }
    ParsedNumber number;
    bool isNegative = false;
    if (!isDigit(text.front()) || !isDigit(text.back())) {
        isNegative = stripAccountingMinus(text) || stripMinus(text);
        stripPrefix(text, "+");
        number.isPercent = stripAffix(text, "%");
        number.currencyCode = number.isPercent ? '\0' : stripCurrency(text);
        isNegative = isNegative || stripAccountingMinus(text) || stripMinus(text);
        // Accounting formats show zero as a currency symbol and a dash.
        if (text.empty() && isNegative && number.currencyCode != 0) {
            return number;
        }
    }
    if (isAllDigits(text)) {
        number.values.fill(parseDecimal(text, '.'));
    } else if (text.contains(':')) {
        number.values.fill(parseTimeAsHours(text));
    } else {
        number.values = {parseDecimal(text, '.'), parseDecimal(text, ',')};
    }
    if (std::isnan(number.values[0]) && std::isnan(number.values[1])) {
        return std::nullopt;
    }
    for (double& value : number.values) {
        value = (isNegative ? 0 - value : value) / (number.isPercent ? 100 : 1);
    }
    return number;
}

} // namespace attrition::data
