#include "tests/workbooks/xlsx_builder.h"

#include <QFile>
#include <QTemporaryDir>

#include <zip.h>

namespace attrition {
namespace {

QByteArray makeRelationshipXml(const QByteArray& id, const char* type, const QByteArray& target) {
    return R"(<Relationship Id=")" + id + R"(" Type="relationships/)" + type + R"(" Target=")" + target +
           R"("/>)";
}

} // namespace

QByteArray buildZip(const std::map<QByteArray, QByteArray>& parts) {
    const QTemporaryDir directory;
    QFile file(directory.filePath("parts.zip"));
    zip_t* archive = zip_open(qPrintable(file.fileName()), ZIP_CREATE, nullptr);
    for (const auto& [name, content] : parts) {
        zip_file_add(archive, name.constData(),
                     zip_source_buffer(archive, content.constData(), content.size(), 0), 0);
    }
    zip_close(archive);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray buildXlsx(const TestWorkbook& workbook) {
    std::map<QByteArray, QByteArray> parts{
        {"_rels/.rels", "<Relationships>" + makeRelationshipXml("a", "officeDocument", "xl/workbook.xml") +
                            "</Relationships>"},
        {"xl/strings.xml", "<sst>" + workbook.sharedStrings + "</sst>"},
        {"xl/styles.xml", "<styleSheet>" + workbook.styles + "</styleSheet>"}};
    QByteArray relationshipsXml = makeRelationshipXml("b", "sharedStrings", "/xl/strings.xml") +
                                  makeRelationshipXml("c", "styles", "styles.xml");
    QByteArray sheetListXml;
    for (const TestSheet& sheet : workbook.sheets) {
        const QByteArray id = QByteArray::number(parts.size());
        parts["xl/sheets/" + id + ".xml"] = "<worksheet>" + sheet.xml + "</worksheet>";
        if (!sheet.tableAttributes.isEmpty()) {
            parts["xl/tables/" + id + ".xml"] = "<table " + sheet.tableAttributes + "/>";
            parts["xl/sheets/_rels/" + id + ".xml.rels"] =
                "<Relationships>" + makeRelationshipXml("t", "table", "../tables/" + id + ".xml") +
                "</Relationships>";
        }
        relationshipsXml += makeRelationshipXml(id, "worksheet", "sheets/" + id + ".xml");
        sheetListXml +=
            R"(<sheet name=")" + sheet.name + R"(" r:id=")" + id + R"(" )" + sheet.attributes + "/>";
    }
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relationshipsXml + "</Relationships>";
    parts["xl/workbook.xml"] = R"(<workbook xmlns:r="relationships"><workbookPr )" + workbook.properties +
                               "/><sheets>" + sheetListXml + "</sheets><calcPr " + workbook.calculation +
                               "/></workbook>";
    return buildZip(parts);
}

QByteArray buildSheetData(const std::vector<QByteArrayList>& rows) {
    QByteArray xml = "<sheetData>";
    for (const QByteArrayList& row : rows) {
        xml += "<row>";
        for (const QByteArray& cell : row) {
            bool isNumber = false;
            cell.toDouble(&isNumber);
            xml += cell.startsWith("<c") ? cell
                   : isNumber            ? "<c><v>" + cell + "</v></c>"
                                         : R"(<c t="inlineStr"><is><t>)" + cell + "</t></is></c>";
        }
        xml += "</row>";
    }
    return xml + "</sheetData>";
}

} // namespace attrition
