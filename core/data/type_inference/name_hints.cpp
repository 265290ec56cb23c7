#include "core/data/type_inference/name_hints.h"

#include "core/text/lexicon/lexicon.h"

#include <algorithm>

namespace attrition::data {

NameHints inferNameHints(const QString& name) {
    using text::operator""_concept;
    // Only letters are matched, so that "Started 2" has the hints of "Started".
    QString letters = name.left(text::maxTokenizedLength);
    std::ranges::replace_if(
        letters, [](QChar character) { return character.isNumber() || character == u'#'; }, u' ');
    const text::TokenizedText header(std::move(letters));
    const bool isCurrency = header.matchesAny("header.currency"_concept);
    return {.isDate = !isCurrency && header.matchesAny("header.date"_concept),
            .isEarlyDate = header.matchesAny("header.early_date"_concept),
            .isCurrency = isCurrency,
            .isDomainTerm = header.matchesAny("header.preferred_sheet"_concept)};
}

} // namespace attrition::data
