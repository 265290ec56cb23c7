#pragma once

#include "core/data/table/column.h"

#include <functional>

namespace attrition::data {

// One row as a reader emits it: unparsed UTF-8 cells.
class RawRow {
public:
    std::uint32_t line = 0;        // the first line in the file, 1-based
    std::uint32_t lastLine = 0;    // greater than `line` if a CSV cell contains line breaks
    std::size_t fieldCount = 0;    // fields in a text file's row, including trailing empty ones
    bool hasStrayQuote = false;    // a quoted cell contains an unescaped quote
    bool hasUnclosedQuote = false; // if set, the only cell is the whole line
    bool isTotal = false;          // the file declares it to be the totals row of a table

    void reset(std::uint32_t lineNumber);

    // `column` must increase between calls. `isNative` marks a workbook number, which uses a decimal point.
    void setCell(std::size_t column, std::string_view text, bool isNative = false);

    [[nodiscard]] std::size_t size() const { return cells_.size(); } // up to the last non-empty cell
    [[nodiscard]] std::size_t getNonEmptyCount() const { return nonEmptyCount_; }
    [[nodiscard]] std::size_t getByteCount() const { return byteCount_; }         // of the cells' text
    [[nodiscard]] bool exceedsColumnLimit() const { return exceedsColumnLimit_; } // see limits::maxColumns
    [[nodiscard]] bool isNativeNumber(std::size_t column) const {
        return column < size() && nativeNumberFlags_[column] != 0;
    }
    [[nodiscard]] std::string_view operator[](std::size_t column) const {
        return column < size() ? cells_[column] : std::string_view();
    }

    // Throws a UserError if setCell discarded text beyond limits::maxRowBytes.
    void requireTextWithinLimit() const;

    // The first non-empty cells, which identify the row in messages.
    [[nodiscard]] QString getExcerpt() const;

private:
    StringPool cells_;
    std::vector<std::uint8_t> nativeNumberFlags_;
    std::size_t nonEmptyCount_ = 0;
    std::size_t byteCount_ = 0;
    bool exceedsColumnLimit_ = false;
};

// Receives each row; a reader may omit empty rows. Returns false to stop the reader.
using RowSink = std::function<bool(const RawRow&)>;

} // namespace attrition::data
