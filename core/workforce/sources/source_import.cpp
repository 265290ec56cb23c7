#include "core/workforce/sources/source_import.h"

#include "core/base/parallel.h"
#include "core/text/case_folding.h"

#include <QDir>

#include <atomic>

namespace attrition::workforce {
namespace {

struct FileImport {
    std::vector<data::ImportResult> tables; // the main sheet first
    std::exception_ptr error;
    Message errorMessage;
};

// A column that `options` names may be in another file of the set.
data::ImportResult importOneOfSeveral(const QString& path, data::ImportOptions options,
                                      const TaskContext& context) {
    const std::vector<data::ColumnFormat> overrides = std::exchange(options.columnOverrides, {});
    const data::ImportResult result = data::importFile(path, options, context);
    std::ranges::copy_if(overrides, std::back_inserter(options.columnOverrides),
                         [&](const data::ColumnFormat& format) {
                             return result.table->findColumn(format.columnName).has_value();
                         });
    return options.columnOverrides.empty() ? result : data::importFile(path, options, context);
}

FileImport importSheets(const QString& path, data::ImportOptions options, bool isOnlyFile,
                        const TaskContext& context) {
    FileImport file;
    try {
        file.tables.push_back(isOnlyFile ? data::importFile(path, options, context)
                                         : importOneOfSeveral(path, options, context));
    } catch (const UserError& error) {
        return {{}, std::current_exception(), error.message()};
    }
    QStringList otherSheets = options.sheetName ? QStringList() : file.tables.front().sheetNames;
    otherSheets.removeOne(file.tables.front().sheetName);
    for (const QString& sheetName : otherSheets) {
        options.sheetName = sheetName;
        try {
            file.tables.push_back(importOneOfSeveral(path, options, context.withoutProgress()));
        } catch (const UserError&) {
            continue; // a workbook's charts, notes and empty sheets are no tables
        }
    }
    return file;
}

// A short file may not show whether 01/02/2024 is in January, where a longer one with that column does.
void resolveAmbiguousFormats(std::vector<FileImport>& files, const QStringList& paths,
                             const TaskContext& context) {
    QHash<QString, data::ColumnFormat> certainFormats;
    const auto isGuessed = [](const data::ColumnDiagnostics& column) {
        return column.ambiguity && column.ambiguity->isGuessed;
    };
    for (const data::ImportResult& table :
         files | std::views::transform(&FileImport::tables) | std::views::join) {
        for (const data::ColumnDiagnostics& column : table.columnDiagnostics) {
            if (!column.ambiguity && column.missingCount < table.table->getRowCount()) {
                certainFormats.insert(text::foldCase(column.format.columnName), column.format);
            }
        }
    }
    for (const auto [file, path] : std::views::zip(files, paths)) {
        for (data::ImportResult& table : file.tables) {
            data::ImportOptions options = table.options;
            for (const data::ColumnDiagnostics& column :
                 table.columnDiagnostics | std::views::filter(isGuessed)) {
                if (const auto found = certainFormats.constFind(text::foldCase(column.format.columnName));
                    found != certainFormats.cend()) {
                    options.previousFormats.push_back(*found);
                }
            }
            if (options != table.options) {
                table = data::importFile(path, options, context.withoutProgress());
            }
        }
    }
}

} // namespace

QStringList listSourcePaths(const QStringList& paths) {
    QStringList filePaths;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            filePaths.push_back(path);
            continue;
        }
        QFileInfoList entries = QDir(path).entryInfoList(
            {"*.csv", "*.tsv", "*.txt", "*.xlsx", "*.xlsm", "*.xls"}, QDir::Files, QDir::Name);
        // Excel keeps such a lock file beside an open workbook.
        entries.removeIf([](const QFileInfo& entry) { return entry.fileName().startsWith(u"~$"); });
        if (entries.isEmpty()) {
            throw UserError(Message("Sources", "The folder “%1” holds no CSV file or workbook.").arg(path));
        }
        std::ranges::transform(entries, std::back_inserter(filePaths), &QFileInfo::filePath);
    }
    return filePaths;
}

ImportedSources importSources(const QStringList& paths, const data::ImportOptions& options,
                              const TaskContext& context) {
    const QStringList filePaths = listSourcePaths(paths);
    const bool isOnlyFile = filePaths.size() == 1;
    std::vector<FileImport> files(filePaths.size());
    std::atomic<int> completedCount = 0;
    parallelFor(files.size(), [&](std::size_t index) {
        files[index] = importSheets(filePaths[static_cast<qsizetype>(index)], options, isOnlyFile,
                                    isOnlyFile ? context : context.withoutProgress());
        context.reportProgress(++completedCount / static_cast<double>(files.size()));
    });
    resolveAmbiguousFormats(files, filePaths, context);
    ImportedSources imported;
    for (const auto [file, path] : std::views::zip(files, filePaths)) {
        for (data::ImportResult& table : file.tables) {
            imported.sources.push_back({std::move(table)});
        }
        if (file.error) {
            imported.notices.push_back({"unreadable-file",
                                        Message("Sources", "“%1” could not be read, and takes no part. %2")
                                            .arg(QFileInfo(path).fileName())
                                            .arg(file.errorMessage),
                                        Notice::Level::Warning});
        }
    }
    if (imported.sources.empty()) {
        std::rethrow_exception(files.at(0).error);
    }
    return imported;
}

QString getUnreadableFileName(const Notice& notice) {
    return notice.code == "unreadable-file"
               ? QString::fromStdString(std::get<std::string>(notice.text.arguments.at(0)))
               : QString();
}

} // namespace attrition::workforce
