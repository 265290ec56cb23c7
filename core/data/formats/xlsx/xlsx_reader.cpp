#include "core/data/formats/workbook.h"
#include "core/data/formats/xlsx/sheet_reader.h"

#include <QDir>
#include <QHash>

namespace attrition::data {
namespace {

struct XlsxRelationship {
    QString type; // the last segment of the type URI, such as worksheet
    QString partName;
};

// Matches the local name, because namespace prefixes vary between writers.
QString getXmlAttribute(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name) {
            return attribute.value().toString();
        }
    }
    return {};
}

bool isXmlFlagSet(const QXmlStreamReader& xml, QStringView name) {
    const QString value = getXmlAttribute(xml, name);
    return value == u"1" || value == u"true";
}

// Keyed by relationship ID. `sourcePart` is empty for the relationships of the package itself.
QHash<QString, XlsxRelationship> readRelationships(const XlsxPackage& package, const QString& sourcePart) {
    const QString directory = sourcePart.left(sourcePart.lastIndexOf(u'/') + 1);
    const QString relationshipsPart =
        directory + QStringLiteral("_rels/") + sourcePart.mid(directory.size()) + QStringLiteral(".rels");
    QHash<QString, XlsxRelationship> relationships;
    if (package.hasPart(relationshipsPart)) {
        package.visitElements(relationshipsPart, {}, [&](QXmlStreamReader& xml) {
            const QString target = getXmlAttribute(xml, u"Target").replace(u'\\', u'/');
            relationships.insert(
                getXmlAttribute(xml, u"Id"),
                {getXmlAttribute(xml, u"Type").section(u'/', -1),
                 target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath(directory + target)});
            return true;
        });
    }
    return relationships;
}

QString findPartByType(const QHash<QString, XlsxRelationship>& relationships, QStringView type) {
    QString firstPart;
    for (const XlsxRelationship& relationship : relationships) {
        if (relationship.type == type && (firstPart.isEmpty() || relationship.partName < firstPart)) {
            firstPart = relationship.partName;
        }
    }
    return firstPart;
}

class XlsxWorkbook : public Workbook {
public:
    XlsxWorkbook(const QByteArray& bytes, const TaskContext& context) : package_(bytes) {
        const QString workbookPart = findPartByType(readRelationships(package_, {}), u"officeDocument");
        if (!workbookPart.endsWith(u".xml") || workbookPart.startsWith(u"word/") ||
            workbookPart.startsWith(u"ppt/")) {
            throw UserError(Message("Import",
                                    "This file is a zip archive or a document of another kind, not an "
                                    ".xlsx workbook. Save the table as an Excel workbook (.xlsx) or "
                                    "a CSV file."));
        }
        const auto relationships = readRelationships(package_, workbookPart);
        readSheetList(workbookPart, relationships, context.withoutProgress());
        if (const QString partName = findPartByType(relationships, u"styles"); package_.hasPart(partName)) {
            readStyles(partName, context.withoutProgress());
        }
        if (const QString partName = findPartByType(relationships, u"sharedStrings");
            package_.hasPart(partName)) {
            readSharedStrings(partName, context);
        }
    }

    [[nodiscard]] const std::vector<SheetInfo>& getSheets() const override { return sheets_; }

    SheetMetadata readSheet(std::size_t sheetIndex, const RowSink& sink,
                            const TaskContext& context) override {
        const QString& partName = sheetParts_[sheetIndex];
        return readXlsxSheet(package_, partName, globals_, readTotalsRanges(partName, context), sink,
                             context);
    }

private:
    [[nodiscard]] std::vector<CellRange> readTotalsRanges(const QString& sheetPart,
                                                          const TaskContext& context) const {
        std::vector<CellRange> ranges;
        const auto readTable = [&](QXmlStreamReader& xml) {
            if (getXmlAttribute(xml, u"totalsRowCount").toUInt() > 0) {
                ranges.push_back(parseCellRange(getXmlAttribute(xml, u"ref")));
                ranges.back().firstLine = ranges.back().lastLine;
            }
            return false; // the root element has both attributes
        };
        for (const XlsxRelationship& relationship : readRelationships(package_, sheetPart)) {
            if (relationship.type == u"table" && package_.hasPart(relationship.partName)) {
                package_.visitElements(relationship.partName, context, readTable);
            }
        }
        return ranges;
    }

    void readSheetList(const QString& workbookPart, const QHash<QString, XlsxRelationship>& relationships,
                       const TaskContext& context) {
        package_.visitElements(workbookPart, context, [&](QXmlStreamReader& xml) {
            globals_.uses1904Epoch = globals_.uses1904Epoch || isXmlFlagSet(xml, u"date1904");
            globals_.recalculatesOnLoad = globals_.recalculatesOnLoad || isXmlFlagSet(xml, u"fullCalcOnLoad");
            const XlsxRelationship target = relationships.value(getXmlAttribute(xml, u"id"));
            if (xml.name() == u"sheet" && target.type == u"worksheet") {
                const bool isHidden = getXmlAttribute(xml, u"state").endsWith(u"idden");
                sheets_.push_back(
                    {getXmlAttribute(xml, u"name"), isHidden, package_.getPartSize(target.partName)});
                sheetParts_.push_back(target.partName);
            }
            return true;
        });
    }

    void readStyles(const QString& partName, const TaskContext& context) {
        QHash<int, QString> formatCodes;
        package_.visitElements(partName, context, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"numFmt") {
                formatCodes.insert(getXmlAttribute(xml, u"numFmtId").toInt(),
                                   getXmlAttribute(xml, u"formatCode"));
            }
            if (xml.name() != u"cellXfs") {
                return true;
            }
            for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
                const int formatId = getXmlAttribute(xml, u"numFmtId").toInt();
                globals_.styles.push_back(parseCellFormat(formatId, formatCodes.value(formatId)));
            }
            return true;
        });
    }

    void readSharedStrings(const QString& partName, const TaskContext& context) {
        package_.visitElements(partName, context, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
                globals_.sharedStrings.add(readXlsxString(xml));
            }
            return true;
        });
    }

    XlsxPackage package_;
    WorkbookGlobals globals_;
    std::vector<SheetInfo> sheets_;
    std::vector<QString> sheetParts_;
};

} // namespace

std::unique_ptr<Workbook> openXlsx(const QByteArray& bytes, const TaskContext& context) {
    return std::make_unique<XlsxWorkbook>(bytes, context);
}

} // namespace attrition::data
