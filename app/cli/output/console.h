#pragma once

// Results go to standard output; progress and notices go to standard error. Both are UTF-8.

#include "core/base/message.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <span>

namespace attrition::cli {

void printLine(const QString& line);
void printJson(const QJsonObject& result);
// Prints aligned columns; the first row is the header.
void printTable(const QList<QStringList>& rows);

void printDiagnostic(const QString& line);
void printNotices(std::span<const Notice> notices);

QJsonArray noticesToJson(std::span<const Notice> notices);
inline QJsonValue countToJson(std::size_t count) {
    return static_cast<qint64>(count);
}

} // namespace attrition::cli
