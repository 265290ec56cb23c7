#include "core/workforce/sources/combination.h"

#include "core/base/parallel.h"
#include "core/data/file_io/checksum.h"
#include "core/workforce/sources/derived_columns.h"
#include "core/workforce/sources/key_matching.h"
#include "core/workforce/sources/source_join.h"

namespace attrition::workforce {
namespace {

constexpr std::size_t maxNoticesPerCode = 5; // 120 snapshots would each repeat the same one

// Profiles the sources that can take part.
std::vector<SourceProfile> profileSources(std::span<Source> sources, const TaskContext& context) {
    std::vector<Source*> candidates;
    QHash<std::pair<QByteArray, QString>, QString> nameByContent;
    for (Source& source : sources) {
        source.report = {};
        const std::pair content{source.file.sha256, source.file.sheetName};
        if (source.settings.role == SourceRole::Unused) {
            continue;
        }
        if (const auto original = nameByContent.constFind(content); original != nameByContent.cend()) {
            source.report.notices.push_back(
                {"same-file",
                 Message("Sources", "“%1” is the same file as “%2”, so its %3 rows count only once.")
                     .arg(source.getName())
                     .arg(*original)
                     .arg(source.file.table->getRowCount()),
                 Notice::Level::Warning});
        } else {
            nameByContent.insert(content, source.getName());
            candidates.push_back(&source);
        }
    }
    std::vector<std::optional<SourceProfile>> profiles(candidates.size());
    parallelFor(candidates.size(), [&](std::size_t index) {
        context.throwIfCancelled();
        profiles[index].emplace(*candidates[index]);
    });
    return profiles |
           std::views::transform([](std::optional<SourceProfile>& profile) { return std::move(*profile); }) |
           std::ranges::to<std::vector>();
}

// A workbook often has pivot tables and notes beside its data, which need no warning.
bool isIncidentalSheet(const Source& source) {
    return source.report.role == SourceRole::Unused && source.file.options.sheetName &&
           source.file.sheetNames.size() > 1;
}

std::vector<Notice> collectNotices(std::span<const Source> sources, std::vector<Notice> notices) {
    const auto addNotice = [&](const Notice& notice) {
        if (std::cmp_less(std::ranges::count(notices, notice.code, &Notice::code), maxNoticesPerCode)) {
            notices.push_back(notice);
        }
    };
    for (const Source& source : sources | std::views::filter(std::not_fn(isIncidentalSheet))) {
        std::ranges::for_each(source.report.notices, addNotice);
        for (const Notice& notice : source.file.notices) {
            if (source.report.role != SourceRole::Unused && notice.code != "sheet") {
                addNotice({notice.code, Message("Sources", "%1: %2").arg(source.getName()).arg(notice.text),
                           notice.level});
            }
        }
    }
    return notices;
}

data::ColumnDiagnostics makeCombinedDiagnostics(const data::Column& column, std::span<const Source> sources) {
    data::ColumnDiagnostics diagnostics{.format = {column.name}};
    for (const Source& source : sources) {
        if (const auto index = source.file.table->findColumn(column.name);
            index && source.file.table->columns[*index].getLevelCount() > 0) {
            diagnostics.format = source.file.columnDiagnostics[*index].format;
            break;
        }
    }
    diagnostics.missingCount = static_cast<std::size_t>(std::ranges::count_if(
        column.rawIndices, [&](std::uint32_t cell) { return column.levels[cell] == data::noLevel; }));
    return diagnostics;
}

// The combined table's counterpart of a file's name, checksum and diagnostics.
data::ImportResult describeCombination(data::Table table, std::span<const Source> sources,
                                       std::vector<Notice> notices) {
    data::ImportResult file{.notices = collectNotices(sources, std::move(notices))};
    QByteArray checksums;
    for (const Source& source : sources) {
        checksums += source.report.role == SourceRole::Unused ? QByteArray() : source.file.sha256;
        // The latest snapshot, or the first roster.
        if (source.report.role == SourceRole::Snapshot ||
            (source.report.role == SourceRole::Roster && file.fileName.isEmpty())) {
            file.fileName = source.file.fileName;
        }
    }
    file.fileName = file.fileName.isEmpty() ? sources.front().file.fileName : file.fileName;
    file.sha256 = data::computeSha256({checksums}, {}).toHex();
    for (const data::Column& column : table.columns) {
        file.columnDiagnostics.push_back(makeCombinedDiagnostics(column, sources));
    }
    file.table = std::make_shared<const data::Table>(std::move(table));
    return file;
}

void addDerivedExitDates(data::ImportResult& file, const TaskContext& context) {
    if (std::optional<data::Column> exitDates = deriveExitDates(*file.table, context)) {
        data::Table table = *file.table;
        const data::Column& column = table.appendColumn(std::move(*exitDates));
        file.columnDiagnostics.push_back(makeCombinedDiagnostics(column, {}));
        file.notices.push_back(
            {"derived-exits", Message("Sources", "No column says who left, so the %1 people who are missing "
                                                 "from all later periods count as leavers. “%2” "
                                                 "is halfway to the first list without them.")
                                  .arg(table.getRowCount() - file.columnDiagnostics.back().missingCount)
                                  .arg(column.name)});
        file.table = std::make_shared<const data::Table>(std::move(table));
    }
}

data::ImportResult combineSeveralSources(std::span<Source> sources, std::vector<Notice> notices,
                                         const TaskContext& context) {
    const std::vector<SourceProfile> profiles = profileSources(sources, context);
    if (profiles.empty()) {
        throw UserError(Message("Sources", "At least one table must list the employees."));
    }
    context.reportProgress(0.3);
    EmployeeTable employees = buildEmployeeTable(profiles);
    const std::size_t employeeCount = employees.idColumn
                                          ? KeyIndex(employees.table.columns[*employees.idColumn]).size()
                                          : employees.table.getRowCount();
    for (Source& source : sources) {
        source.report.employeeCount = employeeCount;
    }
    for (const SourceGroup& group : employees.remainingGroups) {
        context.throwIfCancelled();
        joinSources(employees, group);
    }
    context.reportProgress(0.8);
    return describeCombination(std::move(employees.table), sources, std::move(notices));
}

QStringList getColumnNames(const Source& source) {
    return source.file.table->columns | std::views::transform(&data::Column::name) |
           std::ranges::to<QStringList>();
}

} // namespace

CombinedSources combineSources(ImportedSources imported, const TaskContext& context) {
    CombinedSources combined{imported.sources.front().file, std::move(imported.sources)};
    std::vector<Source>& sources = combined.sources;
    if (sources.size() > 1) {
        std::ranges::stable_sort(sources, {}, [](const Source& source) {
            return std::pair(source.getName(), source.file.sha256);
        });
        data::ImportResult file = combineSeveralSources(sources, imported.notices, context);
        // Of a workbook with one table, the importer's choice of sheet stands.
        const bool isOneTable = std::ranges::all_of(sources,
                                                    [&](const Source& source) {
                                                        return source.file.sha256 == combined.file.sha256 &&
                                                               source.settings == SourceSettings();
                                                    }) &&
                                std::ranges::count(sources, SourceRole::Unused,
                                                   [](const Source& source) { return source.report.role; }) +
                                        1 ==
                                    std::ssize(sources) &&
                                combined.file.sheetNames.size() > 1;
        if (!isOneTable) {
            combined.file = std::move(file);
        } else {
            sources.clear();
        }
    } else {
        sources.clear();
    }
    if (sources.empty()) {
        combined.file.notices.append_range(imported.notices);
    }
    addDerivedExitDates(combined.file, context.withoutProgress());
    return combined;
}

void transferSourceSettings(std::span<const Source> previousSources, std::span<Source> sources) {
    for (Source& source : sources) {
        auto previous = std::ranges::find(previousSources, source.getName(), &Source::getName);
        const bool hasSameName = previous != previousSources.end();
        previous = hasSameName ? previous
                               : std::ranges::find(previousSources, getColumnNames(source), getColumnNames);
        if (previous != previousSources.end() &&
            (hasSameName || previous->settings.role != SourceRole::Unused)) {
            source.settings = previous->settings;
            source.settings.date =
                previous->file.sha256 == source.file.sha256 ? source.settings.date : std::nullopt;
        }
    }
}

} // namespace attrition::workforce
