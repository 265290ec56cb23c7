#include "core/data/parsing/cell_text.h"

#include "core/text/lexicon/lexicon.h"

namespace attrition::data {
namespace {

using text::operator""_concept;

// Any upper-case word between # and ! is an error. Others are looked up without their punctuation, which
// varies with the language.
bool isSpreadsheetError(QString cell) {
    const bool hasErrorSyntax = cell.endsWith(u'!') && cell.isUpper();
    cell.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    return hasErrorSyntax || cell.isEmpty() ||
           text::TokenizedText(cell).matchesAny("cell.spreadsheet_error"_concept);
}

} // namespace

std::string normalizeCellText(std::string_view text) {
    text = trimWhitespace(text);
    if (text.size() > 1 && text.front() == '\'' &&
        (isDigit(text[1]) || std::string_view("-+=@").contains(text[1]))) {
        text.remove_prefix(1);
    }
    if (std::ranges::none_of(text, isNonAscii)) {
        return std::string(text);
    }
    return toQString(text)
        .normalized(QString::NormalizationForm_KC)
        .removeIf([](QChar character) { return character.category() == QChar::Other_Format; })
        .trimmed()
        .toStdString();
}

MissingMarker classifyMissingMarker(std::string_view text) {
    constexpr std::size_t maxMarkerLength = 16;
    if (text.find_first_not_of("#-?.") == std::string_view::npos) {
        return MissingMarker::Missing;
    }
    if (text.size() > (text.front() == '#' ? 2 : 1) * maxMarkerLength ||
        (hasDigit(text) && (text.front() != '#' || isDigit(text[1])))) {
        return MissingMarker::None;
    }
    const text::TokenizedText cell(toQString(text));
    // Nan is also a given name.
    if (text != "Nan" && (cell.matchesAny("cell.missing"_concept) ||
                          (text.front() == '#' && isSpreadsheetError(toQString(text))))) {
        return MissingMarker::Missing;
    }
    if (cell.matchesAny("cell.missing_or_code"_concept)) {
        return MissingMarker::BareNa;
    }
    return cell.matchesAny("cell.missing_or_level"_concept) ? MissingMarker::Ambiguous : MissingMarker::None;
}

} // namespace attrition::data
