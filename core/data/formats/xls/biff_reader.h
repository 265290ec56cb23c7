#pragma once

// BIFF records as specified in Microsoft's [MS-XLS]. Reading past the end of a record or of the stream calls
// throwCorruptWorkbookError.

#include <QByteArray>
#include <QString>
#include <QtEndian>

#include <cstdint>

namespace attrition::data {

enum class BiffRecordType : std::uint16_t {
    Formula = 0x06,
    Eof = 0x0a,
    Date1904 = 0x22,
    FilePass = 0x2f,
    Continue = 0x3c,
    CodePage = 0x42,
    BoundSheet = 0x85,
    WriteProtect = 0x86,
    MulRk = 0xbd,
    RString = 0xd6,
    Xf = 0xe0,
    MergeCells = 0xe5,
    Sst = 0xfc,
    LabelSst = 0xfd,
    Number = 0x203,
    Label = 0x204,
    BoolErr = 0x205,
    FormulaString = 0x207,
    Rk = 0x27e,
    NumberFormat = 0x41e,
    Bof = 0x809
};

constexpr int macRomanCodePage = 10'000;

class BiffReader {
public:
    // The code page is 0 for Unicode (Excel 97 and later). Excel 5 and 95 files specify a code page.
    BiffReader(QByteArrayView stream, int initialCodePage)
        : remainingStream_(stream), codePage_(initialCodePage) {}

    void setCodePage(int codePage) { codePage_ = codePage; }
    [[nodiscard]] int getCodePage() const { return codePage_; }

    BiffRecordType readNextRecord();
    [[nodiscard]] qsizetype getRemainingBytes() const { return recordBody_.size(); } // in this record
    [[nodiscard]] bool hasMoreData() const; // in this record or a continuation

    template <typename Value>
    Value readValue() {
        return qFromLittleEndian<Value>(consumeBytes(sizeof(Value)).data());
    }
    void skipBytes(qsizetype byteCount);
    // `characterCount` is the one- or two-byte length prefix, which the caller has read.
    QString readText(qsizetype characterCount);

private:
    QByteArrayView consumeBytes(qsizetype byteCount);
    void advanceToContinuation();
    QString readUnicode(qsizetype characterCount);

    QByteArrayView remainingStream_;
    QByteArrayView recordBody_;
    int codePage_;
};

} // namespace attrition::data
