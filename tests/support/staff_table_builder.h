#pragma once

// The generator of synthetic staff tables. A test adds columns, edits cells, and takes the result as a Table,
// CSV bytes or a Study. Every value is determined by a seed.

#include "core/base/random.h"
#include "core/data/import/importer.h"
#include "core/study/study.h"
#include "core/workforce/schema_inference/schema_inference.h"
#include "tests/support/user_error.h"

#include <QStringList>

#include <functional>
#include <vector>

namespace attrition {

// Columns that are generated together, row by row from one random stream, so that they can be correlated.
struct ColumnGroup {
    QStringList names;
    Seed seed = 1;
    std::function<QStringList(int row, Random& random)> generateCells; // returns one cell per name
};

struct StaffTableBuilder {
    QStringList header;
    std::vector<QStringList> rows;

    // `rowCount` rows and no columns.
    static StaffTableBuilder makeEmpty(int rowCount);
    // EmployeeID, Status (from isLeaver), Salary and City. No column predicts Status.
    static StaffTableBuilder makeDefault(int rowCount = 400);

    // Equal to makeEmpty(rowCount).addColumns(columns).toCsv(), but holds the cells of only one row at a
    // time.
    static QByteArray generateCsv(int rowCount, const ColumnGroup& columns);

    // Every fourth employee is a leaver.
    static bool isLeaver(int row) { return row % 4 == 0; }
    // A pseudo-random integer in [0, bound), independent of isLeaver.
    static int generateNoise(int row, int bound, Seed seed = 1);
    static QString formatDay(int daysSince2020);

    StaffTableBuilder& addColumns(const ColumnGroup& columns);
    StaffTableBuilder& addColumn(const QString& name, const std::function<QString(int)>& generateCell);
    StaffTableBuilder& addNumericColumn(const QString& name, const std::function<int(int)>& generateCell);
    // Draws each cell from `values`, with a seed that depends on the column index.
    StaffTableBuilder& addRandomColumn(const QString& name, const QStringList& values);
    StaffTableBuilder& removeColumn(const QString& name);

    QString& getCell(std::size_t row, const QString& columnName);

    // Infers column types only; toImportResult also runs the CSV reader and its row classification.
    [[nodiscard]] data::Table buildTable() const;
    // Cells are not quoted, so that a test can write malformed rows.
    [[nodiscard]] QByteArray toCsv() const;
    [[nodiscard]] data::ImportResult toImportResult() const;
    // An untrained study with the inferred schema, three folds and no hyperparameter search.
    [[nodiscard]] study::Study makeStudy() const;
};

// A table with its inferred schema.
struct InferredDataset {
    data::Table table;
    workforce::DatasetSchema schema;

    explicit InferredDataset(const StaffTableBuilder& builder,
                             workforce::Task task = workforce::Task::Classification);

    [[nodiscard]] std::size_t getColumnIndex(const QString& name) const;
    [[nodiscard]] const workforce::ColumnSchema& operator[](const QString& name) const;
    [[nodiscard]] workforce::Workforce makeWorkforce() const;
    [[nodiscard]] std::vector<double> getFeatureValues(const workforce::Workforce& workforce,
                                                       const QString& name) const;
};

// Empty if no notice has `code`.
std::string findNoticeText(const std::vector<Notice>& notices, std::string_view code);

} // namespace attrition
