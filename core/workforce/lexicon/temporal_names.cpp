#include "core/workforce/lexicon/temporal_names.h"

#include "core/text/lexicon/lexicon.h"

namespace attrition::workforce::names {

using text::operator""_concept;

bool matchesPayName(const TokenizedText& name) {
    return name.matchesAny("name.temporal.pay"_concept) &&
           !name.matchesAny("name.temporal.pay.veto"_concept) && !matchesGradeName(name);
}

bool matchesGradeName(const TokenizedText& name) {
    return name.matchesAny("name.temporal.grade"_concept) && !matchesFixedFactName(name) &&
           !matchesSurveyName(name) && !matchesRatingName(name);
}

bool matchesRatingName(const TokenizedText& name) {
    return name.matchesAny("name.temporal.rating"_concept);
}

bool matchesSurveyName(const TokenizedText& name) {
    return name.matchesAny("name.temporal.survey"_concept);
}

bool matchesActivityName(const TokenizedText& name) {
    return name.matchesAny("name.temporal.activity"_concept);
}

bool matchesOccurrenceName(const TokenizedText& name) {
    return name.matchesAny("name.temporal.occurrence"_concept);
}

bool matchesManagerName(const TokenizedText& name) {
    return name.matchesAny("name.temporal.manager"_concept);
}

bool matchesFixedFactName(const TokenizedText& name) {
    return name.matchesAny("name.temporal.fixed"_concept);
}

} // namespace attrition::workforce::names
