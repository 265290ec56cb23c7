#pragma once

#include "core/base/task_context.h"
#include "core/data/table/table.h"
#include "core/data/type_inference/column_format.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <memory>
#include <optional>
#include <vector>

namespace attrition::data {

// Unset options are inferred from the file.
struct ImportOptions {
    std::optional<QString> sheetName;
    bool skipMalformedRows = false;
    std::optional<QString> encoding;
    std::optional<char> delimiter;
    std::optional<std::uint32_t> headerLine; // 1-based; 0 if the file has no header

    // Defaults for columns whose values are ambiguous.
    std::optional<DecimalMark> decimalMark;
    std::optional<DateOrder> dateOrder;

    QStringList repairedColumns; // names of the columns whose ColumnDiagnostics::proposedRepair is accepted

    std::vector<ColumnFormat> columnOverrides; // per column; highest priority
    std::vector<ColumnFormat> previousFormats; // getColumnFormats() of a previous file; lowest priority
    bool operator==(const ImportOptions&) const = default;
};

struct SkippedRow {
    enum class Kind : std::uint8_t { Title, Note, Total, RepeatedHeader, TooManyCells, UnclosedQuote };
    Kind kind = Kind::Title;
    std::uint32_t line = 0;
    QString excerpt; // the start of the row's text
    bool operator==(const SkippedRow&) const = default;
};

// An imported table and its diagnostics. Cheap to copy.
struct ImportResult {
    QString fileName;  // without its directory
    QByteArray sha256; // of the file's bytes, in hexadecimal
    std::shared_ptr<const Table> table;
    std::vector<Notice> notices; // on skipped rows and ambiguous values

    ImportOptions options;        // as passed by the caller
    QStringList sheetNames;       // empty for a text file
    QString sheetName;            // the imported sheet
    QString encoding;             // empty for a workbook
    char delimiter = 0;           // 0 for a workbook
    std::uint32_t headerLine = 0; // 0 if there is no header

    std::vector<ColumnDiagnostics> columnDiagnostics; // one per table column
    std::vector<SkippedRow> skippedRows;              // up to maxReportedItems per kind, in file order

    QString path; // to import the file again; never serialized

    // The value for ImportOptions::previousFormats when importing a later file with the same columns.
    [[nodiscard]] std::vector<ColumnFormat> getColumnFormats() const;
};

// Thrown for rows with too many cells or an unclosed quote, unless ImportOptions::skipMalformedRows is set.
class MalformedRowsError : public UserError {
public:
    MalformedRowsError(Message message, std::size_t rowCount)
        : UserError(std::move(message)), rowCount_(rowCount) {}
    [[nodiscard]] std::size_t getRowCount() const { return rowCount_; }

private:
    std::size_t rowCount_;
};

// 0 unless `error` is a MalformedRowsError.
std::size_t getMalformedRowCount(const std::exception_ptr& error);

// Throws a UserError that names the cause and, where there is one, the line.
ImportResult importFile(const QString& path, const ImportOptions& options = {},
                        const TaskContext& context = {});

// Like importFile, for content in memory.
ImportResult importBytes(const QByteArray& bytes, const ImportOptions& options = {},
                         const TaskContext& context = {});

} // namespace attrition::data
