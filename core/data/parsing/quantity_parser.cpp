#include "core/data/parsing/quantity_parser.h"

#include "core/data/parsing/cell_text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

namespace attrition::data {
namespace {

QString trimUnitPeriod(QString unit) {
    unit.chop(unit.endsWith(u'.') ? 1 : 0);
    return unit;
}

QSet<QString> collectCurrencyUnits() {
    QSet<QString> units;
    for (const QLocale& locale :
         QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
        units.insert(locale.currencySymbol(QLocale::CurrencyIsoCode));
        units.insert(trimUnitPeriod(locale.currencySymbol()));
    }
    return units;
}

} // namespace

std::optional<ParsedQuantity> parseQuantity(std::string_view text) {
    constexpr std::size_t maxQuantityLength = 48;
    if (text.size() > maxQuantityLength) {
        return std::nullopt;
    }
    static const QRegularExpression unitPattern(QStringLiteral(R"([\p{L}\p{Sc}][\p{L}\p{M}\p{Sc}./]{0,11})"));
    const QString cell = toQString(text);
    const QRegularExpressionMatch match = unitPattern.match(cell);
    const std::string before = cell.left(match.capturedStart()).toStdString();
    const std::string after = cell.mid(match.capturedEnd()).toStdString();
    if (!match.hasMatch() || (hasDigit(before) && hasDigit(after))) {
        return std::nullopt;
    }
    const std::string joinedText = before + after;
    const std::string_view numberText = trimWhitespace(joinedText);
    const auto number = parseNumber(numberText == "-" ? "0" : numberText);
    if (!number || number->isPercent || number->currencyCode != 0 || numberText.contains(':')) {
        return std::nullopt;
    }
    const bool isSuffix = hasDigit(before);
    const auto firstDigit = std::ranges::find_if(numberText, isDigit);
    return ParsedQuantity{
        .number = *number,
        .unit = trimUnitPeriod(match.captured()),
        .isSuffix = isSuffix,
        .isSeparated =
            isSuffix ? before.ends_with(' ') : after.starts_with(' ') || match.capturedView().endsWith(u'.'),
        .hasSeparator = numberText.find_first_of(".,' ") != std::string_view::npos,
        .significantDigitCount = firstDigit != numberText.end() && *firstDigit != '0'
                                     ? static_cast<std::size_t>(std::ranges::count_if(numberText, isDigit))
                                     : 0};
}

bool isCurrencyUnit(const QString& unit) {
    static const QSet<QString> units = collectCurrencyUnits();
    return std::ranges::contains(unit, QChar::Symbol_Currency,
                                 [](QChar character) { return character.category(); }) ||
           (unit.size() > 1 && units.contains(unit));
}

} // namespace attrition::data
