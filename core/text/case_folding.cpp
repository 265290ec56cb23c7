#include "core/text/case_folding.h"

#include <algorithm>

namespace attrition::text {

QString foldCase(const QString& text) {
    // The general path costs several times as much, and import folds every distinct text.
    if (std::ranges::all_of(text, [](QChar character) { return character.unicode() < 0x80; })) {
        return text.simplified().toCaseFolded();
    }
    QString folded = text.normalized(QString::NormalizationForm_C).simplified();
    return folded.replace(u'İ', u'i')
        .replace(u'ı', u'i')
        .toCaseFolded()
        .replace(QStringLiteral("i\u0307"), QStringLiteral("i"));
}

} // namespace attrition::text
