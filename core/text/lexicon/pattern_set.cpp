#include "core/text/lexicon/pattern_set.h"

#include "core/text/case_folding.h"

#include <algorithm>
#include <stdexcept>

namespace attrition::text {
namespace {

[[noreturn]] void throwMalformedPattern(const QString& pattern, const char* cause) {
    throw std::invalid_argument("Malformed lexicon pattern \"" + pattern.toStdString() + "\": " + cause);
}

// Returns the tokens of `word`, which is a part of `pattern`.
TokenizedText parsePatternWord(QStringView word, const QString& pattern) {
    const auto isAllowed = [](QChar character) {
        return character.isLetterOrNumber() && !character.isUpper();
    };
    if (word.isEmpty() || !std::ranges::all_of(word, isAllowed)) {
        throwMalformedPattern(pattern, "expected a word of lower-case letters or digits");
    }
    return TokenizedText(word.toString());
}

bool isEnclosedBy(QStringView pattern, QChar delimiter) {
    return pattern.size() > 2 && pattern.front() == delimiter && pattern.back() == delimiter;
}

} // namespace

PatternSet::PatternSet(const QStringList& patterns) {
    for (const QString& pattern : patterns) {
        addPattern(pattern);
    }
}

PatternSet::TokenPattern PatternSet::parseTokenPattern(QStringView element, const QString& pattern) {
    using enum TokenPattern::Kind;
    if (element == u"*") {
        return {Prefix, {}};
    }
    const auto kind = element.startsWith(u'~')   ? Infix
                      : element.startsWith(u'*') ? Suffix
                      : element.endsWith(u'*')   ? Prefix
                                                 : Exact;
    const QStringView word = kind == Exact    ? element
                             : kind == Prefix ? element.chopped(1)
                                              : element.sliced(1);
    const TokenizedText parsedWord = parsePatternWord(word, pattern);
    if (parsedWord.getTokens().size() != 1) {
        throwMalformedPattern(pattern, "a token cannot contain both letters and digits");
    }
    return {kind, parsedWord.getTokens().front()};
}

PatternSet::Phrase PatternSet::parsePhrase(QStringView phrase, const QString& pattern) {
    Phrase result{.isStartAnchored = phrase.startsWith(u'^'), .isEndAnchored = phrase.endsWith(u'$')};
    phrase = phrase.sliced(result.isStartAnchored ? 1 : 0).chopped(result.isEndAnchored ? 1 : 0);
    for (const QStringView element : phrase.split(u' ')) {
        result.elements.push_back(parseTokenPattern(element, pattern));
    }
    if (std::ranges::all_of(result.elements, &std::string::empty, &TokenPattern::word)) {
        throwMalformedPattern(pattern, "expected at least one word");
    }
    return result;
}

void PatternSet::addPattern(const QString& pattern) {
    const QStringView view(pattern);
    if (isEnclosedBy(view, u'\'')) {
        literals_.insert(foldCase(pattern.sliced(1).chopped(1)));
        return;
    }
    needsTokens_ = true;
    if (view.startsWith(u'=')) {
        joinedTexts_.insert(parsePatternWord(view.sliced(1), pattern).getJoinedTokens());
    } else if (isEnclosedBy(view, u'*') && !view.contains(u' ')) {
        joinedSubstrings_.push_back(parsePatternWord(view.sliced(1).chopped(1), pattern).getJoinedTokens());
    } else if (view.startsWith(u'!')) {
        exceptions_.push_back(parsePhrase(view.sliced(1), pattern));
    } else if (Phrase phrase = parsePhrase(view, pattern);
               phrase.elements.size() > 1 || phrase.isStartAnchored || phrase.isEndAnchored) {
        phrases_.push_back(std::move(phrase));
    } else if (phrase.elements.front().kind == TokenPattern::Kind::Exact) {
        exactTokens_.insert(phrase.elements.front().word);
    } else {
        partialTokens_.push_back(phrase.elements.front());
    }
}

bool PatternSet::TokenPattern::matchesToken(std::string_view token) const {
    switch (kind) {
    case Kind::Prefix:
        return token.starts_with(word);
    case Kind::Suffix:
        return token.ends_with(word);
    case Kind::Infix:
        return token.contains(word);
    case Kind::Exact:
        break;
    }
    return token == word;
}

bool PatternSet::Phrase::matchesAt(const std::vector<std::string>& tokens, std::size_t start) const {
    const std::size_t end = start + elements.size();
    return end <= tokens.size() && (!isStartAnchored || start == 0) &&
           (!isEndAnchored || end == tokens.size()) &&
           std::equal(elements.begin(), elements.end(), tokens.begin() + static_cast<std::ptrdiff_t>(start),
                      std::mem_fn(&TokenPattern::matchesToken));
}

bool PatternSet::isTokenExcepted(const std::vector<std::string>& tokens, std::size_t index) const {
    return std::ranges::any_of(exceptions_, [&](const Phrase& exception) {
        for (std::size_t offset = 0; offset < exception.elements.size() && offset <= index; ++offset) {
            if (exception.matchesAt(tokens, index - offset)) {
                return true;
            }
        }
        return false;
    });
}

bool PatternSet::matchesToken(const std::string& token) const {
    return exactTokens_.contains(token) ||
           std::ranges::any_of(partialTokens_,
                               [&](const TokenPattern& pattern) { return pattern.matchesToken(token); });
}

bool PatternSet::matchesText(const TokenizedText& text) const {
    if (!literals_.isEmpty() && literals_.contains(text.getFoldedText())) {
        return true;
    }
    if (!needsTokens_) {
        return false;
    }
    const std::vector<std::string>& tokens = text.getTokens();
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if ((matchesToken(tokens[index]) && !isTokenExcepted(tokens, index)) ||
            std::ranges::any_of(phrases_,
                                [&](const Phrase& phrase) { return phrase.matchesAt(tokens, index); })) {
            return true;
        }
    }
    const std::string& joinedTokens = text.getJoinedTokens();
    return joinedTexts_.contains(joinedTokens) ||
           std::ranges::any_of(joinedSubstrings_,
                               [&](const std::string& word) { return joinedTokens.contains(word); });
}

} // namespace attrition::text
