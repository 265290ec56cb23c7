#include "core/study/personal_data.h"

#include "core/data/file_io/checksum.h"
#include "core/text/case_folding.h"
#include "core/workforce/column_profiling/personal_identifiers.h"
#include "core/workforce/schema_inference/schema_notices.h"

#include <algorithm>
#include <format>

namespace attrition::study {
namespace {

using workforce::pseudonymPrefix;

constexpr qsizetype pseudonymSaltLength = 8;

// Ignores case, separators, and the leading zeros and ".0" in which exports of one number differ.
QByteArray normalizeIdentifier(const QString& value) {
    QString key = text::foldCase(value);
    if (key.endsWith(u".0")) {
        key.chop(2);
    }
    if (!key.contains(u'@')) {
        key.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    }
    while (key.startsWith(u'0')) {
        key.remove(0, 1);
    }
    return key.toUtf8();
}

void pseudonymizeColumn(data::Column& column, std::string_view salt) {
    constexpr qsizetype maxPlaceholderLength = 3; // "0" and "TBD" must stay recognizable
    constexpr qsizetype hashSize = 8;
    data::StringPool pseudonyms;
    for (std::size_t index = 0; index < column.rawValues.size(); ++index) {
        const QByteArray key = normalizeIdentifier(column.getRawValue(index));
        if (key.size() <= maxPlaceholderLength || column.rawValues[index].starts_with(pseudonymPrefix)) {
            pseudonyms.add(column.rawValues[index]);
        } else {
            const QByteArray hash = data::computeSha256({salt, key}, {}).first(hashSize).toHex();
            pseudonyms.add(std::format("{}{}-{}", pseudonymPrefix, salt, hash.toStdString()));
        }
    }
    column.rawValues = std::move(pseudonyms);
    column.type = data::ColumnType::Text;
    column.values.clear();
}

// Returns nullopt if `column` holds no pseudonym.
std::optional<std::string> findPseudonymSalt(const data::Column& column) {
    const std::size_t offset = column.rawValues.bytes.find(pseudonymPrefix);
    return offset == std::string::npos ? std::nullopt
                                       : std::optional(column.rawValues.bytes.substr(
                                             offset + pseudonymPrefix.size(), pseudonymSaltLength));
}

void removeCells(data::Column& column) {
    column = {.id = column.id,
              .name = column.name,
              .rawIndices = std::vector<std::uint32_t>(column.getRowCount()),
              .levels = {data::noLevel}};
    column.rawValues.add(workforce::removedCellText);
}

void eraseColumnNotices(std::vector<Notice>& notices, const data::Column& column) {
    std::erase_if(notices, [&](const Notice& notice) {
        return std::ranges::contains(notice.text.arguments, Message::Argument(column.name.toStdString()));
    });
}

// `file` is the study's table, one of its sources or its scored file, so columns are matched by name.
// `keyNames` are those that sources are combined by, which must still match afterwards.
data::ImportResult removePersonalColumns(data::ImportResult file, const Study& study,
                                         const QStringList& keyNames = {}) {
    const data::Table& studyTable = study.getTable();
    const std::optional<std::size_t> idColumn = studyTable.getIndex(study.schema.employeeIdColumn);
    const bool isIdWithheld = workforce::isEmployeeIdWithheld(studyTable, study.schema);
    const bool isPersonalIdKept =
        idColumn && !isIdWithheld && workforce::isPersonalIdentifier(studyTable.columns[*idColumn]);
    std::shared_ptr<data::Table> table; // copied on the first change
    for (std::size_t index = 0; index < file.table->columns.size(); ++index) {
        const data::Column& column = file.table->columns[index];
        const std::optional<std::size_t> studyColumn = studyTable.findColumn(column.name);
        const bool isId = studyColumn && studyColumn == idColumn;
        // The models of an earlier release can have such a column as a feature.
        const bool isRequired = studyColumn && (study.schema.columns[*studyColumn].isUsed() ||
                                                study.schema.columns[*studyColumn].exclusion ==
                                                    workforce::ExclusionReason::Outcome);
        const bool isPersonal =
            workforce::isPersonalIdentifier(column) ||
            (studyColumn && workforce::isPersonalIdentifier(studyTable.columns[*studyColumn]));
        const bool isKey = keyNames.contains(column.name) && isPersonal;
        if (isId ? !isIdWithheld : isRequired || !isPersonal || (isKey && isPersonalIdKept)) {
            continue;
        }
        table = table ? table : std::make_shared<data::Table>(*file.table);
        file.columnDiagnostics[index] = {.format = {column.name}};
        eraseColumnNotices(file.notices, column);
        if (isId || isKey) {
            pseudonymizeColumn(table->columns[index],
                               findPseudonymSalt(idColumn ? studyTable.columns[*idColumn] : column)
                                   .value_or(study.source.sha256.left(pseudonymSaltLength).toStdString()));
        } else {
            removeCells(table->columns[index]);
        }
    }
    if (table) {
        file.table = std::move(table);
        for (data::SkippedRow& row : file.skippedRows) {
            row.excerpt = QString::fromUtf8(workforce::removedCellText);
        }
    }
    return file;
}

} // namespace

data::ImportResult removePersonalNotices(data::ImportResult file) {
    for (const data::Column& column : file.table->columns) {
        if (!file.notices.empty() && workforce::isPersonalIdentifier(column)) {
            eraseColumnNotices(file.notices, column);
        }
    }
    return file;
}

Study removePersonalData(Study study) {
    if (study.scoringInput) {
        ScoringInput input = *study.scoringInput;
        input.file = removePersonalColumns(std::move(input.file), study);
        study.scoringInput = std::make_shared<const ScoringInput>(std::move(input));
    }
    QStringList keyNames;
    for (const workforce::Source& source : study.sources) {
        keyNames << source.report.keyColumn << source.report.targetColumn;
    }
    for (workforce::Source& source : study.sources) {
        source.file = removePersonalColumns(std::move(source.file), study, keyNames);
    }
    study.source = removePersonalColumns(study.source, study);
    return study;
}

Study migratePersonalData(Study study) {
    if (std::ranges::any_of(study.getTable().columns, workforce::isPersonalIdentifier)) {
        study.schema.isEmployeeIdUserDefined |=
            workforce::isEmployeeIdWithheld(study.getTable(), study.schema);
        workforce::updateSchemaNotices(study.getTable(), study.schema);
    }
    return study;
}

data::ImportResult applyIdPseudonyms(data::ImportResult file, const Study& study) {
    if (!study.schema.employeeIdColumn) {
        return file;
    }
    const data::Column& idColumn = study.getTable().getColumn(*study.schema.employeeIdColumn);
    const std::optional<std::string> salt = findPseudonymSalt(idColumn);
    if (const std::optional<std::size_t> index = file.table->findColumn(idColumn.name); index && salt) {
        auto table = std::make_shared<data::Table>(*file.table);
        pseudonymizeColumn(table->columns[*index], *salt);
        file.table = std::move(table);
    }
    return file;
}

std::optional<std::size_t> findListedIdColumn(const Study& study) {
    return workforce::isEmployeeIdWithheld(study.getTable(), study.schema)
               ? std::nullopt
               : study.getTable().getIndex(study.schema.employeeIdColumn);
}

} // namespace attrition::study
