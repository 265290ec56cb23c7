#include "core/data/import/row_collector.h"

#include "core/base/parallel.h"
#include "core/data/formats/import_limits.h"
#include "core/data/import/column_conversion.h"
#include "core/data/import/column_names.h"
#include "core/data/import/row_classification.h"

namespace attrition::data {
namespace {

using SkipReason = SkippedRow::Kind;
constexpr std::size_t maxFooterRows = 20;
constexpr std::size_t batchCellCount = 32'768;
constexpr std::size_t maxBatchBytes = 4 * limits::megabyte;

[[noreturn]] void throwColumnLimitError() {
    throw UserError(
        Message("Import", "The table has more than %1 columns, which is the limit.").arg(limits::maxColumns));
}

// %1 is the count and %2 the first line.
Notice makeSkippedRowsNotice(SkipReason kind) {
    switch (kind) {
    case SkipReason::Title:
        return {"title-rows",
                Message("Import", "Rows above the table were skipped: %1 in all, from line %2.")};
    case SkipReason::Note:
        return {"note-rows", Message("Import", "Rows of notes were skipped: %1 in all, from line %2.")};
    case SkipReason::Total:
        return {"total-rows", Message("Import", "Rows of totals were skipped: %1 in all, from line %2.")};
    case SkipReason::RepeatedHeader:
        return {"repeated-header",
                Message("Import", "Repeats of the header were skipped: %1 in all, from line %2.")};
    case SkipReason::TooManyCells:
        return {"too-many-cells",
                Message("Import", "Rows with too many cells were skipped: %1 in all, from line %2."),
                Notice::Level::Warning};
    case SkipReason::UnclosedQuote:
        break;
    }
    return {"unclosed-quote",
            Message("Import", "Rows with an unclosed quotation mark were skipped: %1 in all, from line %2."),
            Notice::Level::Warning};
}

// Copies the value of each merged range to all its rows. `mergedRanges` must be sorted by line.
void fillMergedCells(Column& column, std::span<const std::uint32_t> lineNumbers,
                     std::span<const MergedRange> mergedRanges) {
    std::size_t row = 0;
    for (const MergedRange& range : mergedRanges) {
        while (row < lineNumbers.size() && lineNumbers[row] < range.firstLine) {
            ++row;
        }
        if (row < lineNumbers.size() && lineNumbers[row] == range.firstLine) {
            for (const std::uint32_t rawIndex = column.rawIndices[row];
                 row < lineNumbers.size() && lineNumbers[row] <= range.lastLine; ++row) {
                column.rawIndices[row] = rawIndex;
            }
        }
    }
}

} // namespace

void RowCollector::addRow(const RawRow& row) {
    row.requireTextWithinLimit();
    if (row.getNonEmptyCount() == 0 && !row.exceedsColumnLimit()) {
        return;
    }
    if (lastLine_ > 0 && row.line > lastLine_ + 1) {
        emptyRows_.addRows(lastLine_ + 1, row.line - lastLine_ - 1);
    }
    lastLine_ = row.lastLine;
    if (layout_) {
        routeRow(row);
        return;
    }
    if (row.getNonEmptyCount() == 0) {
        throwColumnLimitError();
    }
    sampleRows_.push_back(row);
    if (sampleRows_.size() == layoutSampleSize) {
        resolveLayout();
    }
}

void RowCollector::resolveLayout() {
    layout_ = detectTableLayout(sampleRows_, result_.options.headerLine);
    columnBuilders_.resize(layout_->getColumnCount());
    for (const QString& name : layout_->columnNames) {
        isColumnUsed_.push_back(!name.isEmpty());
        usedColumnCount_ += name.isEmpty() ? 0 : 1;
    }
    batch_.resize(batchCellCount / (columnBuilders_.size() + 1));
    result_.headerLine = layout_->headerRow ? sampleRows_[*layout_->headerRow].line : 0;
    for (std::size_t index = 0; index < sampleRows_.size(); ++index) {
        const RawRow& row = sampleRows_[index];
        if (row.exceedsColumnLimit() && index <= layout_->headerRow.value_or(layout_->firstDataRow)) {
            throwColumnLimitError();
        }
        if (index >= layout_->firstDataRow) {
            routeRow(row);
        } else if (row.hasUnclosedQuote) {
            skipRow(row, SkipReason::UnclosedQuote);
        } else if (index != layout_->headerRow) {
            skipRow(row,
                    layout_->headerRow && index > *layout_->headerRow ? SkipReason::Note : SkipReason::Title);
        }
    }
}

void RowCollector::routeRow(const RawRow& row) {
    const RawRow* header = layout_->headerRow ? &sampleRows_[*layout_->headerRow] : nullptr;
    if (const auto kind = findSkipReason(row, *layout_, header)) {
        skipRow(row, *kind);
    } else if (pendingRows_.size() < maxFooterRows && isFooterCandidate(row, *layout_)) {
        pendingRows_.push_back(row);
    } else {
        acceptPendingRows();
        acceptRow(row);
    }
}

void RowCollector::acceptPendingRows() {
    for (const RawRow& row : pendingRows_) {
        acceptRow(row);
    }
    pendingRows_.clear();
}

void RowCollector::acceptRow(const RawRow& row) {
    if (lineNumbers_.size() == limits::maxRows) {
        throw UserError(
            Message("Import", "The table has more than %1 rows, which is the limit.").arg(limits::maxRows));
    }
    lineNumbers_.push_back(row.line);
    filledCellCount_ += row.getNonEmptyCount();
    markUsedColumns(row);
    checkCellLimits();
    batch_[batchSize_] = row;
    batchByteCount_ += row.getByteCount();
    if (++batchSize_ == batch_.size() || batchByteCount_ > maxBatchBytes) {
        flushBatch();
    }
    if (row.size() > columnBuilders_.size() || row.exceedsColumnLimit()) {
        overflowRows_.addRows(row.line);
    } else if (row.fieldCount > 0 && row.fieldCount < columnBuilders_.size() &&
               !layout_->columnNames[static_cast<qsizetype>(row.fieldCount)].isEmpty()) {
        shortRows_.addRows(row.line);
    }
}

void RowCollector::markUsedColumns(const RawRow& row) {
    const std::size_t columnCount = std::min(row.size(), isColumnUsed_.size());
    for (std::size_t column = 0; usedColumnCount_ < isColumnUsed_.size() && column < columnCount; ++column) {
        if (!isColumnUsed_[column] && !row[column].empty()) {
            isColumnUsed_[column] = true;
            ++usedColumnCount_;
        }
    }
}

void RowCollector::checkCellLimits() const {
    // Without a header, takeColumns retains empty columns too.
    const std::size_t cellCount =
        lineNumbers_.size() * (layout_->headerRow ? usedColumnCount_ : columnBuilders_.size());
    if (cellCount > limits::maxCells) {
        throw UserError(
            Message("Import", "The table has more than %1 cells, which is the limit.").arg(limits::maxCells));
    }
    if (cellCount > limits::maxSparseCells && cellCount > filledCellCount_ * limits::maxCellsPerFilledCell) {
        throw UserError(Message("Import",
                                "The table has more than %1 cells, which is the limit when fewer than "
                                "one in %2 are filled. Delete the columns that it does not need.")
                            .arg(limits::maxSparseCells)
                            .arg(limits::maxCellsPerFilledCell));
    }
}

// Empty cells are stored only once a value follows them, so a sparse table reaches its limit without memory.
void RowCollector::flushBatch() {
    const std::size_t firstRow = lineNumbers_.size() - batchSize_;
    const std::span<const RawRow> rows = std::span(batch_).first(batchSize_);
    const std::size_t maxRowSize =
        rows.empty() ? 0 : std::ranges::max_element(rows, {}, &RawRow::size)->size();
    parallelFor(std::min(maxRowSize, columnBuilders_.size()), [&](std::size_t column) {
        for (std::size_t index = 0; index < rows.size(); ++index) {
            if (const std::string_view cell = rows[index][column]; !cell.empty()) {
                columnBuilders_[column].padWithEmptyCells(firstRow + index);
                columnBuilders_[column].addCell(cell, rows[index].isNativeNumber(column));
            }
        }
    });
    batchSize_ = batchByteCount_ = 0;
}

void RowCollector::skipRow(const RawRow& row, SkipReason kind) {
    skippedRows_[kind].addRows(row.line);
    if (skippedRows_[kind].count <= limits::maxReportedItems) {
        result_.skippedRows.push_back({kind, row.line, row.getExcerpt()});
    }
}

void RowCollector::checkMalformedRows() {
    const auto firstMalformed = std::ranges::find_if(result_.skippedRows, [](const SkippedRow& row) {
        return row.kind == SkipReason::TooManyCells || row.kind == SkipReason::UnclosedQuote;
    });
    if (firstMalformed == result_.skippedRows.end() ||
        (result_.options.skipMalformedRows && !lineNumbers_.empty())) {
        return;
    }
    const std::size_t count =
        skippedRows_[SkipReason::TooManyCells].count + skippedRows_[SkipReason::UnclosedQuote].count;
    Message text = firstMalformed->kind == SkipReason::TooManyCells
                       ? Message("Import", "Line %1 has more cells than the table has columns: “%2”. A cell "
                                           "that holds the separator must be in quotation marks.")
                       : Message("Import", "Line %1 opens a quotation mark that is never closed: “%2”.");
    text = text.arg(std::to_string(firstMalformed->line)).arg(firstMalformed->excerpt);
    if (count > 1) {
        text = Message("Import", "%1 In all, %2 rows are broken.").arg(text).arg(count);
    }
    if (lineNumbers_.empty()) {
        throw UserError(text);
    }
    throw MalformedRowsError(text, count);
}

void RowCollector::appendRowNotices() {
    const auto appendNotice = [&](Notice notice, RowCounter counter) {
        if (counter.count > 0) {
            notice.text = notice.text.arg(counter.count).arg(std::to_string(counter.firstLine));
            result_.notices.push_back(std::move(notice));
        }
    };
    if (!layout_->headerRow) {
        result_.notices.push_back(
            {"no-header",
             Message("Import", "The file has no row of column names, so the columns are numbered.")});
    }
    for (const auto& [kind, counter] : skippedRows_) {
        appendNotice(makeSkippedRowsNotice(kind), counter);
    }
    appendNotice({"empty-rows", Message("Import", "Empty rows were skipped: %1 in all, from line %2.")},
                 emptyRows_);
    appendNotice(
        {"short-rows",
         Message("Import", "Rows with too few cells were filled with blanks at the end: %1 in all, from line "
                           "%2. Check that their cells are in the right columns."),
         Notice::Level::Warning},
        shortRows_);
    appendNotice(
        {"cells-outside", Message("Import", "Cells to the right of the table were skipped. Rows that have "
                                            "them: %1, from line %2.")},
        overflowRows_);
}

std::vector<RawColumn> RowCollector::takeColumns(const SheetMetadata& metadata) {
    std::vector<RawColumn> retainedColumns;
    std::vector<std::size_t> sheetColumns; // by retained column
    QStringList names;
    for (std::size_t index = 0; index < columnBuilders_.size(); ++index) {
        // Without a header, columns are identified by position, so an empty inner column is retained.
        const bool preservesPosition =
            !layout_->headerRow && !retainedColumns.empty() && index + 1 < columnBuilders_.size();
        if (isColumnUsed_[index] || preservesPosition) {
            columnBuilders_[index].padWithEmptyCells(lineNumbers_.size());
            retainedColumns.push_back(columnBuilders_[index].takeColumn());
            fillMergedCells(retainedColumns.back().column, lineNumbers_,
                            std::ranges::equal_range(metadata.mergedRanges, index, {}, &MergedRange::column));
            sheetColumns.push_back(index);
            names.append(layout_->columnNames[static_cast<qsizetype>(index)]);
        }
    }
    if (retainedColumns.size() < columnBuilders_.size()) {
        result_.notices.push_back(
            {"empty-columns", Message("Import", "Empty columns without a name were skipped: %1 in all.")
                                  .arg(columnBuilders_.size() - retainedColumns.size())});
    }
    names = makeUniqueColumnNames(names, result_.notices);
    for (std::size_t index = 0; index < retainedColumns.size(); ++index) {
        retainedColumns[index].column.name = names[static_cast<qsizetype>(index)];
        if (const auto found = metadata.uncalculatedCountByColumn.find(sheetColumns[index]);
            found != metadata.uncalculatedCountByColumn.end()) {
            result_.notices.push_back(
                {"formulas",
                 Message("Import", "In “%1”, formulas that were never calculated count as blank: %2 in all. "
                                   "Open the workbook in Excel and save it to fill them in.")
                     .arg(retainedColumns[index].column.name)
                     .arg(found->second),
                 Notice::Level::Warning});
        }
    }
    return retainedColumns;
}

void RowCollector::finish(const TaskContext& context, SheetMetadata metadata) {
    if (sampleRows_.empty()) {
        throw UserError(result_.sheetNames.isEmpty()
                            ? Message("Import", "The file is empty.")
                            : Message("Import", "The sheet “%1” is empty.").arg(result_.sheetName));
    }
    if (!layout_) {
        resolveLayout();
    }
    for (const RawRow& row : pendingRows_) {
        skipRow(row, SkipReason::Note);
    }
    std::ranges::sort(result_.skippedRows, {}, &SkippedRow::line);
    checkMalformedRows();
    if (lineNumbers_.empty()) {
        throw UserError(Message("Import", "The file has column names but no rows under them."));
    }
    appendRowNotices();
    flushBatch();
    std::ranges::sort(metadata.mergedRanges, {},
                      [](const MergedRange& range) { return std::pair(range.column, range.firstLine); });
    convertColumns(takeColumns(metadata), lineNumbers_, result_, context);
}

} // namespace attrition::data
