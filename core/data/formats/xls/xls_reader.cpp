// Reader for Excel's binary format (BIFF). FreeXL, the only such library in Debian, is not used because it
// ignores formulas and merged cells, which would lose their values.

#include "core/data/formats/xls/compound_file.h"
#include "core/data/formats/xls/sheet_reader.h"

#include <QHash>

#include <set>

namespace attrition::data {
namespace {

[[noreturn]] void throwEncryptedWorkbookError() {
    throw UserError(Message("Import", "The workbook is locked with a password. Open it in Excel, remove the "
                                      "password and save it again."));
}

// Excel also encrypts an .xls file that is only protected against changes, and opens it without a prompt.
[[noreturn]] void throwProtectedWorkbookError(bool isWriteProtected) {
    throw UserError(
        isWriteProtected
            ? Message("Import", "The workbook is write-protected, so Excel has encrypted it. Open it "
                                "in Excel and save the table as a CSV file.")
            : Message("Import", "The workbook is encrypted, because it has a password or is "
                                "protected against changes. Open it in Excel and save the table as "
                                "a CSV file."));
}

QByteArray readWorkbookStream(const QByteArray& file) {
    if (file.startsWith("\x09\x08")) {
        return file;
    }
    for (const QStringView name : {u"Workbook", u"Book"}) {
        if (std::optional<QByteArray> stream = readCompoundFileStream(file, name)) {
            return std::move(*stream);
        }
    }
    // An encrypted .xlsx file is stored in a compound file too.
    if (readCompoundFileStream(file, u"EncryptedPackage")) {
        throwEncryptedWorkbookError();
    }
    throwCorruptWorkbookError();
}

constexpr int westernCodePage = 1252;

// BIFF has its own code page numbers for ASCII, Mac Roman and Windows-1252.
int toWindowsCodePage(int biffCodePage) {
    return biffCodePage == 0x8000                                               ? macRomanCodePage
           : biffCodePage == 0x8001 || biffCodePage == 367 || biffCodePage == 0 ? westernCodePage
                                                                                : biffCodePage;
}

class XlsWorkbook : public Workbook {
public:
    XlsWorkbook(const QByteArray& bytes, const TaskContext& context)
        : stream_(readWorkbookStream(bytes)), reader_(stream_, 0) {
        if (reader_.readNextRecord() != BiffRecordType::Bof) {
            throwCorruptWorkbookError();
        }
        constexpr std::uint16_t biff8Version = 0x600;
        reader_.setCodePage(reader_.readValue<std::uint16_t>() >= biff8Version ? 0 : westernCodePage);
        for (BiffRecordType recordType = reader_.readNextRecord(); recordType != BiffRecordType::Eof;
             recordType = reader_.readNextRecord()) {
            context.throwIfCancelled();
            readGlobalsRecord(recordType, context);
        }
        for (const int formatId : styleFormatIds_) {
            globals_.styles.push_back(parseCellFormat(formatId, formatCodes_.value(formatId)));
        }
        // A sheet ends where the next begins, so no byte is parsed twice.
        sheetBoundaries_.insert(stream_.size());
        for (std::size_t sheetIndex = 0; sheetIndex < sheets_.size(); ++sheetIndex) {
            sheets_[sheetIndex].size =
                *sheetBoundaries_.upper_bound(sheetOffsets_[sheetIndex]) - sheetOffsets_[sheetIndex];
        }
    }

    [[nodiscard]] const std::vector<SheetInfo>& getSheets() const override { return sheets_; }

    SheetMetadata readSheet(std::size_t sheetIndex, const RowSink& sink,
                            const TaskContext& context) override {
        const QByteArrayView substream = QByteArrayView(stream_).sliced(
            sheetOffsets_[sheetIndex], static_cast<qsizetype>(sheets_[sheetIndex].size));
        return readXlsSheet({substream, reader_.getCodePage()}, globals_, sink, context);
    }

private:
    void readGlobalsRecord(BiffRecordType recordType, const TaskContext& context) {
        using enum BiffRecordType;
        const bool isUnicode = reader_.getCodePage() == 0;
        if (recordType == WriteProtect) {
            isWriteProtected_ = true;
        } else if (recordType == FilePass) {
            throwProtectedWorkbookError(isWriteProtected_);
        } else if (recordType == CodePage && !isUnicode) {
            reader_.setCodePage(toWindowsCodePage(reader_.readValue<std::uint16_t>()));
        } else if (recordType == Date1904) {
            globals_.uses1904Epoch = reader_.readValue<std::uint16_t>() != 0;
        } else if (recordType == NumberFormat) {
            const int formatId = reader_.readValue<std::uint16_t>();
            formatCodes_[formatId] = reader_.readText(isUnicode ? reader_.readValue<std::uint16_t>()
                                                                : reader_.readValue<std::uint8_t>());
        } else if (recordType == Xf) {
            reader_.skipBytes(2);
            styleFormatIds_.push_back(reader_.readValue<std::uint16_t>());
        } else if (recordType == BoundSheet) {
            readSheetEntry();
        } else if (recordType == Sst) {
            readSharedStrings(context);
        }
    }

    void readSheetEntry() {
        const qsizetype offset = reader_.readValue<std::uint32_t>();
        const bool isHidden = (reader_.readValue<std::uint8_t>() & 3U) != 0;
        const bool isWorksheet = reader_.readValue<std::uint8_t>() == 0;
        if (!isWorksheet) {
            return;
        }
        if (offset >= stream_.size() || !sheetBoundaries_.insert(offset).second) {
            throwCorruptWorkbookError();
        }
        sheets_.push_back({reader_.readText(reader_.readValue<std::uint8_t>()), isHidden});
        sheetOffsets_.push_back(offset);
    }

    // Some writers overstate the count. A cell with an out-of-range string index is still rejected.
    void readSharedStrings(const TaskContext& context) {
        reader_.skipBytes(4);
        for (auto count = reader_.readValue<std::uint32_t>(); count > 0 && reader_.hasMoreData(); --count) {
            context.throwIfCancelled();
            globals_.sharedStrings.add(reader_.readText(reader_.readValue<std::uint16_t>()).toStdString());
        }
    }

    QByteArray stream_;
    BiffReader reader_;
    bool isWriteProtected_ = false;
    QHash<int, QString> formatCodes_;
    std::vector<int> styleFormatIds_;
    WorkbookGlobals globals_;
    std::vector<SheetInfo> sheets_;
    std::vector<qsizetype> sheetOffsets_; // by sheet
    std::set<qsizetype> sheetBoundaries_;
};

} // namespace

std::unique_ptr<Workbook> openXls(const QByteArray& bytes, const TaskContext& context) {
    return std::make_unique<XlsWorkbook>(bytes, context);
}

} // namespace attrition::data
