#pragma once

// The sheets of a markup file, which is parsed once because a sheet cannot be located without parsing.

#include "core/data/formats/workbook.h"

namespace attrition::data {

// Stores only non-empty cells.
class BufferedSheet {
public:
    SheetInfo info;
    SheetMetadata metadata;

    // `row.line` must increase between calls.
    void addRow(const RawRow& row);
    // Appends the rows of `other` below the last row.
    void appendSheet(const BufferedSheet& other);
    void emitRows(const RowSink& sink, const TaskContext& context) const;

private:
    struct Cell {
        std::uint32_t line = 0;
        std::uint16_t column = 0;
        bool isNativeNumber = false;
    };
    void addCell(Cell cell, std::string_view text);

    std::vector<Cell> cells_;
    StringPool texts_; // by cell
};

std::unique_ptr<Workbook> makeBufferedWorkbook(std::vector<BufferedSheet> sheets);

} // namespace attrition::data
