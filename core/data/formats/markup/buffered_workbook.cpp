#include "core/data/formats/markup/buffered_workbook.h"

#include "core/data/formats/import_limits.h"

namespace attrition::data {
namespace {

class BufferedWorkbook : public Workbook {
public:
    explicit BufferedWorkbook(std::vector<BufferedSheet> sheets) : sheets_(std::move(sheets)) {
        infos_.reserve(sheets_.size());
        for (const BufferedSheet& sheet : sheets_) {
            infos_.push_back(sheet.info);
        }
    }

    [[nodiscard]] const std::vector<SheetInfo>& getSheets() const override { return infos_; }

    SheetMetadata readSheet(std::size_t sheetIndex, const RowSink& sink,
                            const TaskContext& context) override {
        sheets_[sheetIndex].emitRows(sink, context);
        return sheets_[sheetIndex].metadata;
    }

private:
    std::vector<BufferedSheet> sheets_;
    std::vector<SheetInfo> infos_;
};

} // namespace

void BufferedSheet::addCell(Cell cell, std::string_view text) {
    cells_.push_back(cell);
    texts_.add(text);
    info.size = cells_.size();
}

void BufferedSheet::addRow(const RawRow& row) {
    row.requireTextWithinLimit();
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (!row[column].empty()) {
            addCell({row.line, static_cast<std::uint16_t>(column), row.isNativeNumber(column)}, row[column]);
        }
    }
    // RawRow::setCell discards this cell, and sets the flag again.
    if (row.exceedsColumnLimit()) {
        addCell({row.line, limits::maxColumns}, "?");
    }
}

void BufferedSheet::appendSheet(const BufferedSheet& other) {
    const std::uint32_t lineOffset = cells_.empty() ? 0 : cells_.back().line;
    for (std::size_t index = 0; index < other.cells_.size(); ++index) {
        const Cell cell = other.cells_[index];
        addCell({cell.line + lineOffset, cell.column, cell.isNativeNumber}, other.texts_[index]);
    }
    for (const MergedRange& range : other.metadata.mergedRanges) {
        metadata.mergedRanges.push_back(
            {range.column, range.firstLine + lineOffset, range.lastLine + lineOffset});
    }
}

void BufferedSheet::emitRows(const RowSink& sink, const TaskContext& context) const {
    RawRow row;
    for (std::size_t index = 0; index < cells_.size();) {
        context.reportProgress(static_cast<double>(index) / static_cast<double>(cells_.size()));
        for (row.reset(cells_[index].line); index < cells_.size() && cells_[index].line == row.line;
             ++index) {
            row.setCell(cells_[index].column, texts_[index], cells_[index].isNativeNumber);
        }
        if (!sink(row)) {
            return;
        }
    }
}

std::unique_ptr<Workbook> makeBufferedWorkbook(std::vector<BufferedSheet> sheets) {
    return std::make_unique<BufferedWorkbook>(std::move(sheets));
}

} // namespace attrition::data
