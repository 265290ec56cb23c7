#include "core/data/formats/xls/sheet_reader.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace attrition::data {
namespace {

struct XlsCell {
    enum class Kind : std::uint8_t { Number, ZeroResult, Boolean, InlineString, SharedString };
    std::uint16_t row = 0;
    std::uint16_t column = 0;
    std::uint16_t styleIndex = 0;
    Kind kind = Kind::Number;
    double value = 0; // for a string, its index
};

// An RK number: 30 bits of an integer or of a double, a type flag and a divide-by-100 flag.
double decodeRkNumber(std::uint32_t bits) {
    const double number = (bits & 2U) != 0 ? std::bit_cast<std::int32_t>(bits) >> 2
                                           : std::bit_cast<double>(std::uint64_t{bits & ~3U} << 32U);
    return (bits & 1U) != 0 ? number / 100 : number;
}

QString getXlsErrorName(unsigned code) {
    constexpr std::pair<unsigned, const char*> names[] = {{0, "#NULL!"}, {7, "#DIV/0!"}, {15, "#VALUE!"},
                                                          {23, "#REF!"}, {29, "#NAME?"}, {36, "#NUM!"}};
    const auto* found = std::ranges::find(names, code, &std::pair<unsigned, const char*>::first);
    return QString::fromLatin1(found != std::end(names) ? found->second : "#N/A");
}

// Some writers store a sheet in column-major order, so all cells are buffered before any row is emitted.
class XlsSheetReader {
public:
    SheetMetadata metadata;

    XlsSheetReader(BiffReader reader, const TaskContext& context) : reader_(reader) {
        if (reader_.readNextRecord() != BiffRecordType::Bof) {
            throwCorruptWorkbookError();
        }
        // An embedded chart is a nested substream with its own Bof, Eof and cell records.
        for (int depth = 1; depth > 0;) {
            context.throwIfCancelled();
            const BiffRecordType recordType = reader_.readNextRecord();
            depth += static_cast<int>(recordType == BiffRecordType::Bof) -
                     static_cast<int>(recordType == BiffRecordType::Eof);
            if (depth == 1) {
                readRecord(recordType);
            }
        }
        resolveZeroResults();
        // The last record for a position takes precedence, whereas RawRow::setCell keeps the first value.
        std::ranges::reverse(cells_);
        std::ranges::stable_sort(cells_, {},
                                 [](const XlsCell& cell) { return std::pair(cell.row, cell.column); });
    }

    void emitRows(const WorkbookGlobals& globals, const RowSink& sink, const TaskContext& context) const {
        RawRow row;
        for (auto cell = cells_.begin(); cell != cells_.end();) {
            context.reportProgress(static_cast<double>(cell - cells_.begin()) /
                                   static_cast<double>(cells_.size()));
            for (row.reset(cell->row + 1U); cell != cells_.end() && cell->row + 1U == row.line; ++cell) {
                storeCell(*cell, globals, row);
            }
            if (!sink(row)) {
                return;
            }
        }
    }

private:
    void readRecord(BiffRecordType recordType) {
        using enum BiffRecordType;
        switch (recordType) {
        case Number:
            readCellHeader();
            return addCell(XlsCell::Kind::Number, reader_.readValue<double>());
        case Rk:
        case MulRk:
            return readRkNumbers();
        case LabelSst:
            readCellHeader();
            return addCell(XlsCell::Kind::SharedString, reader_.readValue<std::uint32_t>());
        case Label:
        case RString:
            readCellHeader();
            [[fallthrough]];
        case FormulaString: // the result of the preceding Formula record
            return addCell(reader_.readText(reader_.readValue<std::uint16_t>()));
        case BoolErr:
            return readBooleanOrError();
        case Formula:
            return readFormulaResult();
        case MergeCells:
            return readMergedRanges();
        default:
            return;
        }
    }

    void readCellHeader() {
        currentCell_ = {reader_.readValue<std::uint16_t>(), reader_.readValue<std::uint16_t>(),
                        reader_.readValue<std::uint16_t>()};
    }

    void addCell(XlsCell::Kind kind, double value) {
        cells_.push_back({currentCell_.row, currentCell_.column, currentCell_.styleIndex, kind, value});
    }

    void addCell(const QString& text) {
        addCell(XlsCell::Kind::InlineString, static_cast<double>(inlineStrings_.size()));
        inlineStrings_.add(text.toStdString());
    }

    void readRkNumbers() {
        constexpr qsizetype rkEntrySize = 6;
        readCellHeader();
        addCell(XlsCell::Kind::Number, decodeRkNumber(reader_.readValue<std::uint32_t>()));
        while (reader_.getRemainingBytes() >= rkEntrySize) {
            ++currentCell_.column;
            currentCell_.styleIndex = reader_.readValue<std::uint16_t>();
            addCell(XlsCell::Kind::Number, decodeRkNumber(reader_.readValue<std::uint32_t>()));
        }
    }

    void readBooleanOrError() {
        readCellHeader();
        const auto value = reader_.readValue<std::uint8_t>();
        reader_.readValue<std::uint8_t>() != 0 ? addCell(getXlsErrorName(value))
                                               : addCell(XlsCell::Kind::Boolean, value);
    }

    // The result is a double, unless its top two bytes are 0xffff: then byte 0 is its type and byte 2 its
    // value.
    void readFormulaResult() {
        readCellHeader();
        const auto bits = reader_.readValue<std::uint64_t>();
        const auto kind = static_cast<std::uint8_t>(bits);
        const auto value = static_cast<std::uint8_t>(bits >> 16U);
        constexpr unsigned calculateOnLoadFlag = 2;
        if (bits == 0 && (reader_.readValue<std::uint16_t>() & calculateOnLoadFlag) != 0) {
            return addCell(XlsCell::Kind::ZeroResult, 0);
        }
        hasCalculatedResult_ = true;
        if (bits >> 48U != 0xffff) {
            addCell(XlsCell::Kind::Number, std::bit_cast<double>(bits));
        } else if (kind == 1) {
            addCell(XlsCell::Kind::Boolean, value);
        } else if (kind == 2) {
            addCell(getXlsErrorName(value));
        }
    }

    // A writer that does not calculate stores 0 as the result of every formula.
    void resolveZeroResults() {
        for (XlsCell& cell : cells_) {
            if (cell.kind == XlsCell::Kind::ZeroResult && hasCalculatedResult_) {
                cell.kind = XlsCell::Kind::Number;
            } else if (cell.kind == XlsCell::Kind::ZeroResult) {
                ++metadata.uncalculatedCountByColumn[cell.column];
            }
        }
    }

    void readMergedRanges() {
        for (auto count = reader_.readValue<std::uint16_t>(); count > 0; --count) {
            const auto firstRow = reader_.readValue<std::uint16_t>();
            const auto lastRow = reader_.readValue<std::uint16_t>();
            metadata.mergedRanges.push_back(
                {reader_.readValue<std::uint16_t>(), firstRow + 1U, lastRow + 1U});
            reader_.skipBytes(2);
        }
    }

    void storeCell(const XlsCell& cell, const WorkbookGlobals& globals, RawRow& row) const {
        if (cell.kind == XlsCell::Kind::Boolean) {
            setBooleanCell(row, cell.column, cell.value != 0);
        } else if (cell.kind == XlsCell::Kind::Number && std::isfinite(cell.value)) {
            globals.setNumber(row, cell.column, cell.value, cell.styleIndex);
        } else if (cell.kind == XlsCell::Kind::InlineString || cell.kind == XlsCell::Kind::SharedString) {
            const StringPool& strings =
                cell.kind == XlsCell::Kind::InlineString ? inlineStrings_ : globals.sharedStrings;
            const auto index = static_cast<std::size_t>(cell.value);
            if (index >= strings.size()) {
                throwCorruptWorkbookError();
            }
            row.setCell(cell.column, strings[index]);
        }
    }

    BiffReader reader_;
    XlsCell currentCell_;
    std::vector<XlsCell> cells_;
    StringPool inlineStrings_;
    bool hasCalculatedResult_ = false;
};

} // namespace

SheetMetadata readXlsSheet(BiffReader reader, const WorkbookGlobals& globals, const RowSink& sink,
                           const TaskContext& context) {
    const XlsSheetReader sheetReader(reader, context);
    sheetReader.emitRows(globals, sink, context);
    return sheetReader.metadata;
}

} // namespace attrition::data
