#include "tests/support/staff_table_builder.h"

#include "core/data/import/table_builder.h"
#include "core/text/render.h"

#include <QDate>

#include <algorithm>
#include <format>
#include <stdexcept>

namespace attrition {
namespace {

void generateRows(int rowCount, const ColumnGroup& columns,
                  const std::function<void(int, const QStringList&)>& consumeRow) {
    Random random(columns.seed);
    for (int row = 0; row < rowCount; ++row) {
        const QStringList cells = columns.generateCells(row, random);
        if (cells.size() != columns.names.size()) {
            throw std::invalid_argument(std::format("generateCells returned {} cells for row {}; expected {}",
                                                    cells.size(), row, columns.names.size()));
        }
        consumeRow(row, cells);
    }
}

QByteArray formatCsvLine(const QStringList& cells) {
    return cells.join(u',').toUtf8().append('\n');
}

qsizetype getHeaderIndex(const QStringList& header, const QString& columnName) {
    const qsizetype index = header.indexOf(columnName);
    if (index < 0) {
        throw std::invalid_argument("no column named " + columnName.toStdString());
    }
    return index;
}

} // namespace

StaffTableBuilder StaffTableBuilder::makeEmpty(int rowCount) {
    return {{}, std::vector<QStringList>(rowCount)};
}

StaffTableBuilder StaffTableBuilder::makeDefault(int rowCount) {
    return makeEmpty(rowCount)
        .addNumericColumn("EmployeeID", [](int row) { return 1000 + row; })
        .addColumn("Status", [](int row) { return isLeaver(row) ? "Terminated" : "Active"; })
        .addNumericColumn("Salary", [](int row) { return 20'000 + generateNoise(row, 60'000, 101); })
        .addRandomColumn("City", {"Ankara", "İzmir", "Bursa"});
}

QByteArray StaffTableBuilder::generateCsv(int rowCount, const ColumnGroup& columns) {
    QByteArray csv = formatCsvLine(columns.names);
    generateRows(rowCount, columns, [&](int, const QStringList& cells) { csv += formatCsvLine(cells); });
    return csv;
}

int StaffTableBuilder::generateNoise(int row, int bound, Seed seed) {
    return static_cast<int>(Random(deriveSeed(seed, row)).nextBelow(bound));
}

QString StaffTableBuilder::formatDay(int daysSince2020) {
    return QDate(2020, 1, 1).addDays(daysSince2020).toString(Qt::ISODate);
}

StaffTableBuilder& StaffTableBuilder::addColumns(const ColumnGroup& columns) {
    header += columns.names;
    generateRows(static_cast<int>(rows.size()), columns,
                 [&](int row, const QStringList& cells) { rows[row] += cells; });
    return *this;
}

StaffTableBuilder& StaffTableBuilder::addColumn(const QString& name,
                                                const std::function<QString(int)>& generateCell) {
    return addColumns(
        {.names = {name}, .generateCells = [&](int row, Random&) { return QStringList{generateCell(row)}; }});
}

StaffTableBuilder& StaffTableBuilder::addNumericColumn(const QString& name,
                                                       const std::function<int(int)>& generateCell) {
    return addColumn(name, [&](int row) { return QString::number(generateCell(row)); });
}

StaffTableBuilder& StaffTableBuilder::addRandomColumn(const QString& name, const QStringList& values) {
    const auto seed = static_cast<Seed>(header.size()) + 200;
    return addColumn(
        name, [&](int row) { return values[generateNoise(row, static_cast<int>(values.size()), seed)]; });
}

StaffTableBuilder& StaffTableBuilder::removeColumn(const QString& name) {
    const qsizetype index = getHeaderIndex(header, name);
    header.removeAt(index);
    for (QStringList& row : rows) {
        row.removeAt(index);
    }
    return *this;
}

QString& StaffTableBuilder::getCell(std::size_t row, const QString& columnName) {
    return rows.at(row)[getHeaderIndex(header, columnName)];
}

data::Table StaffTableBuilder::buildTable() const {
    return data::buildTableFromText(header, rows);
}

QByteArray StaffTableBuilder::toCsv() const {
    QByteArray csv = formatCsvLine(header);
    for (const QStringList& row : rows) {
        csv += formatCsvLine(row);
    }
    return csv;
}

data::ImportResult StaffTableBuilder::toImportResult() const {
    return data::importBytes(toCsv());
}

study::Study StaffTableBuilder::makeStudy() const {
    study::Study study;
    study.source = toImportResult();
    study.schema = workforce::inferSchema(study.getTable(), workforce::inferOutcome(study.getTable()));
    study.training.searchDepth = ml::SearchDepth::None;
    study.training.foldCount = 3;
    return study;
}

InferredDataset::InferredDataset(const StaffTableBuilder& builder, workforce::Task task)
    : table(builder.buildTable()),
      schema(workforce::reinferSchema(
          table, {.outcome = workforce::inferOutcome(table), .forecast = {.requestedTask = task}})) {}

std::size_t InferredDataset::getColumnIndex(const QString& name) const {
    return table.findColumn(name).value();
}

const workforce::ColumnSchema& InferredDataset::operator[](const QString& name) const {
    return schema.columns[getColumnIndex(name)];
}

workforce::Workforce InferredDataset::makeWorkforce() const {
    return workforce::buildWorkforce(table, schema);
}

std::vector<double> InferredDataset::getFeatureValues(const workforce::Workforce& workforce,
                                                      const QString& name) const {
    const auto found = std::ranges::find(workforce.features, table.columns[getColumnIndex(name)].id,
                                         &workforce::FeatureSpec::columnId);
    return workforce.trainingRows.data.frame.columns.at(found - workforce.features.begin()).values;
}

std::string findNoticeText(const std::vector<Notice>& notices, std::string_view code) {
    const auto found = std::ranges::find(notices, code, &Notice::code);
    return found == notices.end() ? std::string() : text::renderText(found->text).toStdString();
}

} // namespace attrition
