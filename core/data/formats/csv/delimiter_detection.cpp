#include "core/data/formats/csv/delimiter_detection.h"

#include "core/data/formats/csv/csv_reader.h"
#include "core/data/parsing/cell_text.h"

#include <map>

namespace attrition::data {
namespace {

bool hasNoNumericCell(const RawRow& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (!row[column].empty() && isDigit(row[column].front())) {
            return false;
        }
    }
    return true;
}

// Compared lexicographically: consistency of the split, then whether it gives more than two cells.
std::pair<std::size_t, bool> scoreDelimiter(std::string_view text, char delimiter) {
    constexpr std::size_t maxSampleRows = 100;
    std::map<std::size_t, std::size_t> rowCountByWidth;
    std::size_t rowCount = 0;
    std::size_t splitRowCount = 0;
    std::size_t maxHeaderWidth = 0;
    readCsv(text, delimiter, [&](const RawRow& row) {
        if (row.fieldCount > 1) {
            ++splitRowCount;
            ++rowCountByWidth[row.fieldCount];
            maxHeaderWidth = std::max(maxHeaderWidth, hasNoNumericCell(row) ? row.fieldCount : 0);
        }
        rowCount += row.getNonEmptyCount() > 0 ? 1 : 0;
        return rowCount < maxSampleRows;
    });
    if (splitRowCount == 0) {
        return {0, false};
    }
    const auto [modalWidth, modalRowCount] =
        *std::ranges::max_element(rowCountByWidth, {}, [](auto entry) { return entry.second; });
    return {modalRowCount + splitRowCount + (maxHeaderWidth >= modalWidth ? splitRowCount : 0),
            modalWidth > 2};
}

} // namespace

std::optional<char> parseDelimiterDirective(std::string_view text) {
    text.remove_prefix(text.starts_with('"') ? 1 : 0);
    if (text.size() > 4 &&
        (text.starts_with("sep=") || text.starts_with("SEP=") || text.starts_with("Sep=")) &&
        !isAsciiLetter(text[4]) && !isNonAscii(text[4]) && text.substr(4).find_first_of("\"\r\n") > 0) {
        return text[4];
    }
    return std::nullopt;
}

char detectDelimiter(std::string_view text) {
    constexpr std::size_t maxSampleBytes = std::size_t{1} << 20U;
    char bestDelimiter = ',';
    std::pair<std::size_t, bool> bestScore{0, false};
    for (const char delimiter : candidateDelimiters) {
        if (const auto score = scoreDelimiter(text.substr(0, maxSampleBytes), delimiter); score > bestScore) {
            bestDelimiter = delimiter;
            bestScore = score;
        }
    }
    return bestDelimiter;
}

} // namespace attrition::data
