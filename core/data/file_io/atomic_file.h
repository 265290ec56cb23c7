#pragma once

// The single write path for all output files. Writes are atomic: after an exception, a write error or a
// crash, an existing file at the path is unchanged.

#include <QByteArrayView>
#include <QString>

#include <cstdint>
#include <functional>

namespace attrition::data {

enum class FileAccess : std::uint8_t { Default, OwnerOnly };

// The leading bytes of every file of a format. An empty signature matches any file.
using FileSignature = QByteArrayView;

struct OutputFile {
    QString path;
    FileSignature signature; // an existing, non-empty file is replaced only if it starts with this
    FileAccess access = FileAccess::Default;
};

// Appends bytes to the output. Throws a UserError on a failed or short write.
using ByteSink = std::function<void(QByteArrayView)>;

bool hasSignature(const QString& path, FileSignature signature);

// Throws the UserError that writeFileAtomically would throw before its first byte. Call it before long work.
void checkOutputFile(const OutputFile& output);

// Throws a UserError that names the cause.
void writeFileAtomically(const OutputFile& output, const std::function<void(const ByteSink&)>& writeContent);
void writeFileAtomically(const OutputFile& output, QByteArrayView content);

} // namespace attrition::data
