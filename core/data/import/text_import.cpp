#include "core/data/import/text_import.h"

#include "core/data/formats/csv/csv_reader.h"
#include "core/data/formats/csv/delimiter_detection.h"
#include "core/data/formats/file_format.h"
#include "core/data/formats/text_decoder.h"
#include "core/data/import/row_collector.h"
#include "core/data/import/workbook_import.h"

namespace attrition::data {
namespace {

void appendEncodingNotice(const DecodedText& decoded, ImportResult& result) {
    if (decoded.hasInvalidBytes) {
        result.notices.push_back({"encoding",
                                  Message("Import", "Some letters could not be read as %1 and show as �. "
                                                    "Choose the file's encoding if they matter.")
                                      .arg(decoded.encoding),
                                  Notice::Level::Warning});
    } else if (!result.options.encoding && !decoded.encoding.startsWith(u"UTF")) {
        result.notices.push_back(
            {"code-page",
             Message("Import",
                     "The file's letters were read as %1. If any look wrong, choose another encoding.")
                 .arg(decoded.encoding)});
    }
}

void collectDelimitedRows(std::string_view text, RowCollector& collector, ImportResult& result,
                          const TaskContext& context) {
    const std::optional<char> declaredDelimiter = parseDelimiterDirective(text);
    const std::optional<char> explicitDelimiter =
        result.options.delimiter ? result.options.delimiter : declaredDelimiter;
    result.delimiter = explicitDelimiter ? *explicitDelimiter : detectDelimiter(text);
    if (declaredDelimiter) {
        result.notices.push_back(
            {"sep-line", Message("Import", "The first line only names the separator, and was skipped.")});
    }
    const auto collectRow = [&](const RawRow& row) {
        if (!declaredDelimiter || row.line > 1) {
            collector.addRow(row);
        }
        return true;
    };
    readCsv(text, result.delimiter, collectRow, context);
}

} // namespace

void importText(const QByteArray& bytes, ImportResult& result, const TaskContext& context) {
    DecodedText decoded = decodeText(bytes, result.options.encoding, context);
    const std::string_view text(decoded.utf8.constData(), static_cast<std::size_t>(decoded.utf8.size()));
    const TextFormat format = detectTextFormat(text);
    result.encoding = decoded.encoding;
    appendEncodingNotice(decoded, result);
    if (format == TextFormat::Delimited) {
        RowCollector collector(result);
        collectDelimitedRows(text, collector, result, context.makeSubtask(0.05, 0.8));
        decoded = {}; // lowers the peak memory of type inference
        collector.finish(context.makeSubtask(0.8, 1));
    } else {
        const auto workbook = (format == TextFormat::Html ? openHtml : openXmlSpreadsheet)(text, context);
        importWorkbook(*workbook, static_cast<std::uint64_t>(bytes.size()), result, context);
    }
}

} // namespace attrition::data
