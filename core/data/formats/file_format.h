#pragma once

#include <QByteArray>

#include <cstdint>
#include <string_view>

namespace attrition::data {

enum class FileFormat : std::uint8_t { Text, Xlsx, Xls };

// Detects by content, because exports often have the wrong extension. Throws a UserError for a known
// non-tabular format, such as PDF or an image.
FileFormat detectFileFormat(const QByteArray& bytes);

enum class TextFormat : std::uint8_t { Delimited, Html, XmlSpreadsheet };

// Throws a UserError if the decoded `text` is binary data, JSON, or markup without a table.
TextFormat detectTextFormat(std::string_view text);

[[noreturn]] void throwNonTabularMarkupError();

} // namespace attrition::data
