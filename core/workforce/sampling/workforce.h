#pragma once

// A Table with its DatasetSchema applied: the included rows, their labels, their employee IDs and the
// feature columns, described by the table's own column names and values.

#include "core/base/task_context.h"
#include "core/data/table/table.h"
#include "core/workforce/sampling/employee_rows.h"
#include "core/workforce/sampling/forecast_period.h"
#include "core/workforce/sampling/relative_pay.h"

#include <QString>
#include <QStringList>

#include <memory>
#include <optional>
#include <vector>

namespace attrition::workforce {

// An out-of-range cell that was replaced by a missing value.
struct CellRepair {
    RowIndex tableRow = 0;
    data::ColumnId columnId{};
    Message reason;
};

struct Workforce;

// The part of a Workforce that only a forecast has. Its training rows are employees at landmark dates, which
// are their `recordDates`, and it has no `latestRows`.
struct Forecast {
    ForecastPeriod period;
    ExitScope scope = ExitScope::AllExits;
    bool isOptimistic = false;       // the user included a column that is unknown at past dates
    ScoringRows currentRows;         // the employees on the as-of date
    std::vector<PayScale> payScales; // on the as-of date
    std::size_t employeeCount = 0;
    std::shared_ptr<const Workforce> records; // see Workforce::getRecords(); never null
};

struct Workforce {
    TrainingRows trainingRows;
    std::vector<FeatureSpec> features; // one for each column of the frame

    RowIndices latestRows;     // the latest training row, by employee ID
    RowIndices supersededRows; // sorted subset of `latestRows` whose employee has a later, excluded row
    OptionalDate latestDate;   // the latest record, hire, exit or review date in the table
    OptionalDate asOfDate;     // the user's override, else `latestDate`
    Message leftLabelName;     // the raw outcome value: "Pasif"
    Message stayedLabelName;   // "Aktif"
    std::vector<CellRepair> repairs;
    std::vector<Notice> notices; // duplicates, periods, repairs, the as-of date

    std::shared_ptr<const Forecast> forecast; // null for classification

    // The table's own rows, labelled by whether the employee has left: what descriptive statistics count.
    // Employees have the same IDs in both.
    [[nodiscard]] const Workforce& getRecords() const { return forecast ? *forecast->records : *this; }
    [[nodiscard]] std::size_t getEmployeeCount() const {
        return forecast ? forecast->employeeCount : latestRows.size();
    }
    // The latest rows of the employees who have not left. Empty for a forecast.
    [[nodiscard]] RowIndices getCurrentEmployeeRows() const;
    // The employees to be scored; for classification, in the same order.
    [[nodiscard]] ScoringRows getCurrentEmployees() const;
    [[nodiscard]] std::size_t getCurrentEmployeeCount() const {
        return forecast ? forecast->currentRows.tableRows.size() : getCurrentEmployeeRows().size();
    }
    // A feature's value for each employee; in a forecast, for each current employee.
    [[nodiscard]] std::vector<double> getEmployeeValues(std::size_t featureIndex) const;
    // The fraction of training rows that are positive; in a forecast, the company's rate per horizon.
    [[nodiscard]] double getBaseRate() const;
};

// Throws a UserError when `schema` has no outcome, excludes every column or every row, or asks for a forecast
// that the dates do not allow.
Workforce buildWorkforce(const data::Table& table, const DatasetSchema& schema,
                         const TaskContext& context = {});

} // namespace attrition::workforce
