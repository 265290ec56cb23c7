#include "core/data/table/boolean_text.h"

#include "core/text/lexicon/lexicon.h"

namespace attrition::data {

std::optional<bool> parseBooleanText(const QString& text) {
    using text::operator""_concept;
    const text::TokenizedText cell(text);
    if (cell.matchesAny("cell.true"_concept)) {
        return true;
    }
    return cell.matchesAny("cell.false"_concept) ? std::optional(false) : std::nullopt;
}

} // namespace attrition::data
