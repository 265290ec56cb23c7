#include "core/data/export/exporter.h"

#include "core/data/export/row_batches.h"
#include "core/data/export/xlsx_writer.h"
#include "core/data/file_io/atomic_file.h"
#include "core/data/formats/csv/csv_reader.h"
#include "core/data/formats/import_limits.h"
#include "core/data/formats/workbook.h"

#include <QFile>
#include <QLocale>

#include <cmath>

namespace attrition::data {
namespace {

bool hasExtension(const QString& path, QStringView extension) {
    return path.endsWith(extension, Qt::CaseInsensitive);
}

struct CsvCellFormatter {
    QByteArray operator()(std::monostate /*blank*/) const { return {}; }

    QByteArray operator()(const QString& text) const {
        QByteArray bytes = text.toUtf8();
        if (!bytes.isEmpty() && std::string_view("=+-@\t\r").contains(bytes.front())) {
            bytes.prepend('\'');
        }
        // Semicolons and tabs are quoted too: if Excel splits on them, the next field could start a formula.
        if (std::string_view(bytes.constData(), bytes.size()).find_first_of(",;\t\"\r\n") !=
                std::string_view::npos ||
            bytes.startsWith(' ') || bytes.endsWith(' ')) {
            bytes.replace("\"", "\"\"").prepend('"').append('"');
        }
        return bytes;
    }

    QByteArray operator()(Decimal number) const {
        const int digits =
            number.decimalPlaces < 0 ? int{QLocale::FloatingPointShortest} : number.decimalPlaces;
        return std::isfinite(number.value) ? QByteArray::number(number.value, 'f', digits) : QByteArray();
    }

    QByteArray operator()(Percent percent) const {
        constexpr int fractionDigits = 6;
        return (*this)(Decimal{percent.fraction, fractionDigits});
    }
};

QByteArray formatCsvLine(const std::vector<ExportCell>& cells) {
    QByteArray line;
    for (const ExportCell& cell : cells) {
        line.append(&cell == cells.data() ? "" : ",").append(std::visit(CsvCellFormatter(), cell));
    }
    return line.append("\r\n");
}

void writeCsv(const ByteSink& sink, const ExportSheet& sheet, const TaskContext& context) {
    sink("\xEF\xBB\xBF");
    sink(formatCsvLine({sheet.header.begin(), sheet.header.end()}));
    forEachExportRow(sheet, formatCsvLine, sink, context);
}

OutputFile makeExportOutput(const QString& path) {
    if (!hasExtension(path, u".csv") && !hasExtension(path, u".xlsx")) {
        throw UserError(Message("Files", "The name “%1” must end in .csv or .xlsx.").arg(path));
    }
    return {path, hasExtension(path, u".xlsx") ? FileSignature("PK") : FileSignature(),
            FileAccess::OwnerOnly};
}

} // namespace

void checkExportPath(const QString& path) {
    checkOutputFile(makeExportOutput(path));
}

QStringList readExportHeader(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.size() > limits::maxFileBytes) {
        return {};
    }
    QStringList header;
    const RowSink readFirstRow = [&](const RawRow& row) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            header << QString::fromUtf8(row[column]);
        }
        return false;
    };
    try {
        const QByteArray bytes = file.readAll();
        if (hasExtension(path, u".csv")) {
            readCsv({bytes.begin(), bytes.end()}, ',', readFirstRow);
        } else if (const auto workbook = openXlsx(bytes, {}); workbook->getSheets().size() == 1) {
            workbook->readSheet(0, readFirstRow, {});
        }
    } catch (const UserError&) {
        return {};
    }
    return header;
}

void exportSheet(const QString& path, const ExportSheet& sheet, const TaskContext& context) {
    writeFileAtomically(makeExportOutput(path), [&](const ByteSink& sink) {
        (hasExtension(path, u".csv") ? writeCsv : writeXlsx)(sink, sheet, context);
    });
}

} // namespace attrition::data
