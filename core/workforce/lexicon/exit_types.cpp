#include "core/workforce/lexicon/exit_types.h"

#include "core/text/lexicon/lexicon.h"
#include "core/workforce/lexicon/column_name_patterns.h"

#include <QRegularExpression>

namespace attrition::workforce {
namespace {

using text::operator""_concept;

// The exit codes of Türkiye's Social Security Institution (SGK) run from 1 to 50.
std::optional<ExitType> getSgkExitType(int code) {
    const auto isOneOf = [code](std::initializer_list<int> codes) {
        return std::ranges::contains(codes, code);
    };
    if (code < 1 || code > 50) {
        return std::nullopt;
    }
    if (isOneOf({2, 3, 23, 24, 25})) {
        return ExitType::Resignation;
    }
    if (isOneOf({8, 9, 14})) {
        return ExitType::Retirement;
    }
    if (isOneOf({5, 18, 19, 20, 30})) {
        return ExitType::EndOfContract;
    }
    if (isOneOf({1, 4, 15, 17, 26, 27, 28, 29, 34}) || code >= 42) {
        return ExitType::Dismissal;
    }
    return code == 16 ? ExitType::Transfer : ExitType::Other;
}

// In order of precedence: "voluntary retirement" is a retirement, "resigned in probation" a resignation.
std::optional<ExitType> recognizeExitWords(const TokenizedText& value) {
    const std::array<std::pair<const text::PatternSet*, ExitType>, 7> concepts{{
        {&"value.exit.retirement"_concept, ExitType::Retirement},
        {&"value.exit.transfer"_concept, ExitType::Transfer},
        {&"value.exit.dismissal"_concept, ExitType::Dismissal},
        {&"value.exit.resignation"_concept, ExitType::Resignation},
        {&"value.exit.end_of_contract"_concept, ExitType::EndOfContract},
        {&"value.exit.dismissal_cause"_concept, ExitType::Dismissal},
        {&"value.exit.resignation_cause"_concept, ExitType::Resignation},
    }};
    for (const auto& [patterns, type] : concepts) {
        if (value.matchesAny(*patterns)) {
            return type;
        }
    }
    return value.matchesAny("value.exit.other"_concept) ? std::optional(ExitType::Other) : std::nullopt;
}

} // namespace

std::vector<std::optional<ExitType>> recognizeExitTypes(const data::Column& column) {
    static const QRegularExpression codePattern(QStringLiteral(R"(^(?:kod\W*)?(\d\d?)(?:[.,]0)?(?!\d))"),
                                                QRegularExpression::CaseInsensitiveOption);
    const TokenizedText name(column.name);
    const bool mayHoldCodes = name.matchesAny("name.sgk_code"_concept);
    std::vector<std::optional<ExitType>> types(column.getLevelCount());
    for (std::size_t level = 0; level < types.size(); ++level) {
        const QString value = column.getLevelName(level);
        const QRegularExpressionMatch code = codePattern.match(value);
        // A company may number its own reasons, so words decide unless the name says that these are SGK's.
        const std::optional<ExitType> typeByCode =
            mayHoldCodes && code.hasMatch() ? getSgkExitType(code.captured(1).toInt()) : std::nullopt;
        const std::optional<ExitType> typeByWords = recognizeExitWords(TokenizedText(value));
        types[level] =
            typeByCode && (!typeByWords || name.matchesAny("name.sgk"_concept)) ? typeByCode : typeByWords;
    }
    return types;
}

} // namespace attrition::workforce
