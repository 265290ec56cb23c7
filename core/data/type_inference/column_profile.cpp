#include "core/data/type_inference/column_profile.h"

#include "core/base/parallel.h"
#include "core/data/parsing/date_parser.h"
#include "core/data/parsing/number_parser.h"
#include "core/data/type_inference/textual_numbers.h"
#include "core/text/lexicon/lexicon.h"

#include <cmath>

namespace attrition::data {
namespace {

using RawValueKind = RawValueProfile::RawValueKind;
constexpr double unparsedValue = std::numeric_limits<double>::quiet_NaN();
constexpr std::size_t maxMatchedWordCount = 10; // a number column has few distinct words

void profileRawValue(std::string_view rawValue, bool isNativeNumber, NameHints hints,
                     RawValueProfile& profile) {
    const std::string text = normalizeCellText(rawValue);
    profile.marker = classifyMissingMarker(text);
    if (profile.marker != MissingMarker::None ||
        (!hasDigit(text) && !text.contains('-') && !text.contains("–"))) {
        return;
    }
    const auto number = parseNumber(text);
    // 03.2021 is parsed as a month only if the column name indicates a date.
    const auto date = !number || (hints.isDate && !isNativeNumber)
                          ? parseDate(text, hints.isEarlyDate ? earlyPivotYear : defaultPivotYear)
                          : std::nullopt;
    if (date) {
        profile.kind = RawValueKind::Date;
        profile.values = *date;
    } else if (number) {
        profile.kind = RawValueKind::Number;
        profile.values = {number->values[0], number->values[isNativeNumber ? 0 : 1], unparsedValue};
        profile.isPercent = number->isPercent;
        profile.currencyCode = number->currencyCode;
    }
}

double interpretNumberAsDate(const RawValueProfile& number,
                             const std::optional<TimestampFormat>& timestampFormat) {
    if (number.isPercent || number.currencyCode != 0) {
        return unparsedValue;
    }
    if (timestampFormat) {
        return timestampFormat->convertToDayNumber(std::fmin(number.values[0], number.values[1]));
    }
    const double days = convertNumberToDate(number.values[0]);
    return std::isnan(days) ? convertNumberToDate(number.values[1]) : days;
}

// Counts per kind of value. Missing cells are not counted.
struct ValueKindCounts {
    std::size_t numberRows = 0;
    std::size_t distinctNumberCount = 0;
    std::size_t serialRows = 0;      // numbers that convert to dates
    std::size_t validSerialRows = 0; // serialRows without placeholder dates
    std::size_t dateRows = 0;
    std::size_t textRows = 0;
    std::size_t distinctTextCount = 0;
    std::size_t textWithDigitRows = 0;
    std::size_t distinctWordCount = 0; // texts without a digit
    std::size_t noAnswerRows = 0;      // Confidential, Refused
    std::size_t openRangeRows = 0;     // >20, 5+
    std::size_t codeRows = 0;          // A1234
};

void countTextValue(std::string_view text, std::size_t rowCount, ValueKindCounts& counts) {
    counts.textRows += rowCount;
    ++counts.distinctTextCount;
    if (!hasDigit(text)) {
        using text::operator""_concept;
        if (++counts.distinctWordCount <= maxMatchedWordCount &&
            text::TokenizedText(toQString(text)).matchesAny("cell.no_answer"_concept)) {
            counts.noAnswerRows += rowCount;
        }
        return;
    }
    counts.textWithDigitRows += rowCount;
    if (text.front() == '<' || text.front() == '>' || text.back() == '+') {
        counts.openRangeRows += rowCount;
    } else if (isAsciiLetter(text.front()) && text.find_first_of(" .,") == std::string_view::npos) {
        counts.codeRows += rowCount;
    }
}

ValueKindCounts countValueKinds(const ColumnProfile& profile, const StringPool& rawValues) {
    ValueKindCounts counts;
    for (std::size_t index = 0; index < profile.rawValues.size(); ++index) {
        const RawValueProfile& rawValue = profile.rawValues[index];
        if (rawValue.kind == RawValueKind::Number) {
            const double days = interpretNumberAsDate(rawValue, profile.timestampFormat);
            counts.numberRows += rawValue.rowCount;
            ++counts.distinctNumberCount;
            counts.serialRows += std::isnan(days) ? 0 : rawValue.rowCount;
            counts.validSerialRows += std::isfinite(days) ? rawValue.rowCount : 0;
        } else if (rawValue.kind == RawValueKind::Date) {
            counts.dateRows += rawValue.rowCount;
        } else if (rawValue.marker == MissingMarker::None) {
            countTextValue(trimWhitespace(rawValues[index]), rawValue.rowCount, counts);
        }
    }
    return counts;
}

// The tolerance is 10% of the cells, or up to two cells in a short column.
bool isWithinErrorTolerance(std::size_t invalidCount, std::size_t validCount) {
    return validCount > 0 &&
           (invalidCount * 9 <= validCount || (invalidCount <= 2 && invalidCount * 2 <= validCount));
}

bool isDateColumn(const ValueKindCounts& counts, NameHints hints) {
    const bool includeSerials =
        counts.dateRows > counts.numberRows || (hints.isDate && counts.validSerialRows > 0) ||
        (counts.validSerialRows == 0 && counts.dateRows >= 10); // dates among zeros for "no date"
    const std::size_t dateCount = counts.dateRows + (includeSerials ? counts.serialRows : 0);
    const std::size_t invalidCount = counts.numberRows + counts.dateRows + counts.textRows - dateCount;
    // A date column may hold a status text such as "ongoing" in most rows.
    const std::size_t statusTextCount = counts.distinctTextCount <= 3 && (hints.isDate || dateCount > 3)
                                            ? counts.textRows - counts.textWithDigitRows
                                            : 0;
    return isWithinErrorTolerance(invalidCount - statusTextCount, dateCount);
}

bool isNumberColumn(const ValueKindCounts& counts, NameHints hints) {
    // Type Number would discard the alphanumeric values of an ID column, or the open-ended range of a scale.
    const bool isIdentifier = counts.codeRows > 0 && !hints.isCurrency &&
                              counts.distinctNumberCount * 10 >= counts.numberRows * 9 &&
                              counts.numberRows >= 10;
    const bool isOrdinalScale = counts.openRangeRows > 2 && counts.openRangeRows * 100 > counts.numberRows;
    // Beside many distinct numbers, a repeated word stands for a withheld value. Beside a few, it is a level
    // such as "Executive", unless it means "no answer".
    const std::size_t wordRows = counts.textRows - counts.textWithDigitRows;
    const bool areWordsPlaceholders =
        counts.distinctWordCount <= 3 && counts.distinctNumberCount > 10 && wordRows <= counts.numberRows * 9;
    const std::size_t placeholderRows = areWordsPlaceholders ? wordRows : counts.noAnswerRows;
    return !isIdentifier && !isOrdinalScale &&
           isWithinErrorTolerance(counts.textRows + counts.dateRows - placeholderRows, counts.numberRows);
}

ColumnType inferColumnType(const ValueKindCounts& counts, NameHints hints,
                           std::optional<ColumnType> previousType) {
    const std::size_t nonMissingCount = counts.numberRows + counts.dateRows + counts.textRows;
    if (previousType == ColumnType::Category) {
        return ColumnType::Category;
    }
    if (previousType == ColumnType::Number && counts.numberRows * 2 >= nonMissingCount &&
        counts.codeRows == 0) {
        return ColumnType::Number;
    }
    hints.isDate = hints.isDate || previousType == ColumnType::Date;
    if (isDateColumn(counts, hints) || (previousType == ColumnType::Date && nonMissingCount == 0)) {
        return ColumnType::Date;
    }
    return isNumberColumn(counts, hints) ? ColumnType::Number : ColumnType::Category;
}

// Among 12% and 15%, a plain 14 may mean 14% or 1400%, and vice versa. The minority form becomes invalid.
void rejectMixedPercentages(ColumnProfile& profile) {
    const auto isPlainNumber = [](const RawValueProfile& rawValue) {
        return rawValue.kind == RawValueKind::Number && !rawValue.isPercent &&
               std::fmin(std::abs(rawValue.values[0]), std::abs(rawValue.values[1])) > 1.5;
    };
    std::size_t percentCount = 0;
    std::size_t plainCount = 0;
    for (const RawValueProfile& rawValue : profile.rawValues) {
        percentCount += rawValue.isPercent ? rawValue.rowCount : 0;
        plainCount += isPlainNumber(rawValue) ? rawValue.rowCount : 0;
    }
    for (RawValueProfile& rawValue : profile.rawValues) {
        if (percentCount >= plainCount ? isPlainNumber(rawValue) : rawValue.isPercent) {
            rawValue.kind = RawValueKind::Text;
        }
    }
}

void rankFormats(ColumnProfile& profile) {
    const RawValueKind expectedKind =
        profile.type == ColumnType::Date ? RawValueKind::Date : RawValueKind::Number;
    std::array<std::size_t, 3> parsedCounts{};
    std::size_t totalCount = 0;
    for (const RawValueProfile& rawValue : profile.rawValues) {
        if (rawValue.kind == expectedKind) {
            totalCount += rawValue.rowCount;
            profile.isFormatSensitive = profile.isFormatSensitive || rawValue.values[0] != rawValue.values[1];
            for (std::size_t format = 0; format < parsedCounts.size(); ++format) {
                parsedCounts[format] += std::isnan(rawValue.values[format]) ? 0 : rawValue.rowCount;
            }
        }
    }
    profile.bestFormat =
        static_cast<std::size_t>(std::ranges::max_element(parsedCounts) - parsedCounts.begin());
    // YearFirst with a two-digit year is rare, so one mistyped day must not select it.
    const std::size_t commonFormat = parsedCounts[1] > parsedCounts[0] ? 1 : 0;
    if (profile.bestFormat == 2 &&
        isWithinErrorTolerance(totalCount - parsedCounts[commonFormat], parsedCounts[commonFormat])) {
        profile.bestFormat = commonFormat;
    }
    if (profile.bestFormat == 2) {
        return;
    }
    profile.alternativeFormat = 1 - profile.bestFormat;
    const std::size_t bestOnlyCount = totalCount - parsedCounts[*profile.alternativeFormat];
    const std::size_t alternativeOnlyCount = totalCount - parsedCounts[profile.bestFormat];
    profile.hasMixedFormats = alternativeOnlyCount > 0 && alternativeOnlyCount * 20 >= bestOnlyCount;
    if ((bestOnlyCount > 0 && !profile.hasMixedFormats) || !profile.findAmbiguousValue()) {
        profile.alternativeFormat.reset();
    }
}

} // namespace

double ColumnProfile::getValue(std::size_t rawIndex, std::size_t format) const {
    const RawValueProfile& profile = rawValues[rawIndex];
    if (profile.kind == RawValueKind::Number) {
        return type == ColumnType::Date ? interpretNumberAsDate(profile, timestampFormat)
                                        : profile.values[format];
    }
    return profile.kind == RawValueKind::Date && type == ColumnType::Date ? profile.values[format]
                                                                          : unparsedValue;
}

std::optional<std::size_t> ColumnProfile::findAmbiguousValue() const {
    for (std::size_t index = 0; alternativeFormat && index < rawValues.size(); ++index) {
        const double bestValue = getValue(index, bestFormat);
        const double alternativeValue = getValue(index, *alternativeFormat);
        if (std::isfinite(bestValue) && std::isfinite(alternativeValue) && bestValue != alternativeValue) {
            return index;
        }
    }
    return std::nullopt;
}

ColumnProfile profileColumn(const RawColumn& raw, std::optional<ColumnType> typeOverride,
                            const ColumnFormat& previousFormat, const TaskContext& context) {
    const StringPool& rawValues = raw.column.rawValues;
    ColumnProfile profile{.rawValues = std::vector<RawValueProfile>(rawValues.size()),
                          .hints = inferNameHints(raw.column.name)};
    for (const std::uint32_t rawIndex : raw.column.rawIndices) {
        ++profile.rawValues[rawIndex].rowCount;
    }
    parallelForChunks(rawValues.size(), 8192, [&](std::size_t begin, std::size_t end) {
        context.throwIfCancelled();
        for (std::size_t index = begin; index < end; ++index) {
            profileRawValue(rawValues[index], raw.isNativeNumber[index], profile.hints,
                            profile.rawValues[index]);
        }
    });
    const std::optional<ColumnType> expectedType = typeOverride ? typeOverride : previousFormat.type;
    if (expectedType != ColumnType::Category) {
        convertTextualNumbers(raw.column, expectedType == ColumnType::Number, previousFormat.durationUnitDays,
                              profile, context);
    }
    if (expectedType == ColumnType::Date || !profile.hints.isCurrency) {
        profile.timestampFormat = detectTimestampFormat(
            profile.rawValues, profile.hints.isDate || expectedType == ColumnType::Date);
        profile.hints.isDate = profile.hints.isDate || profile.timestampFormat;
    }
    const ValueKindCounts counts = countValueKinds(profile, rawValues);
    profile.type = typeOverride.value_or(inferColumnType(counts, profile.hints, previousFormat.type));
    if (profile.type == ColumnType::Number) {
        rejectMixedPercentages(profile);
    }
    if (profile.type == ColumnType::Number || profile.type == ColumnType::Date) {
        rankFormats(profile);
        profile.hasOnlySerialDates = profile.type == ColumnType::Date && counts.dateRows == 0;
    }
    return profile;
}

} // namespace attrition::data
