#pragma once

#include "core/text/lexicon/tokenized_text.h"

#include <QSet>
#include <QStringList>

#include <cstdint>
#include <string>
#include <unordered_set>
#include <vector>

namespace attrition::text {

// The parsed patterns of one concept. docs/lexicon.md defines the pattern forms.
class PatternSet {
public:
    // Throws std::invalid_argument if one of `patterns` is malformed.
    explicit PatternSet(const QStringList& patterns);

    [[nodiscard]] bool matchesText(const TokenizedText& text) const;
    // Tests only the single-token patterns: `x`, `x*`, `*x` and `~x`.
    [[nodiscard]] bool matchesToken(const std::string& token) const;

private:
    struct TokenPattern {
        enum class Kind : std::uint8_t { Exact, Prefix, Suffix, Infix };
        Kind kind = Kind::Exact;
        std::string word;

        [[nodiscard]] bool matchesToken(std::string_view token) const;
    };

    // Matches consecutive tokens.
    struct Phrase {
        std::vector<TokenPattern> elements;
        bool isStartAnchored = false;
        bool isEndAnchored = false;

        [[nodiscard]] bool matchesAt(const std::vector<std::string>& tokens, std::size_t start) const;
    };

    static TokenPattern parseTokenPattern(QStringView element, const QString& pattern);
    static Phrase parsePhrase(QStringView phrase, const QString& pattern);
    void addPattern(const QString& pattern);
    [[nodiscard]] bool isTokenExcepted(const std::vector<std::string>& tokens, std::size_t index) const;

    QSet<QString> literals_;                      // 'x'
    std::unordered_set<std::string> exactTokens_; // x
    std::vector<TokenPattern> partialTokens_;     // x*, *x, ~x
    std::vector<Phrase> phrases_;                 // x y, ^x, x$
    std::vector<Phrase> exceptions_;              // !x
    std::unordered_set<std::string> joinedTexts_; // =x
    std::vector<std::string> joinedSubstrings_;   // *x*
    bool needsTokens_ = false;                    // false if every pattern is a literal
};

} // namespace attrition::text
