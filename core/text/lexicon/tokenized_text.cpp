#include "core/text/lexicon/tokenized_text.h"

#include "core/text/case_folding.h"
#include "core/text/lexicon/pattern_set.h"

#include <algorithm>

namespace attrition::text {
namespace {

bool isTokenStart(const QString& characters, qsizetype index) {
    const QChar previous = characters[index - 1];
    const QChar current = characters[index];
    const bool isNextLowercase = index + 1 < characters.size() && characters[index + 1].isLower();
    return previous.isDigit() != current.isDigit() ||
           (current.isUpper() && (previous.isLower() || (previous.isUpper() && isNextLowercase)));
}

std::vector<std::string> splitTokens(const QString& text) {
    QString characters =
        text.left(maxTokenizedLength).normalized(QString::NormalizationForm_D).replace(u'ı', u'i');
    characters.removeIf([](QChar character) { return character.isMark(); });
    characters.replace(u'#', QStringLiteral(" no "));
    std::vector<std::string> tokens;
    qsizetype start = 0;
    for (qsizetype index = 0; index <= characters.size(); ++index) {
        const bool isSeparator = index == characters.size() || !characters.at(index).isLetterOrNumber();
        if (index > start && (isSeparator || isTokenStart(characters, index))) {
            tokens.push_back(characters.sliced(start, index - start).toLower().toStdString());
            start = index;
        }
        if (isSeparator) {
            start = index + 1;
        }
    }
    return tokens;
}

} // namespace

bool TokenizedText::matchesAny(const PatternSet& patterns) const {
    return patterns.matchesText(*this);
}

bool TokenizedText::hasOnlyTokens(
    std::initializer_list<std::reference_wrapper<const PatternSet>> patternSets) const {
    return !getTokens().empty() && std::ranges::all_of(getTokens(), [&](const std::string& token) {
        return (token.front() >= '0' && token.front() <= '9') ||
               std::ranges::any_of(patternSets,
                                   [&](const PatternSet& patterns) { return patterns.matchesToken(token); });
    });
}

const std::vector<std::string>& TokenizedText::getTokens() const {
    if (!tokens_) {
        tokens_ = splitTokens(text_);
    }
    return *tokens_;
}

const std::string& TokenizedText::getJoinedTokens() const {
    if (!joinedTokens_) {
        joinedTokens_ = std::ranges::fold_left(getTokens(), std::string(), std::plus());
    }
    return *joinedTokens_;
}

const QString& TokenizedText::getFoldedText() const {
    if (!foldedText_) {
        foldedText_ = foldCase(text_);
    }
    return *foldedText_;
}

} // namespace attrition::text
