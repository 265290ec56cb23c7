#include "core/data/import/row_classification.h"

#include "core/data/parsing/cell_text.h"
#include "core/text/lexicon/lexicon.h"

namespace attrition::data {
namespace {

using text::operator""_concept;

bool startsWithLetter(std::string_view cell) {
    // Accented Latin, Greek and Cyrillic letters start with these bytes; currency signs do not.
    const auto firstByte = static_cast<unsigned char>(cell.empty() ? '\0' : cell.front());
    return isAsciiLetter(static_cast<char>(firstByte)) || (firstByte >= 0xC3 && firstByte <= 0xD3);
}

bool isIdLike(std::string_view cell) {
    return hasDigit(cell) && !trimWhitespace(cell).contains(' ');
}

std::size_t countEmptyDenseCells(const RawRow& row, const TableLayout& layout) {
    std::size_t emptyCount = 0;
    for (std::size_t column = 0; column < layout.getColumnCount(); ++column) {
        emptyCount += layout.isDense[column] && row[column].empty() ? 1 : 0;
    }
    return emptyCount;
}

QString trimLabelSuffix(QString label) {
    while (!label.isEmpty() && (label.back().isSpace() || label.back() == u':' || label.back() == u'.')) {
        label.chop(1);
    }
    return label;
}

// An identifier such as "total_hours" or "sum2" must stay one token, so its separators become letters.
bool containsAggregateWord(QString foldedLabel) {
    std::ranges::replace_if(
        foldedLabel, [](QChar character) { return character.isDigit() || character == u'_'; }, u'x');
    return text::TokenizedText(std::move(foldedLabel)).matchesAny("cell.aggregate_label"_concept);
}

// A total row has one text label and otherwise numbers. "Average" or "Sales total" can also be a category
// value, so they match only in a row that differs from the data rows.
bool isTotalRow(const RawRow& row, const TableLayout& layout) {
    std::optional<std::size_t> labelColumn;
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (startsWithLetter(row[column])) {
            if (labelColumn) {
                return false;
            }
            labelColumn = column;
        }
    }
    if (!labelColumn) {
        return false;
    }
    const bool differsFromDataRows =
        countEmptyDenseCells(row, layout) > 0 || layout.holdsValues[*labelColumn];
    if (!differsFromDataRows && (*labelColumn > 0 || hasDigit(row[0]))) {
        return false;
    }
    const std::size_t firstNonEmptyColumn = [&] {
        std::size_t column = 0;
        while (row[column].empty()) {
            ++column;
        }
        return column;
    }();
    const text::TokenizedText label(trimLabelSuffix(toQString(row[*labelColumn])));
    return label.matchesAny("cell.total_label"_concept) ||
           (differsFromDataRows && *labelColumn == firstNonEmptyColumn &&
            containsAggregateWord(label.getFoldedText()));
}

bool isRepeatedHeader(const RawRow& row, const RawRow& header) {
    for (std::size_t column = 0; column < header.size(); ++column) {
        // Concatenated files keep the byte-order mark of each part.
        const bool hasByteOrderMark = column == 0 && row[0].starts_with("\xEF\xBB\xBF");
        if (row[column].substr(hasByteOrderMark ? 3 : 0) != header[column]) {
            return false;
        }
    }
    return true;
}

bool hasTooManyCells(const RawRow& row, const TableLayout& layout) {
    if (layout.fieldCount == 0) {
        return false;
    }
    // An extra trailing delimiter is accepted, unless it may result from an empty last cell being shifted
    // right.
    const bool isShifted =
        row.fieldCount > layout.fieldCount && row.size() == layout.getColumnCount() && !layout.isDense.back();
    return row.size() > layout.getColumnCount() || row.exceedsColumnLimit() || isShifted;
}

// A horizontal rule under the header, or a row of units that are all "-".
bool isSeparatorRow(const RawRow& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (row[column].find_first_not_of("-=_") != std::string_view::npos) {
            return false;
        }
    }
    return true;
}

bool isNoteRow(const RawRow& row, const TableLayout& layout) {
    return row.size() == 1 && !isIdLike(row[0]) &&
           countEmptyDenseCells(row, layout) >= (layout.holdsValues[0] ? 1 : 3);
}

} // namespace

std::optional<SkippedRow::Kind> findSkipReason(const RawRow& row, const TableLayout& layout,
                                               const RawRow* header) {
    using Kind = SkippedRow::Kind;
    if (row.hasUnclosedQuote ||
        (row.hasStrayQuote && row.fieldCount < layout.fieldCount && row.fieldCount > 1)) {
        return Kind::UnclosedQuote;
    }
    if (hasTooManyCells(row, layout)) {
        return Kind::TooManyCells;
    }
    if (header != nullptr && isRepeatedHeader(row, *header)) {
        return Kind::RepeatedHeader;
    }
    if (row.isTotal || (row.size() <= layout.getColumnCount() && isTotalRow(row, layout))) {
        return Kind::Total;
    }
    return isNoteRow(row, layout) || isSeparatorRow(row) ? std::optional(Kind::Note) : std::nullopt;
}

bool isFooterCandidate(const RawRow& row, const TableLayout& layout) {
    const std::size_t emptyCount =
        row.getNonEmptyCount() == layout.getColumnCount() ? 0 : countEmptyDenseCells(row, layout);
    if (emptyCount < 2) {
        return false;
    }
    const auto denseColumnCount = static_cast<std::size_t>(std::ranges::count(layout.isDense, true));
    const auto keyColumn =
        static_cast<std::size_t>(std::ranges::find(layout.isDense, true) - layout.isDense.begin());
    if (isIdLike(row[keyColumn])) {
        return false;
    }
    const bool lacksKey = row[keyColumn].empty() || layout.holdsValues[keyColumn];
    return lacksKey ? emptyCount * 3 >= denseColumnCount : emptyCount * 3 >= denseColumnCount * 2;
}

} // namespace attrition::data
