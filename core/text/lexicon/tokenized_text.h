#pragma once

#include <QString>

#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

namespace attrition::text {

class PatternSet;

// Characters beyond this length are not tokenized.
constexpr qsizetype maxTokenizedLength = 200;

// A column name or cell value as tokens: split at camelCase, digits and punctuation, in lower case and
// without diacritics, so that "İşten Çıkış", "isten_cikis" and "IstenCikis" are equal.
//
// The tokens and the folded text are computed on first use, so an instance must not be shared by threads.
class TokenizedText {
public:
    explicit TokenizedText(QString text) : text_(std::move(text)) {}

    [[nodiscard]] bool matchesAny(const PatternSet& patterns) const;
    // Whether there are tokens and every non-numeric one matches a single-token pattern of `patternSets`.
    [[nodiscard]] bool
    hasOnlyTokens(std::initializer_list<std::reference_wrapper<const PatternSet>> patternSets) const;

    [[nodiscard]] const std::vector<std::string>& getTokens() const;
    [[nodiscard]] const std::string& getJoinedTokens() const;
    [[nodiscard]] const QString& getFoldedText() const; // foldCase of the text

private:
    QString text_;
    mutable std::optional<std::vector<std::string>> tokens_;
    mutable std::optional<std::string> joinedTokens_;
    mutable std::optional<QString> foldedText_;
};

} // namespace attrition::text
