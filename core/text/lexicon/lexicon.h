#pragma once

// The column names and cell values that inference recognizes, as named concepts. The patterns are data in
// resources/lexicon; docs/lexicon.md describes the format.

#include "core/text/lexicon/pattern_set.h"

#include <algorithm>
#include <array>
#include <map>

namespace attrition::text {

// Maps a concept name to its patterns in all languages.
using Lexicon = std::map<QString, PatternSet>;

// Reads concepts.json from `directory` and merges every other JSON file there. Throws std::invalid_argument
// for invalid JSON, an undeclared concept or a malformed pattern.
Lexicon loadLexicon(const QString& directory);

// Looks `name` up in the embedded lexicon, which is loaded once. Throws std::invalid_argument if it is
// absent.
const PatternSet& getConceptPatterns(std::string_view name);

// A string literal as a template argument.
template <std::size_t Size>
struct ConceptName {
    consteval ConceptName(const char (&literal)[Size]) { std::ranges::copy(literal, characters.begin()); }
    std::array<char, Size> characters{};
};

// "header.date"_concept is that concept's patterns, looked up once. A test compares the names in the source
// code with concepts.json.
template <ConceptName Name>
const PatternSet& operator""_concept() {
    static const PatternSet& patterns = getConceptPatterns(Name.characters.data());
    return patterns;
}

} // namespace attrition::text
