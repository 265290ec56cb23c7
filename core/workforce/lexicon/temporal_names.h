#pragma once

// Column names that say whether a value changes during employment.

#include "core/workforce/lexicon/column_name_patterns.h"

namespace attrition::workforce::names {

bool matchesPayName(const TokenizedText& name);        // an amount of money: Salary, Brüt Ücret
bool matchesGradeName(const TokenizedText& name);      // Grade, Job level
bool matchesRatingName(const TokenizedText& name);     // a performance rating
bool matchesSurveyName(const TokenizedText& name);     // Engagement, Memnuniyet
bool matchesActivityName(const TokenizedText& name);   // overtime, absence, training and other counters
bool matchesOccurrenceName(const TokenizedText& name); // Days, Hours: the rows of a period add up
bool matchesManagerName(const TokenizedText& name);
bool matchesFixedFactName(const TokenizedText& name); // Commute km, Education, a value at hire

} // namespace attrition::workforce::names
