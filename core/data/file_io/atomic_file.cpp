#include "core/data/file_io/atomic_file.h"

#include "core/base/error.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <unistd.h>

#include <cerrno>

namespace attrition::data {
namespace {

[[noreturn]] void throwOutputError(const Message& pattern, const QString& path, const QString& cause = {}) {
    const QFileInfo target(path);
    throw UserError(
        pattern.arg(target.fileName()).arg(QDir::toNativeSeparators(target.absolutePath())).arg(cause));
}

[[noreturn]] void throwWriteError(const QString& path, int errorNumber) {
    if (errorNumber == ENOSPC) {
        throwOutputError(
            Message("Files", "“%1” could not be saved, because the disk that holds “%2” is full."), path);
    }
    throwOutputError(Message("Files", "“%1” could not be saved in “%2”: %3."), path,
                     qt_error_string(errorNumber));
}

std::optional<Message> findOutputError(const OutputFile& output) {
    const QFileInfo target(output.path);
    const QFileInfo directory(target.absolutePath());
    if (!directory.isDir()) {
        return Message("Files", "“%1” could not be saved, because the folder “%2” does not exist.");
    }
    if (target.isDir()) {
        return Message("Files", "“%1” could not be saved, because a folder in “%2” has that name.");
    }
    // Renaming over a device or a pipe would replace it.
    if (target.exists() && !target.isFile()) {
        return Message("Files", "“%1” in “%2” is not an ordinary file, so nothing can be saved there.");
    }
    if (!directory.isWritable()) {
        return Message("Files", "“%1” could not be saved, because the folder “%2” is read-only.");
    }
    if (target.exists() && !target.isWritable()) {
        return Message("Files",
                       "“%1” could not be saved, because the file of that name in “%2” is read-only.");
    }
    if (target.size() > 0 && !hasSignature(output.path, output.signature)) {
        return Message("Files", "“%1” in “%2” is a file of another format, and was not replaced. Choose "
                                "another name.");
    }
    return std::nullopt;
}

} // namespace

bool hasSignature(const QString& path, FileSignature signature) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(signature.size()).startsWith(signature);
}

void checkOutputFile(const OutputFile& output) {
    if (const std::optional<Message> errorMessage = findOutputError(output)) {
        throwOutputError(*errorMessage, output.path);
    }
}

void writeFileAtomically(const OutputFile& output, const std::function<void(const ByteSink&)>& writeContent) {
    checkOutputFile(output);
    const auto checkSuccess = [&](bool succeeded) {
        if (!succeeded) {
            throwWriteError(output.path, errno);
        }
    };
    QSaveFile file(output.path);
    checkSuccess(file.open(QIODevice::WriteOnly));
    if (output.access == FileAccess::OwnerOnly) {
        // Set before the first write. Failure is ignored because some file systems, such as FAT, have no
        // permissions.
        file.setPermissions(QFileDevice::ReadOwner | QFileDevice::WriteOwner);
        file.unsetError();
    }
    // QSaveFile reports neither a short write nor a failure of its last flush and sync.
    writeContent(
        [&](QByteArrayView bytes) { checkSuccess(file.write(bytes.data(), bytes.size()) == bytes.size()); });
    checkSuccess(file.flush());
    checkSuccess(::fsync(file.handle()) == 0 || errno == EINVAL); // EINVAL: the file system has no sync
    checkSuccess(file.commit());
}

void writeFileAtomically(const OutputFile& output, QByteArrayView content) {
    writeFileAtomically(output, [&](const ByteSink& sink) { sink(content); });
}

} // namespace attrition::data
