#pragma once

#include "core/data/formats/workbook.h"
#include "core/data/import/importer.h"
#include "core/data/import/table_layout.h"
#include "core/data/type_inference/raw_column.h"

#include <map>

namespace attrition::data {

// Builds a table from the rows of any reader: detects the header, skips non-data rows and enforces the import
// limits.
class RowCollector {
public:
    // Reads `result.options` and sets the other fields of `result`.
    explicit RowCollector(ImportResult& result) : result_(result) {}

    void addRow(const RawRow& row);
    void finish(const TaskContext& context, SheetMetadata metadata = {});

private:
    // The number of rows of one kind, and the line of the first.
    struct RowCounter {
        std::size_t count = 0;
        std::uint32_t firstLine = 0;
        void addRows(std::uint32_t line, std::size_t rowCount = 1) {
            firstLine = count == 0 ? line : firstLine;
            count += rowCount;
        }
    };

    void resolveLayout();
    void routeRow(const RawRow& row);
    void acceptRow(const RawRow& row);
    void acceptPendingRows();
    void markUsedColumns(const RawRow& row);
    void checkCellLimits() const;
    void flushBatch();
    void skipRow(const RawRow& row, SkippedRow::Kind kind);
    void checkMalformedRows();
    void appendRowNotices();
    [[nodiscard]] std::vector<RawColumn> takeColumns(const SheetMetadata& metadata);

    ImportResult& result_;
    std::vector<RawRow> sampleRows_;
    std::optional<TableLayout> layout_;
    std::vector<RawRow> pendingRows_; // a footer, unless a data row follows
    std::vector<RawRow> batch_;       // accepted rows, buffered for parallel encoding by column
    std::size_t batchSize_ = 0;
    std::size_t batchByteCount_ = 0;
    std::vector<RawColumnBuilder> columnBuilders_;
    std::vector<bool> isColumnUsed_; // has a name or a value; other columns are not stored
    std::size_t usedColumnCount_ = 0;
    std::size_t filledCellCount_ = 0;
    std::vector<std::uint32_t> lineNumbers_;
    std::map<SkippedRow::Kind, RowCounter> skippedRows_;
    RowCounter emptyRows_; // between non-empty rows
    RowCounter shortRows_;
    RowCounter overflowRows_;
    std::uint32_t lastLine_ = 0; // of the last non-empty row
};

} // namespace attrition::data
