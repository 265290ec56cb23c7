#include "tests/workbooks/xls_builder.h"

#include <QtEndian>

#include <bit>

namespace attrition {
namespace {

template <typename Integer>
QByteArray encodeLittleEndian(std::initializer_list<std::int64_t> values) {
    QByteArray bytes;
    for (const std::int64_t value : values) {
        const auto stored = qToLittleEndian(static_cast<Integer>(value));
        bytes.append(reinterpret_cast<const char*>(&stored), sizeof stored);
    }
    return bytes;
}

} // namespace

QByteArray encodeUint16(std::initializer_list<std::int64_t> values) {
    return encodeLittleEndian<quint16>(values);
}

QByteArray encodeUint32(std::initializer_list<std::int64_t> values) {
    return encodeLittleEndian<quint32>(values);
}

QByteArray encodeUtf16(const QString& text) {
    QByteArray bytes;
    for (const QChar character : text) {
        bytes += encodeUint16({character.unicode()});
    }
    return bytes;
}

QByteArray encodeDouble(double value) {
    return encodeLittleEndian<quint64>({std::bit_cast<std::int64_t>(value)});
}

QByteArray makeBiffRecord(int type, const QByteArray& body) {
    return encodeUint16({type, body.size()}) + body;
}

// Sector 0 is the allocation table, 1 the directory, and the stream follows.
QByteArray buildCompoundFile(const QString& streamName, QByteArray stream) {
    constexpr int sectorSize = 512;
    constexpr int noStream = -1;
    constexpr int endOfChain = -2;
    const qsizetype sectorCount = stream.size() / sectorSize + 9; // above the mini stream cutoff
    stream = stream.leftJustified(sectorCount * sectorSize, '\0');
    const auto makeDirectoryEntry = [](const QString& name, int type, int child, int start, qsizetype size) {
        return (encodeUtf16(name).leftJustified(64, '\0') + encodeUint16({2 * name.size() + 2, type}) +
                encodeUint32({noStream, noStream, child}))
                   .leftJustified(116, '\0') +
               encodeUint32({start, size, 0});
    };
    const QByteArray header = QByteArray::fromHex("d0cf11e0a1b11ae1").leftJustified(24, '\0') +
                              encodeUint16({0x3e, 3, 0xfffe, 9, 6, 0, 0, 0}) +
                              encodeUint32({0, 1, 1, 0, 4096, endOfChain, 0, endOfChain, 0, 0});
    QByteArray allocationTable = encodeUint32({-3, endOfChain});
    for (qsizetype index = 1; index <= sectorCount; ++index) {
        allocationTable += encodeUint32({index < sectorCount ? index + 2 : endOfChain});
    }
    const QByteArray directory = makeDirectoryEntry("Root Entry", 5, 1, endOfChain, 0) +
                                 makeDirectoryEntry(streamName, 2, noStream, 2, stream.size());
    return header.leftJustified(sectorSize, '\xff') + allocationTable.leftJustified(sectorSize, '\xff') +
           directory.leftJustified(sectorSize, '\0') + stream;
}

QByteArray buildXls(const QByteArray& globals, const QByteArray& cells, XlsVersion version) {
    const bool isExcel95 = version == XlsVersion::Excel95;
    const auto makeBofRecord = [&](int kind) {
        return makeBiffRecord(0x809, encodeUint16({isExcel95 ? 0x500 : 0x600, kind, 0, 0}));
    };
    const auto makeBoundSheetRecord = [&](qsizetype offset) {
        return makeBiffRecord(0x85, encodeUint32({offset}) + encodeUint16({0}) +
                                        (isExcel95 ? QByteArray("\5") : encodeUint16({5})) + "Staff");
    };
    const QByteArray eofRecord = makeBiffRecord(0x0a, {});
    QByteArray stream = makeBofRecord(0x05) + globals;
    stream += makeBoundSheetRecord(stream.size() + makeBoundSheetRecord(0).size() + eofRecord.size()) +
              eofRecord + makeBofRecord(0x10) + cells + eofRecord;
    return buildCompoundFile(isExcel95 ? "Book" : "Workbook", stream);
}

} // namespace attrition
