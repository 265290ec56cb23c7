#include "core/analysis/disclosure/notice_redaction.h"

#include "core/base/privacy.h"
#include "core/text/case_folding.h"
#include "core/workforce/column_profiling/person_columns.h"

#include <algorithm>

namespace attrition::analysis {
namespace {

// Counts employees, because in panel data one employee's cell fills many rows.
std::vector<QString> findSharedLevelNames(const data::Column& column, const data::Column* idColumn) {
    std::vector<std::vector<std::int64_t>> employeesByLevel(column.getLevelCount());
    std::vector<QString> names;
    for (RowIndex row = 0; row < column.getRowCount() && names.size() < column.getLevelCount(); ++row) {
        if (column.isMissing(row)) {
            continue;
        }
        std::vector<std::int64_t>& employees = employeesByLevel[column.getLevel(row)];
        const std::int64_t employee = idColumn != nullptr ? idColumn->getLevel(row) : std::int64_t{row};
        if (employees.size() < minReportedGroupSize && !std::ranges::contains(employees, employee)) {
            employees.push_back(employee);
            if (employees.size() == minReportedGroupSize) {
                names.push_back(column.getLevelName(column.getLevel(row)));
            }
        }
    }
    return names;
}

} // namespace

NoticeRedactor::NoticeRedactor(const study::Study& study) {
    const data::Table& table = study.getTable();
    const auto addPublicText = [&](const QString& value) { publicTexts_.insert(text::foldCase(value)); };
    std::ranges::for_each(study.source.sheetNames, addPublicText);
    std::ranges::for_each(QStringList{{}, study.source.fileName, study.source.encoding}, addPublicText);
    const auto& idColumnId = study.schema.employeeIdColumn;
    const data::Column* idColumn = idColumnId ? &table.getColumn(*idColumnId) : nullptr;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const data::Column& column = table.columns[index];
        const workforce::ColumnSchema& columnSchema = study.schema.columns[index];
        addPublicText(column.name);
        const bool isCategorical = !column.hasNumericValues() ||
                                   columnSchema.exclusion == workforce::ExclusionReason::Outcome ||
                                   columnSchema.encoding == workforce::ColumnEncoding::Ordinal;
        if (isCategorical && !columnSchema.isIdentifier &&
            !workforce::isPersonColumn(table, study.schema, index)) {
            std::ranges::for_each(findSharedLevelNames(column, idColumn), addPublicText);
        }
    }
}

Message NoticeRedactor::redactText(const Message& message) const {
    return redactMessage(message, [&](const std::string& argument) {
        return publicTexts_.contains(text::foldCase(QString::fromStdString(argument)));
    });
}

std::vector<Notice> NoticeRedactor::redactNotices(std::vector<Notice> notices) const {
    for (Notice& notice : notices) {
        // These two consist mostly of their example, so they get a text without one.
        if (notice.code == "ambiguous-dates" || notice.code == "ambiguous-numbers") {
            notice.text = Message("People", "The values of “%1” can be read in more than one way.")
                              .arg(notice.text.arguments.at(0));
        } else if (notice.code == "stray-cells") {
            notice.text = Message("People", "In “%1”, cells that cannot be read count as blank: %2 in all.")
                              .arg(notice.text.arguments.at(0))
                              .arg(notice.text.arguments.at(1));
        }
        notice.text = redactText(notice.text);
    }
    return notices;
}

QStringList NoticeRedactor::redactValues(const QStringList& values) const {
    const QString ellipsis = QStringLiteral("…");
    QStringList redacted;
    for (const QString& value : values) {
        if (publicTexts_.contains(text::foldCase(value))) {
            redacted << value;
        } else if (!redacted.endsWith(ellipsis)) {
            redacted << ellipsis;
        }
    }
    return redacted;
}

} // namespace attrition::analysis
