#pragma once

// The container of an .xls workbook, which holds named streams.

#include <QByteArray>
#include <QStringView>

#include <optional>

namespace attrition::data {

// Looks up `name` case-insensitively in the root storage. Throws a UserError if the container is corrupt.
std::optional<QByteArray> readCompoundFileStream(const QByteArray& file, QStringView name);

} // namespace attrition::data
