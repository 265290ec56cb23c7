#include "core/data/formats/xls/biff_reader.h"

#include "core/data/formats/text_decoder.h"
#include "core/data/formats/workbook.h"

namespace attrition::data {
namespace {

QByteArrayView consumePrefix(QByteArrayView& buffer, qsizetype byteCount) {
    if (byteCount > buffer.size()) {
        throwCorruptWorkbookError();
    }
    return std::exchange(buffer, buffer.sliced(byteCount)).first(byteCount);
}

} // namespace

BiffRecordType BiffReader::readNextRecord() {
    const char* header = consumePrefix(remainingStream_, 4).data();
    recordBody_ = consumePrefix(remainingStream_, qFromLittleEndian<std::uint16_t>(header + 2));
    return BiffRecordType{qFromLittleEndian<std::uint16_t>(header)};
}

bool BiffReader::hasMoreData() const {
    return !recordBody_.empty() || BiffReader(*this).readNextRecord() == BiffRecordType::Continue;
}

// Data that exceeds the maximum record size continues in a Continue record.
void BiffReader::advanceToContinuation() {
    if (recordBody_.empty() && readNextRecord() != BiffRecordType::Continue) {
        throwCorruptWorkbookError();
    }
}

QByteArrayView BiffReader::consumeBytes(qsizetype byteCount) {
    advanceToContinuation();
    return consumePrefix(recordBody_, byteCount);
}

void BiffReader::skipBytes(qsizetype byteCount) {
    while (byteCount > 0) {
        advanceToContinuation();
        byteCount -= consumePrefix(recordBody_, std::min(byteCount, recordBody_.size())).size();
    }
}

QString BiffReader::readText(qsizetype characterCount) {
    if (characterCount == 0 && recordBody_.empty()) {
        return {};
    }
    if (codePage_ == 0) {
        return readUnicode(characterCount);
    }
    const QString encoding =
        codePage_ == macRomanCodePage ? QStringLiteral("MACINTOSH") : QStringLiteral("CP%1").arg(codePage_);
    return QString::fromUtf8(decodeText(consumeBytes(characterCount).toByteArray(), encoding, {}).utf8);
}

QString BiffReader::readUnicode(qsizetype characterCount) {
    constexpr unsigned wideCharacterFlag = 1;
    constexpr unsigned phoneticFlag = 4;
    constexpr unsigned richTextFlag = 8;
    unsigned flags = readValue<std::uint8_t>();
    qsizetype trailingBytes = (flags & richTextFlag) != 0 ? qsizetype{4} * readValue<std::uint16_t>() : 0;
    trailingBytes += (flags & phoneticFlag) != 0 ? readValue<std::uint32_t>() : 0;
    QString text;
    while (text.size() < characterCount) {
        if (recordBody_.empty()) {
            flags = readValue<std::uint8_t>(); // each Continue record restates the character width
        } else {
            text += QChar((flags & wideCharacterFlag) != 0 ? readValue<std::uint16_t>()
                                                           : readValue<std::uint8_t>());
        }
    }
    skipBytes(trailingBytes);
    return text;
}

} // namespace attrition::data
