#include "core/data/formats/cell_format.h"

#include "core/data/parsing/cell_text.h"
#include "core/data/parsing/date_parser.h"
#include "core/data/parsing/duration_parser.h"
#include "core/text/date_conversion.h"

#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace attrition::data {
namespace {

using FormatKind = CellFormat::Kind;

// ECMA-376, part 1, 18.8.30. IDs 27-36 and 50-58 are East Asian, and 59-81 Thai. Some are times in Chinese
// and dates in Japanese or Korean.
FormatKind getBuiltInFormatKind(int formatId) {
    const auto isInRange = [formatId](int first, int last) { return formatId >= first && formatId <= last; };
    if (isInRange(9, 10) || isInRange(67, 68)) {
        return FormatKind::Percent;
    }
    if (formatId == 46 || formatId == 79) {
        return FormatKind::ElapsedTime;
    }
    if (isInRange(18, 21) || isInRange(32, 33) || isInRange(45, 47) || isInRange(75, 76) ||
        isInRange(78, 80)) {
        return FormatKind::ClockTime;
    }
    if (isInRange(34, 35) || isInRange(52, 53) || isInRange(55, 56)) {
        return FormatKind::DateOrTime;
    }
    return isInRange(14, 22) || isInRange(27, 36) || isInRange(50, 58) || isInRange(71, 81)
               ? FormatKind::Date
               : FormatKind::Number;
}

// `tokens` is `formatCode` in lower case, without its literals and digit placeholders.
CellFormat parseTemporalFormat(const QString& formatCode, const QString& tokens) {
    // A format such as y "years" m "months" or d hh:mm shows a number of days as a duration.
    static const QRegularExpression quotedPattern(QStringLiteral(R"("[^"]*")"));
    static const QRegularExpression dayCountPattern(QStringLiteral(R"(^\W*dd?\W*(h[hms\W]*)?$)"));
    bool namesUnit = false;
    for (const QRegularExpressionMatch& match : quotedPattern.globalMatch(formatCode)) {
        namesUnit = namesUnit || findDurationUnit(match.captured());
    }
    if (tokens.contains(dayCountPattern) && (namesUnit || tokens.contains(u'h'))) {
        return {};
    }
    if (namesUnit && !tokens.contains(u"yyy") && !tokens.contains(u'h')) {
        return {.scale = 1 / daysPerYear};
    }
    if (tokens.contains(u"[h")) {
        return {FormatKind::ElapsedTime};
    }
    if (tokens.contains(u'[')) {
        return {.scale = tokens.contains(u"[m") ? 1440.0 : 86'400.0};
    }
    static const QRegularExpression datePattern(QStringLiteral("[dyวดป]"));
    if (!tokens.contains(datePattern) && (tokens.contains(u'h') || tokens.contains(u's'))) {
        return {FormatKind::ClockTime};
    }
    return {tokens.contains(datePattern) || tokens.contains(u'm') ? FormatKind::Date : FormatKind::Number};
}

// Uses Excel's 15 significant digits, which gives 0.3 and not 0.30000000000000004.
std::string formatCellNumber(double value) {
    constexpr int excelDigits = 15;
    std::array<char, 32> buffer{};
    char* const end = buffer.data() + buffer.size();
    const bool isLargeInteger = std::abs(value) >= 1e15 && std::abs(value) < 1e25;
    return {buffer.data(),
            isLargeInteger
                ? std::to_chars(buffer.data(), end, value, std::chars_format::fixed).ptr
                : std::to_chars(buffer.data(), end, value, std::chars_format::general, excelDigits).ptr};
}

std::string formatSerialDate(double serial, bool uses1904Epoch) {
    constexpr double daysFrom1900To1904 = 1462;
    constexpr double halfSecond = 0.5 / 86'400;
    // Serial 0 means "no date" under both the 1900 and the 1904 epoch.
    const double days =
        std::floor(serial + halfSecond) + (uses1904Epoch && serial != 0 ? daysFrom1900To1904 : 0);
    const QDate date = text::toQDate(fromDayNumber(days - unixEpochSerial));
    return date.toString(Qt::ISODate).toStdString();
}

std::string formatSerialTime(double days) {
    const qint64 seconds = std::llround(std::abs(days) * 86'400);
    return QString::asprintf("%s%lld:%02lld:%02lld", days < 0 ? "-" : "", seconds / 3600, seconds / 60 % 60,
                             seconds % 60)
        .toStdString();
}

} // namespace

CellFormat parseCellFormat(int formatId, const QString& formatCode) {
    if (formatCode.isEmpty()) {
        return {getBuiltInFormatKind(formatId)};
    }
    constexpr qsizetype maxCodeLength = 255;
    const QString code = formatCode.left(maxCodeLength);
    static const QRegularExpression idPattern(
        QStringLiteral(R"re(^((?:"[\p{L}-]+"|\\[\p{L}-])+)(0{3,})$)re"));
    if (const QRegularExpressionMatch match = idPattern.match(code); match.hasMatch()) {
        return {.zeroPaddedWidth = static_cast<int>(match.capturedLength(2)),
                .idPrefix = match.captured(1).remove(u'"').remove(u'\\').toStdString()};
    }
    // Literals, colors, conditions, fractions of a second, and the sections after the first.
    static const QRegularExpression ignoredPattern(
        QStringLiteral(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|(?<=s|s\])[.,]0+|;.*)"));
    const QString tokens = code.toLower().remove(ignoredPattern);
    // Beside a digit placeholder, letters are an unquoted literal such as USD.
    static const QRegularExpression numberPattern(QStringLiteral("[0#?@]|general|standard|boolean"));
    if (!tokens.contains(numberPattern) || tokens.contains(u"yy")) {
        return parseTemporalFormat(code, tokens);
    }
    if (tokens.contains(u'%')) {
        return {FormatKind::Percent};
    }
    return {.zeroPaddedWidth = tokens.count(u'0') == tokens.size() ? static_cast<int>(tokens.size()) : 0};
}

void setNumberCell(RawRow& row, std::size_t column, double value, const CellFormat& format,
                   bool uses1904Epoch) {
    constexpr double serialLimit = 2'958'466;
    const bool isSerial = std::abs(value) < serialLimit;
    const FormatKind kind = format.kind != FormatKind::DateOrTime ? format.kind
                            : value < 1                           ? FormatKind::ClockTime
                                                                  : FormatKind::Date;
    if (kind == FormatKind::Date && isSerial && value >= 0) {
        row.setCell(column, formatSerialDate(value, uses1904Epoch));
    } else if ((kind == FormatKind::ClockTime || kind == FormatKind::ElapsedTime) && isSerial) {
        // A clock format hides whole days. They are a date if there are many, and otherwise part of a sum.
        const bool hasDate = kind == FormatKind::ClockTime && value > daysPerYear;
        row.setCell(column, formatSerialTime(hasDate ? value - std::floor(value) : value));
    } else if (kind == FormatKind::Percent) {
        row.setCell(column, formatCellNumber(value * 100).append("%"), true);
    } else {
        // Rounded, so that 0.0625 days are exactly 90 minutes.
        std::string text =
            formatCellNumber(format.scale == 1 ? value : std::round(value * format.scale * 1e6) / 1e6);
        if (const auto width = static_cast<std::size_t>(format.zeroPaddedWidth);
            width > 0 && std::ranges::all_of(text, isDigit)) {
            text.insert(0, width - std::min(width, text.size()), '0').insert(0, format.idPrefix);
        }
        row.setCell(column, text, true);
    }
}

void setBooleanCell(RawRow& row, std::size_t column, bool value) {
    row.setCell(column, value ? "TRUE" : "FALSE");
}

} // namespace attrition::data
