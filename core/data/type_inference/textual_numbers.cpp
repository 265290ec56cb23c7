#include "core/data/type_inference/textual_numbers.h"

#include "core/data/parsing/duration_parser.h"
#include "core/data/parsing/quantity_parser.h"
#include "core/data/table/boolean_text.h"

#include <map>
#include <ranges>

namespace attrition::data {
namespace {

class TextualNumberConverter {
public:
    TextualNumberConverter(const Column& column, bool expectsNumbers, ColumnProfile& profile,
                           const TaskContext& context)
        : column_(column), expectsNumbers_(expectsNumbers), profile_(profile), context_(context) {
        for (std::uint32_t rawIndex = 0; rawIndex < profile.rawValues.size(); ++rawIndex) {
            const RawValueProfile& rawValue = profile.rawValues[rawIndex];
            if (rawValue.kind == RawValueProfile::RawValueKind::Number) {
                numberRowCount_ += rawValue.rowCount;
                hasOnlyBinaryNumbers_ =
                    hasOnlyBinaryNumbers_ && std::ranges::any_of(rawValue.values, [](double value) {
                        return value == 0 || value == 1;
                    });
            } else if (rawValue.kind == RawValueProfile::RawValueKind::Text &&
                       rawValue.marker == MissingMarker::None) {
                textIndices_.push_back(rawIndex);
            }
        }
    }

    // A column of TRUE and FALSE alone stays a category, which keeps its labels.
    bool convertBooleans() {
        if (!hasOnlyBinaryNumbers_ || (numberRowCount_ == 0 && !expectsNumbers_)) {
            return false;
        }
        const auto booleans =
            parseTexts([](std::string_view text) { return parseBooleanText(toQString(text)); });
        for (const auto& [rawIndex, isTrue] : booleans) {
            setNumber(rawIndex, {isTrue ? 1.0 : 0.0, isTrue ? 1.0 : 0.0});
        }
        return !booleans.empty();
    }

    // SAP writes -4 as 4-. Beside 4+, it is a grade.
    bool convertTrailingMinusSigns() {
        const auto numbers = parseTexts([](std::string_view text) {
            return text.ends_with('-') ? parseNumber(text.substr(0, text.size() - 1)) : std::nullopt;
        });
        const auto hasPlusSign = [&](std::uint32_t rawIndex) {
            return column_.rawValues[rawIndex].contains('+');
        };
        if (numbers.empty() || std::ranges::any_of(textIndices_, hasPlusSign)) {
            return false;
        }
        for (const auto& [rawIndex, number] : numbers) {
            setNumber(rawIndex, {0 - number.values[0], 0 - number.values[1]});
        }
        return true;
    }

    bool convertDurations(std::optional<double> previousUnitDays) {
        const auto durations = parseTexts(parseDuration);
        const bool hasUnambiguousValue =
            std::ranges::contains(durations | std::views::values, false, &ParsedDuration::isAmbiguous);
        if (durations.empty() ||
            (!previousUnitDays && (!hasUnambiguousValue || hasDurationBands(durations)))) {
            return false;
        }
        const bool hasMonths = std::ranges::any_of(durations | std::views::values, [](const auto& duration) {
            return duration.largestUnitDays >= daysPerMonth;
        });
        const std::optional<double> namedUnitDays = findDurationUnit(column_.name);
        // Among plain numbers in an unknown unit, a few durations cannot be converted to it.
        if (!previousUnitDays && !namedUnitDays && countRows(durations) < numberRowCount_) {
            return true;
        }
        // The name's unit must not exceed the values' own: "Leave this year" holds "12 days".
        const bool usesNamedUnit = namedUnitDays && (hasMonths || *namedUnitDays < daysPerMonth);
        const double unitDays =
            previousUnitDays.value_or(usesNamedUnit ? *namedUnitDays : (hasMonths ? daysPerYear : 1));
        for (const auto& [rawIndex, duration] : durations) {
            setNumber(rawIndex, {duration.days / unitDays, duration.days / unitDays});
        }
        profile_.durationUnitDays = unitDays;
        return true;
    }

    void convertQuantities() {
        const auto quantities = parseTexts(parseQuantity);
        std::map<QString, ParsedValues<ParsedQuantity>> quantitiesByUnit;
        for (const auto& entry : quantities) {
            const QString& unit = entry.second.unit;
            // Three letters identify a word in the singular and the plural.
            quantitiesByUnit[isCurrencyUnit(unit) ? unit : unit.left(3).toLower()].push_back(entry);
        }
        const std::size_t rowCount = countRows(quantities) + numberRowCount_;
        char currencyCode = 0; // counts up from 1; parseNumber uses letters
        for (const auto& group : quantitiesByUnit | std::views::values) {
            const bool isCurrency = isCurrencyUnit(group.front().second.unit);
            const bool isDominant = countRows(group) * 10 >= rowCount * 9;
            if ((isCurrency || isDominant) && holdsMeasurements(group, isCurrency)) {
                currencyCode = static_cast<char>(currencyCode % ' ' + 1);
                for (const auto& [rawIndex, quantity] : group) {
                    setNumber(rawIndex, quantity.number.values);
                    profile_.rawValues[rawIndex].currencyCode = isCurrency ? currencyCode : '\0';
                }
            }
        }
    }

private:
    template <typename Value>
    using ParsedValues = std::vector<std::pair<std::uint32_t, Value>>; // with their raw indices

    // Returns nothing once failures dominate, so that a column of names costs a constant time.
    template <typename Parser, typename Value = std::invoke_result_t<Parser, std::string_view>::value_type>
    [[nodiscard]] ParsedValues<Value> parseTexts(Parser parse) const {
        constexpr std::size_t toleratedFailureCount = 32;
        ParsedValues<Value> values;
        std::size_t failureCount = 0;
        for (const std::uint32_t rawIndex : textIndices_) {
            context_.throwIfCancelled();
            const std::string text = normalizeCellText(column_.rawValues[rawIndex]);
            if (auto value = isCode(text) ? std::nullopt : parse(text)) {
                values.emplace_back(rawIndex, std::move(*value));
            } else if (++failureCount > values.size() + toleratedFailureCount) {
                return {};
            }
        }
        return values;
    }

    // E1001 or EMP-1001
    [[nodiscard]] bool isCode(std::string_view text) const {
        return !profile_.hints.isCurrency && isAsciiLetter(text.front()) && isDigit(text.back()) &&
               text.find_first_of(" .,'$") == std::string_view::npos;
    }

    template <typename Value>
    [[nodiscard]] std::size_t countRows(const ParsedValues<Value>& values) const {
        std::size_t rowCount = 0;
        for (const std::uint32_t rawIndex : values | std::views::keys) {
            rowCount += profile_.rawValues[rawIndex].rowCount;
        }
        return rowCount;
    }

    // "1 year" beside "2-5 years" or "Less than a year" is a level of a scale.
    [[nodiscard]] bool hasDurationBands(const ParsedValues<ParsedDuration>& durations) const {
        constexpr std::size_t maxScaleLevels = 30;
        return durations.size() <= maxScaleLevels &&
               std::ranges::any_of(textIndices_, [&](std::uint32_t rawIndex) {
                   return !std::ranges::contains(durations | std::views::keys, rawIndex) &&
                          findDurationUnit(column_.getRawValue(rawIndex));
               });
    }

    // Distinguishes "Rs. 1,200" and "12 km" from "Level 3", "TOP 10" and "12345A".
    [[nodiscard]] bool holdsMeasurements(const ParsedValues<ParsedQuantity>& group, bool isCurrency) const {
        constexpr std::size_t maxLevelCount = 12;
        const bool hasManyValues = group.size() > maxLevelCount;
        return expectsNumbers_ ||
               std::ranges::any_of(group | std::views::values, [&](const ParsedQuantity& quantity) {
                   const bool hasSign = isCurrency && !quantity.unit.back().isLetter();
                   const bool isDelimited = quantity.isSeparated || quantity.hasSeparator;
                   if (hasSign || (isCurrency && profile_.hints.isCurrency)) {
                       return true;
                   }
                   if (isCurrency || profile_.hints.isCurrency) {
                       return isDelimited && quantity.significantDigitCount >= 3;
                   }
                   return hasManyValues &&
                          (quantity.isSuffix ? isDelimited
                                             : quantity.hasSeparator && quantity.significantDigitCount >= 4);
               });
    }

    void setNumber(std::uint32_t rawIndex, std::array<double, 2> values) {
        profile_.rawValues[rawIndex].kind = RawValueProfile::RawValueKind::Number;
        profile_.rawValues[rawIndex].values = {values[0], values[1],
                                               std::numeric_limits<double>::quiet_NaN()};
    }

    const Column& column_;
    bool expectsNumbers_;
    ColumnProfile& profile_;
    const TaskContext& context_;
    std::vector<std::uint32_t> textIndices_; // of raw values that are neither parsed nor missing
    std::size_t numberRowCount_ = 0;
    bool hasOnlyBinaryNumbers_ = true;
};

} // namespace

void convertTextualNumbers(const Column& column, bool expectsNumbers, std::optional<double> previousUnitDays,
                           ColumnProfile& profile, const TaskContext& context) {
    TextualNumberConverter converter(column, expectsNumbers, profile, context);
    if (!converter.convertBooleans() && !converter.convertTrailingMinusSigns() &&
        !converter.convertDurations(previousUnitDays)) {
        converter.convertQuantities();
    }
}

} // namespace attrition::data
