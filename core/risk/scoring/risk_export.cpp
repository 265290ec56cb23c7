#include "core/risk/scoring/risk_export.h"

#include "core/data/export/exporter.h"
#include "core/data/file_io/checksum.h"
#include "core/text/render.h"
#include "core/workforce/column_profiling/personal_identifiers.h"
#include "core/workforce/schema/enum_names.h"

#include <QFileInfo>
#include <QLocale>

namespace attrition::risk {
namespace {

QStringList getRiskHeaders(bool isForecast) {
    QStringList headers{"risk", "band", "reason_1", "reason_2", "reason_3", "notes"};
    if (isForecast) {
        headers << "horizon_months" << "exit_types";
    }
    return headers;
}

bool isRiskListHeader(const QStringList& header) {
    return std::ranges::ends_with(header, getRiskHeaders(false)) ||
           std::ranges::ends_with(header, getRiskHeaders(true));
}

// By content, because a study does not store the path of its source.
bool isSourceFile(const QString& path, const data::ImportResult& source) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) &&
           data::computeSha256({file.readAll()}, {}).toHex() == source.sha256;
}

data::ExportCell toExportCell(const data::Column& column, RowIndex row) {
    // A number with a leading zero, such as 007, is an identifier and is exported verbatim.
    QString text = column.getText(row);
    const bool hasLeadingZero = text.size() > 1 && text.front() == u'0' && text[1].isDigit();
    constexpr qsizetype maxExactNumberLength = 15;
    if (column.type == data::ColumnType::Number && !column.isMissing(row) && !hasLeadingZero &&
        text.size() <= maxExactNumberLength) {
        return Decimal{column.getValue(row)};
    }
    return text;
}

} // namespace

void checkRiskListPath(const QString& path, const data::ImportResult& source) {
    data::checkExportPath(path);
    const QFileInfo target(path);
    if (target.size() == 0) {
        return;
    }
    if (!isRiskListHeader(data::readExportHeader(path)) || isSourceFile(path, source)) {
        throw UserError(Message("Files", "“%1” holds data other than an earlier risk list, and was not "
                                         "replaced. Choose another name.")
                            .arg(target.fileName()));
    }
}

void exportRisks(const QString& path, const RiskList& list, RowSpan employees,
                 std::span<const TopReasons> reasons, std::span<const std::size_t> extraColumns,
                 ValueDisclosure disclosure, const TaskContext& context) {
    checkRiskListPath(path, list.source);
    std::vector<std::size_t> columns(std::from_range, extraColumns);
    std::erase_if(columns, [&](std::size_t column) {
        return workforce::isPersonalIdentifier(list.getTable().columns[column]);
    });
    data::ExportSheet sheet{
        text::renderText(Message("Risk", "Risks")), {list.getIdHeader()}, employees.size(), {}};
    for (const std::size_t column : columns) {
        sheet.header << list.getTable().columns[column].name;
    }
    const workforce::Forecast* forecast = list.workforce->forecast.get();
    sheet.header << getRiskHeaders(forecast != nullptr);
    sheet.makeRow = [&](std::size_t row) {
        const RowIndex employee = employees[row];
        std::vector<data::ExportCell> cells{list.getEmployeeId(employee)};
        for (const std::size_t column : columns) {
            cells.push_back(toExportCell(list.getTable().columns[column], list.tableRows[employee]));
        }
        cells.emplace_back(Percent{list.risks[employee], 1});
        cells.emplace_back(QLocale().toLower(text::renderText(getBandName(list.getBand(employee)))));
        for (const Reason& reason : reasons[employee]) {
            cells.emplace_back(list.formatReason(employee, reason, disclosure));
        }
        cells.emplace_back(list.formatNotes(employee, disclosure));
        if (forecast != nullptr) {
            cells.emplace_back(Decimal{static_cast<double>(forecast->period.horizonMonths), 0});
            cells.emplace_back(QString::fromUtf8(workforce::getKey(forecast->scope)));
        }
        return cells;
    };
    data::exportSheet(path, sheet, context);
}

} // namespace attrition::risk
