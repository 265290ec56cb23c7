#include "core/data/import/importer.h"

#include "core/base/parallel.h"
#include "core/data/file_io/checksum.h"
#include "core/data/formats/file_format.h"
#include "core/data/formats/import_limits.h"
#include "core/data/import/text_import.h"
#include "core/data/import/workbook_import.h"

#include <QFile>
#include <QFileInfo>

#include <ranges>

namespace attrition::data {
namespace {

constexpr qsizetype readChunkSize = qsizetype{1} << 20;

QByteArray readInputFile(const QString& path, const TaskContext& context) {
    const QFileInfo info(path);
    if (!info.exists()) {
        throw UserError(Message("Import", "The file “%1” does not exist.").arg(path));
    }
    if (info.isDir()) {
        throw UserError(Message("Import", "“%1” is a folder, not a file.").arg(path));
    }
    QFile file(path);
    QByteArray bytes;
    const auto checkSize = [&](qint64 size) {
        if (size > limits::maxFileBytes) {
            throw UserError(Message("Import", "The file “%1” is larger than 1 GB, which is the limit.")
                                .arg(info.fileName()));
        }
    };
    checkSize(info.size());
    if (file.open(QIODevice::ReadOnly)) {
        bytes.reserve(info.size());
        // Read in chunks, because the size of a pipe is unknown.
        for (QByteArray chunk; !(chunk = file.read(readChunkSize)).isEmpty();) {
            context.throwIfCancelled();
            checkSize(bytes.append(chunk).size());
        }
    }
    if (file.error() != QFileDevice::NoError) {
        throw UserError(
            Message("Import", "The file “%1” cannot be read: %2.").arg(path).arg(file.errorString()));
    }
    return bytes;
}

} // namespace

std::vector<ColumnFormat> ImportResult::getColumnFormats() const {
    return columnDiagnostics | std::views::transform(&ColumnDiagnostics::format) |
           std::ranges::to<std::vector>();
}

std::size_t getMalformedRowCount(const std::exception_ptr& error) {
    try {
        if (error) {
            std::rethrow_exception(error);
        }
        return 0;
    } catch (const MalformedRowsError& malformed) {
        return malformed.getRowCount();
    } catch (const std::exception&) {
        return 0;
    }
}

ImportResult importBytes(const QByteArray& bytes, const ImportOptions& options, const TaskContext& context) {
    const FileFormat format = detectFileFormat(bytes);
    ImportResult result{.options = options};
    parallelFor(2, [&](std::size_t taskIndex) {
        if (taskIndex == 1) {
            result.sha256 = computeSha256({bytes}, context).toHex();
        } else if (format == FileFormat::Text) {
            importText(bytes, result, context);
        } else {
            const auto workbook =
                (format == FileFormat::Xls ? openXls : openXlsx)(bytes, context.makeSubtask(0, 0.1));
            importWorkbook(*workbook, static_cast<std::uint64_t>(bytes.size()), result,
                           context.makeSubtask(0.1, 1));
        }
    });
    return result;
}

ImportResult importFile(const QString& path, const ImportOptions& options, const TaskContext& context) {
    ImportResult result = importBytes(readInputFile(path, context), options, context);
    result.fileName = QFileInfo(path).fileName();
    result.path = path;
    return result;
}

} // namespace attrition::data
