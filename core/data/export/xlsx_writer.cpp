#include "core/data/export/xlsx_writer.h"

#include "core/data/export/row_batches.h"
#include "core/data/formats/import_limits.h"
#include "core/data/formats/xlsx/xlsx_package.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryFile>

#include <xlsxwriter.h>

#include <clocale>
#include <cmath>
#include <map>
#include <memory>

namespace attrition::data {
namespace {

constexpr std::size_t maxExcelRows = 1'048'576;

[[noreturn]] void throwWorkbookWriteError(const QString& cause) {
    throw UserError(Message("Files", "The workbook could not be written. The disk that holds temporary files "
                                     "may be full (%1).")
                        .arg(cause));
}

// libxlsxwriter formats numbers with printf, which under a Turkish locale writes 0,89 into the XML.
class ScopedCLocale {
public:
    ScopedCLocale() = default;
    ScopedCLocale(const ScopedCLocale&) = delete;
    ScopedCLocale& operator=(const ScopedCLocale&) = delete;
    ~ScopedCLocale() { freelocale(uselocale(previousLocale_)); }

private:
    locale_t previousLocale_ = uselocale(newlocale(LC_ALL_MASK, "C", nullptr));
};

// Applies the _xHHHH_ escape of ECMA-376's ST_Xstring where libxlsxwriter does not: to NUL, U+FFFE and
// U+FFFF, which XML forbids, and to an underscore that would start an escape. The library copies "<r>…</r>"
// into the sheet as markup, so its first character is escaped too.
QString escapeCellText(QString text) {
    static const QRegularExpression pattern(
        QStringLiteral(R"((?s)[\x{0}\x{FFFE}\x{FFFF}]|_(?=x[[:xdigit:]]{4})|^<(?=r>.*</r>$))"));
    constexpr qsizetype escapeLength = 7;
    for (qsizetype index = 0; (index = text.indexOf(pattern, index)) >= 0; index += escapeLength) {
        text.replace(index, 1, QString::asprintf("_x%04X_", text[index].unicode()));
    }
    return text;
}

class XlsxSheetWriter {
public:
    XlsxSheetWriter(lxw_workbook* workbookHandle, const ExportSheet& sheet)
        : workbook_(workbookHandle), columnWidths_(sheet.header.size()) {
        const QByteArray name = sheet.name.toUtf8();
        const bool hasValidName =
            !name.isEmpty() && workbook_validate_sheet_name(workbookHandle, name.constData()) == LXW_NO_ERROR;
        sheet_ = workbook_add_worksheet(workbookHandle, hasValidName ? name.constData() : nullptr);
        if (sheet_ == nullptr) {
            throwWorkbookWriteError(QString::fromLatin1(lxw_strerror(LXW_ERROR_CREATING_TMPFILE)));
        }
        lxw_format* boldFormat = workbook_add_format(workbookHandle);
        format_set_bold(boldFormat);
        for (qsizetype column = 0; column < sheet.header.size(); ++column) {
            writeText(0, static_cast<lxw_col_t>(column), sheet.header[column], boldFormat);
        }
    }

    void writeRow(lxw_row_t row, const std::vector<ExportCell>& cells) {
        for (lxw_col_t column = 0; column < std::min(cells.size(), columnWidths_.size()); ++column) {
            if (const auto* text = std::get_if<QString>(&cells[column])) {
                writeText(row, column, *text, nullptr);
            } else if (const auto* number = std::get_if<Decimal>(&cells[column])) {
                writeNumber(row, column, number->value, number->decimalPlaces, "");
            } else if (const auto* percent = std::get_if<Percent>(&cells[column])) {
                writeNumber(row, column, percent->fraction, std::max(percent->decimalPlaces, 0), "%");
            }
        }
    }

    [[nodiscard]] std::size_t getNonEmptyRowCount() const { return nonEmptyRowCount_; }

    void finish(lxw_row_t lastRow) {
        const auto columnCount = static_cast<lxw_col_t>(columnWidths_.size());
        for (lxw_col_t column = 0; column < columnCount; ++column) {
            const auto width = static_cast<double>(std::clamp<qsizetype>(columnWidths_[column] + 3, 10, 60));
            worksheet_set_column(sheet_, column, column, width, nullptr);
        }
        worksheet_freeze_panes(sheet_, 1, 0);
        if (!columnWidths_.empty()) {
            worksheet_autofilter(sheet_, 0, 0, lastRow, static_cast<lxw_col_t>(columnWidths_.size() - 1));
        }
    }

private:
    void countRow(lxw_row_t row) {
        nonEmptyRowCount_ += nonEmptyRowCount_ == 0 || row != lastNonEmptyRow_ ? 1 : 0;
        lastNonEmptyRow_ = row;
    }

    void writeText(lxw_row_t row, lxw_col_t column, const QString& text, lxw_format* format) {
        if (text.isEmpty()) {
            return;
        }
        countRow(row);
        const QByteArray bytes =
            escapeCellText(text.left(limits::maxExcelCellLength)).left(limits::maxExcelCellLength).toUtf8();
        worksheet_write_string(sheet_, row, column, bytes.constData(), format);
        columnWidths_[column] = std::max(columnWidths_[column], text.size());
    }

    void writeNumber(lxw_row_t row, lxw_col_t column, double value, int digits, const char* suffix) {
        if (std::isfinite(value)) {
            countRow(row);
            worksheet_write_number(sheet_, row, column, value,
                                   digits < 0 ? nullptr : getNumberFormat(digits, suffix));
        }
    }

    lxw_format* getNumberFormat(int digits, const char* suffix) {
        std::string code = digits > 0 ? "0." : "0";
        code.append(static_cast<std::size_t>(digits), '0').append(suffix);
        lxw_format*& format = formats_[code];
        if (format == nullptr) {
            format = workbook_add_format(workbook_);
            format_set_num_format(format, code.c_str());
        }
        return format;
    }

    lxw_workbook* workbook_;
    lxw_worksheet* sheet_ = nullptr;
    std::vector<qsizetype> columnWidths_;
    std::map<std::string, lxw_format*> formats_;
    std::size_t nonEmptyRowCount_ = 0;
    lxw_row_t lastNonEmptyRow_ = 0;
};

// libxlsxwriter does not check writes to its temporary files, so a full disk would silently truncate the
// sheet.
bool isWorkbookComplete(const QByteArray& workbook, std::size_t expectedRowCount,
                        const TaskContext& context) {
    std::size_t rowCount = 0;
    try {
        XlsxPackage(workbook).visitElements(QStringLiteral("xl/worksheets/sheet1.xml"), context,
                                            [&](QXmlStreamReader& xml) {
                                                rowCount += xml.name() == u"row" ? 1 : 0;
                                                return true;
                                            });
    } catch (const UserError&) {
        return false;
    }
    return rowCount == expectedRowCount;
}

} // namespace

void writeXlsx(const ByteSink& sink, const ExportSheet& sheet, const TaskContext& context) {
    if (sheet.rowCount >= maxExcelRows) {
        throw UserError(
            Message("Files", "A workbook holds at most %1 rows. Save this list as a CSV file instead.")
                .arg(maxExcelRows - 1));
    }
    // libxlsxwriter writes only to a path. QTemporaryFile stays unnamed until fileName() is called, so even a
    // killed process leaves no partial file.
    QTemporaryFile temporaryFile;
    if (!temporaryFile.open()) {
        throwWorkbookWriteError(temporaryFile.errorString());
    }
    const QByteArray temporaryPath = "/dev/fd/" + QByteArray::number(temporaryFile.handle());
    QByteArray temporaryDirectory = QFile::encodeName(QDir::tempPath());
    const ScopedCLocale numberLocale;
    lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = temporaryDirectory.data()};
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> workbookHandle(
        workbook_new_opt(temporaryPath.constData(), &options), workbook_close);
    if (!workbookHandle) {
        throw std::bad_alloc();
    }
    XlsxSheetWriter writer(workbookHandle.get(), sheet);
    lxw_row_t row = 0;
    forEachExportRow(
        sheet, [](std::vector<ExportCell> cells) { return cells; },
        [&](const std::vector<ExportCell>& cells) { writer.writeRow(++row, cells); },
        context.makeSubtask(0, 0.3));
    writer.finish(static_cast<lxw_row_t>(sheet.rowCount));
    if (const lxw_error error = workbook_close(workbookHandle.release()); error != LXW_NO_ERROR) {
        throwWorkbookWriteError(QString::fromLatin1(lxw_strerror(error)));
    }
    const QByteArray workbook = temporaryFile.readAll();
    if (!isWorkbookComplete(workbook, writer.getNonEmptyRowCount(), context.makeSubtask(0.5, 1))) {
        throwWorkbookWriteError(QDir::toNativeSeparators(QDir::tempPath()));
    }
    sink(workbook);
}

} // namespace attrition::data
