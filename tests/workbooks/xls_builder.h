#pragma once

// Builds .xls files from BIFF records.

#include <QByteArray>
#include <QString>

#include <cstdint>

namespace attrition {

QByteArray encodeUint16(std::initializer_list<std::int64_t> values);
QByteArray encodeUint32(std::initializer_list<std::int64_t> values);
QByteArray encodeDouble(double value);
QByteArray encodeUtf16(const QString& text);
QByteArray makeBiffRecord(int type, const QByteArray& body);

QByteArray buildCompoundFile(const QString& streamName, QByteArray stream);

enum class XlsVersion : std::uint8_t { Excel95, Excel97 };

// A workbook with the `globals` records and one sheet named Staff.
QByteArray buildXls(const QByteArray& globals, const QByteArray& cells,
                    XlsVersion version = XlsVersion::Excel97);

} // namespace attrition
