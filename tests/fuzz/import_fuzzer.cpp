// libFuzzer entry point for the file readers; scripts/fuzz builds and runs it. Every input must give a valid
// table or a UserError. The environment variable FUZZ_TARGET selects how an input becomes a file.

#include "core/data/import/importer.h"
#include "tests/workbooks/xls_builder.h"
#include "tests/workbooks/xlsx_builder.h"

#include <cmath>
#include <cstdlib>

namespace attrition {
namespace {

void requireCondition(bool condition) {
    if (!condition) {
        std::abort();
    }
}

void checkImportInvariants(const data::ImportResult& result) {
    const data::Table& table = *result.table;
    requireCondition(result.columnDiagnostics.size() == table.columns.size() && table.getRowCount() > 0);
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const data::Column& column = table.columns[index];
        requireCondition(column.getRowCount() == table.getRowCount() &&
                         table.findColumn(column.name) == index);
        std::size_t missingCount = 0;
        for (std::size_t row = 0; row < column.getRowCount(); ++row) {
            requireCondition(std::cmp_less(column.getLevel(row), column.getLevelCount()));
            requireCondition(!column.hasNumericValues() ||
                             column.isMissing(row) != std::isfinite(column.getValue(row)));
            missingCount += column.isMissing(row) ? 1 : 0;
        }
        requireCondition(missingCount == result.columnDiagnostics[index].missingCount);
    }
}

// Random bytes would never pass the zip checksums, so `input` is XML, separated by form feeds: the worksheet,
// the shared strings, the styles, and the attributes of a table and of calcPr.
QByteArray wrapXlsxInput(const QByteArray& input) {
    const QByteArrayList parts = input.split('\f');
    return buildXlsx({{{"One", parts[0], {}, parts.value(3)}, {"Two", "<sheetData/>"}},
                      parts.value(1),
                      parts.value(2),
                      {},
                      parts.value(4)});
}

// `input` is a whole compound file, or else BIFF records: the cells, a "|" and the workbook globals. A second
// "|" selects Excel 95.
QByteArray wrapXlsInput(const QByteArray& input) {
    const QByteArrayList parts = input.split('|');
    return input.startsWith("\xD0\xCF")
               ? input
               : buildXls(parts.value(1), parts[0],
                          parts.size() > 2 ? XlsVersion::Excel95 : XlsVersion::Excel97);
}

QByteArray wrapInput(const QByteArray& input) {
    static const QByteArray target = qgetenv("FUZZ_TARGET");
    if (target == "xlsx") {
        return wrapXlsxInput(input);
    }
    if (target == "xls") {
        return wrapXlsInput(input);
    }
    if (target == "html") {
        return "<table>" + input + "</table>";
    }
    if (target == "xml") {
        return R"(<Workbook xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">)" + input +
               "</Workbook>";
    }
    requireCondition(target == "csv");
    return input;
}

void fuzzImport(const QByteArray& input) {
    const QByteArray bytes = wrapInput(input);
    data::ImportOptions options{.skipMalformedRows = input.size() % 2 == 0};
    if (input.size() % 8 != 0) {
        options.encoding = QStringLiteral("UTF-8"); // encoding detection would dominate the run time
    }
    if (input.size() % 3 == 0 && input.contains("Score")) {
        options.repairedColumns = {QStringLiteral("Score")};
    }
    try {
        checkImportInvariants(data::importBytes(bytes, options));
    } catch (const UserError& error) {
        requireCondition(!error.message().empty());
    }
}

} // namespace
} // namespace attrition

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    attrition::fuzzImport({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    return 0;
}
