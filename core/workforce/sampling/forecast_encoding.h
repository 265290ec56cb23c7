#pragma once

// The steps that encoding a new table needs only for a forecast. The table's columns are in the study's
// order.

#include "core/workforce/sampling/landmark_sampling.h"
#include "core/workforce/sampling/table_encoding.h"

namespace attrition::workforce {

class ForecastEncoder {
public:
    // `table` and `workforce` must outlive this. Without `asOfDate`, the date is the table's own if the table
    // is later than the study's, and the study's otherwise.
    ForecastEncoder(const data::Table& table, DatasetSchema schema, const Workforce& workforce,
                    OptionalDate asOfDate);

    [[nodiscard]] Date getAsOfDate() const { return history_.asOfDate; }
    // For each table row: the as-of date for a current employee, else the row's exit or record date.
    [[nodiscard]] const std::vector<OptionalDate>& getRowDates() const { return samples_.dates; }
    [[nodiscard]] const RowIndices& getActiveRows() const { return activeRows_; }
    // `encoded` holds the matched rows, and each feature's column as it is in the table. Derives the features
    // from those, and sets the forecast's source and the horizon labels.
    void completeEncoding(EncodedTable& encoded, const data::Table& studyTable) const;

private:
    void addUnseenExitReasons();
    [[nodiscard]] bool isWholeStaff() const {
        return 2 * activeRows_.size() >= workforce_.getCurrentEmployeeCount();
    }
    [[nodiscard]] TeamValues completeTeamFeatures(EncodedTable& encoded) const;
    [[nodiscard]] std::vector<PayScale> fitPayScales(EncodedTable& encoded,
                                                     const data::Table& studyTable) const;
    void labelHorizonExits(EncodedTable& encoded) const;

    const data::Table& table_;
    DatasetSchema schema_;
    const Workforce& workforce_;
    EmploymentHistory history_;
    EmployeeSamples samples_;
    RowIndices activeRows_;
};

} // namespace attrition::workforce
