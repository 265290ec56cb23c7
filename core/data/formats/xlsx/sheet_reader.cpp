#include "core/data/formats/xlsx/sheet_reader.h"

#include "core/data/formats/import_limits.h"

#include <QRegularExpression>

#include <cmath>

namespace attrition::data {
namespace {

struct CellReference {
    std::size_t column = 0;
    std::uint32_t line = 0;
};

// `reference` is in A1 notation, such as AB12.
CellReference parseCellReference(QStringView reference) {
    std::size_t column = 0;
    qsizetype letterCount = 0;
    for (; letterCount < reference.size() && reference[letterCount] >= u'A' && reference[letterCount] <= u'Z';
         ++letterCount) {
        column = column * 26 + (reference[letterCount].unicode() - u'A' + 1);
    }
    if (letterCount == 0 || letterCount > 3) {
        throwCorruptWorkbookError();
    }
    return {column - 1, reference.sliced(letterCount).toUInt()};
}

// Characters that XML cannot hold are written as _x000D_.
std::string unescapeXlsxText(const QString& text) {
    static const QRegularExpression escapePattern(QStringLiteral("_x([0-9A-Fa-f]{4})_"));
    if (!text.contains(u"_x")) {
        return text.toStdString();
    }
    QString result;
    qsizetype offset = 0;
    for (const QRegularExpressionMatch& match : escapePattern.globalMatch(text)) {
        result.append(QStringView(text).sliced(offset, match.capturedStart() - offset));
        result.append(QChar(match.capturedView(1).toUShort(nullptr, 16)));
        offset = match.capturedEnd();
    }
    return result.append(QStringView(text).sliced(offset)).toStdString();
}

bool hasNonZeroFormulaResult(const XlsxPackage& package, const QString& partName,
                             const TaskContext& context) {
    bool isAfterFormula = false;
    bool isFound = false;
    package.visitElements(partName, context.withoutProgress(), [&](QXmlStreamReader& xml) {
        if (std::exchange(isAfterFormula, xml.name() == u"f") && xml.name() == u"v") {
            const QString result = xml.readElementText();
            isFound = !result.isEmpty() && result != u"0";
        }
        return !isFound;
    });
    return isFound;
}

bool isRowWithinRange(const RawRow& row, const CellRange& range) {
    if (row.line < range.firstLine || row.line > range.lastLine || row.size() > range.lastColumn + 1) {
        return false;
    }
    for (std::size_t column = 0; column < std::min(range.firstColumn, row.size()); ++column) {
        if (!row[column].empty()) {
            return false;
        }
    }
    return true;
}

class XlsxSheetReader {
public:
    SheetMetadata metadata;

    XlsxSheetReader(const XlsxPackage& package, const QString& partName, const WorkbookGlobals& globals,
                    const TaskContext& context)
        : package_(package), partName_(partName), globals_(globals), context_(context) {}

    // Rows absent from the file are empty and are not emitted.
    RawRow& readRow(QXmlStreamReader& xml) {
        row_.reset(std::max(xml.attributes().value(QLatin1String("r")).toUInt(), row_.line + 1));
        for (std::size_t column = 0; xml.readNextStartElement(); ++column) {
            if (xml.name() != u"c") {
                xml.skipCurrentElement();
                continue;
            }
            const QXmlStreamAttributes attributes = xml.attributes();
            if (const QStringView reference = attributes.value(QLatin1String("r")); !reference.isEmpty()) {
                column = parseCellReference(reference).column;
            }
            if (column < row_.size()) {
                throwCorruptWorkbookError();
            }
            readCell(xml, column, attributes);
        }
        return row_;
    }

private:
    void readCell(QXmlStreamReader& xml, std::size_t column, const QXmlStreamAttributes& attributes) {
        const QStringView type = attributes.value(QLatin1String("t"));
        bool hasFormula = false;
        QString value;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"v") {
                value = xml.readElementText();
            } else if (xml.name() == u"is") {
                row_.setCell(column, readXlsxString(xml));
            } else {
                hasFormula = hasFormula || xml.name() == u"f";
                xml.skipCurrentElement();
            }
        }
        const bool isUncalculated =
            hasFormula && (value.isEmpty() ? type != u"str" && column >= row_.size()
                                           : value == u"0" && areZeroResultsPlaceholders());
        if (isUncalculated) {
            ++metadata.uncalculatedCountByColumn[column];
        } else if (!value.isEmpty()) {
            storeCell(column, value, type, attributes.value(QLatin1String("s")).toUInt());
        }
    }

    // A writer that does not calculate stores 0 as the result of every formula.
    bool areZeroResultsPlaceholders() {
        if (!areZeroResultsPlaceholders_) {
            areZeroResultsPlaceholders_ =
                globals_.recalculatesOnLoad && !hasNonZeroFormulaResult(package_, partName_, context_);
        }
        return *areZeroResultsPlaceholders_;
    }

    void storeCell(std::size_t column, const QString& value, QStringView type, std::size_t styleIndex) {
        bool isValid = false;
        if (type == u"s") {
            const std::size_t index = value.toUInt(&isValid);
            if (!isValid || index >= globals_.sharedStrings.size()) {
                throwCorruptWorkbookError();
            }
            row_.setCell(column, globals_.sharedStrings[index]);
            return;
        }
        if (type == u"b") {
            setBooleanCell(row_, column, value != u"0" && value != u"false");
            return;
        }
        const double number = type.isEmpty() || type == u"n" ? value.toDouble(&isValid) : 0;
        if (isValid && std::isfinite(number)) {
            globals_.setNumber(row_, column, number, styleIndex);
        } else {
            row_.setCell(column, unescapeXlsxText(value));
        }
    }

    const XlsxPackage& package_;
    const QString& partName_;
    const WorkbookGlobals& globals_;
    const TaskContext& context_;
    std::optional<bool> areZeroResultsPlaceholders_; // determined at the first zero
    RawRow row_;
};

} // namespace

CellRange parseCellRange(QStringView range) {
    const qsizetype colon = range.indexOf(u':');
    const CellReference first = parseCellReference(colon < 0 ? range : range.first(colon));
    const CellReference last = parseCellReference(range.sliced(colon + 1));
    return {first.column, last.column, first.line, last.line};
}

std::string readXlsxString(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0;) {
        if (!xml.readNextStartElement()) {
            --depth;
        } else if (xml.name() == u"t") {
            text += xml.readElementText();
        } else if (xml.name() == u"r") {
            ++depth;
        } else {
            xml.skipCurrentElement();
        }
    }
    return unescapeXlsxText(text.left(limits::maxExcelCellLength));
}

SheetMetadata readXlsxSheet(const XlsxPackage& package, const QString& partName,
                            const WorkbookGlobals& globals, std::span<const CellRange> totalsRanges,
                            const RowSink& sink, const TaskContext& context) {
    XlsxSheetReader reader(package, partName, globals, context);
    package.visitElements(partName, context, [&](QXmlStreamReader& xml) {
        if (xml.name() == u"mergeCell") {
            const CellRange range = parseCellRange(xml.attributes().value(QLatin1String("ref")));
            reader.metadata.mergedRanges.push_back({range.firstColumn, range.firstLine, range.lastLine});
        }
        // Drawings also have <row> elements, in a different XML namespace.
        if (xml.name() != u"row" || xml.namespaceUri().contains(u"Drawing")) {
            return true;
        }
        RawRow& row = reader.readRow(xml);
        row.isTotal = std::ranges::any_of(
            totalsRanges, [&](const CellRange& range) { return isRowWithinRange(row, range); });
        return sink(row);
    });
    return reader.metadata;
}

} // namespace attrition::data
