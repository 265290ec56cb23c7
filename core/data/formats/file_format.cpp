#include "core/data/formats/file_format.h"

#include "core/base/error.h"
#include "core/data/parsing/cell_text.h"

#include <QMimeDatabase>
#include <QRegularExpression>

namespace attrition::data {
namespace {

constexpr qsizetype sniffedBytes = 4096;

bool isBinary(std::string_view prefix) {
    const auto controlCharacterCount = std::ranges::count_if(prefix, [](char byte) {
        return static_cast<unsigned char>(byte) < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
    });
    return controlCharacterCount > 2 && static_cast<std::size_t>(controlCharacterCount) * 25 > prefix.size();
}

} // namespace

FileFormat detectFileFormat(const QByteArray& bytes) {
    if (bytes.startsWith("PK\x03\x04")) {
        return FileFormat::Xlsx;
    }
    // Some writers omit the compound file, and start with the Bof record.
    if (bytes.startsWith("\xD0\xCF\x11\xE0") || bytes.startsWith("\x09\x08")) {
        return FileFormat::Xls;
    }
    // The Bof records of BIFF 2, 3 and 4.
    if (const QByteArray header = bytes.left(4).toHex();
        header == "09000400" || header == "09020600" || header == "09040600") {
        throw UserError(Message("Import",
                                "This file is in the format of Excel 4 or older. Open it in Excel and "
                                "save it as a workbook (.xlsx) or a CSV file."));
    }
    if (bytes.startsWith("%PDF-")) {
        throw UserError(Message("Import", "This file is a PDF document, not a table. Export the data as "
                                          "an Excel workbook or a CSV file."));
    }
    // MIME detection runs only on binary data: a table whose first column is BMI has the signature of a
    // bitmap.
    const QByteArray prefix = bytes.left(sniffedBytes);
    if (prefix.contains('\0') && QMimeDatabase().mimeTypeForData(prefix).name().startsWith(u"image/")) {
        throw UserError(Message("Import", "This file is an image, not a table. Export the data as an "
                                          "Excel workbook or a CSV file."));
    }
    return FileFormat::Text;
}

TextFormat detectTextFormat(std::string_view text) {
    const std::string_view prefix = text.substr(0, sniffedBytes);
    if (isBinary(prefix)) {
        throw UserError(Message("Import", "This file is not a table: it holds binary data. If it is text, "
                                          "choose its encoding, such as UTF-16LE."));
    }
    static const QRegularExpression markupPattern(
        QStringLiteral(
            R"(^\s*(<(\?xml|!doctype|html|head|meta|table|style|div)[\s>]|MIME-Version:|\{\\rtf))"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression jsonPattern(QStringLiteral(R"(^\s*(\[\s*)?\{\s*"[^"]*"\s*:)"));
    const QString prefixText = toQString(prefix);
    if (trimWhitespace(prefix).starts_with('<')) {
        static const QRegularExpression workbookPattern(QStringLiteral(R"(<(\w+:)?Workbook[\s>])"));
        if (prefixText.contains(workbookPattern) && prefixText.contains(u":office:spreadsheet")) {
            return TextFormat::XmlSpreadsheet;
        }
        if (QLatin1StringView(text.data(), static_cast<qsizetype>(text.size()))
                .contains(QLatin1StringView("<table"), Qt::CaseInsensitive)) {
            return TextFormat::Html;
        }
    }
    if (prefixText.contains(markupPattern) || prefixText.contains(jsonPattern)) {
        throwNonTabularMarkupError();
    }
    return TextFormat::Delimited;
}

void throwNonTabularMarkupError() {
    throw UserError(Message("Import", "This file is a web page, XML or JSON, not a table. Open it in Excel "
                                      "and save it as a workbook (.xlsx) or a CSV file."));
}

} // namespace attrition::data
