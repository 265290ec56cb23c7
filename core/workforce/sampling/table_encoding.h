#pragma once

// Encodes a new table with the features of a Workforce, so that its trained models can score it.

#include "core/base/lazy_value.h"
#include "core/workforce/employment/spells.h"
#include "core/workforce/sampling/workforce.h"

#include <optional>
#include <vector>

namespace attrition::workforce {

struct RowNotice {
    RowIndex row = 0;
    Message text;
};

// An employee who is current in both tables.
struct MatchedRow {
    RowIndex row = 0; // in the new table
    RowIndex studyRow = 0;
};

// For each of `rows` in which both values are non-zero, the ratio of the new one to the study's. Both columns
// are numeric.
std::vector<double> computeValueRatios(const data::Column& column, const data::Column& studyColumn,
                                       std::span<const MatchedRow> rows);

// By feature, a team feature's value for each level of its column, taken from `rows` of `frame`. It is NaN
// for a team without rows, and empty for any other feature.
using TeamValues = std::vector<std::vector<double>>;
TeamValues collectTeamValues(const Workforce& workforce, const ml::Frame& frame, RowSpan rows);
// `level` is encoded as in a Frame. Returns NaN for a new or a missing one.
double findTeamValue(std::span<const double> valueByLevel, double level);

// The index of the first feature of the column of `features[featureIndex]`.
std::size_t findFirstFeature(std::span<const FeatureSpec> features, std::size_t featureIndex);

// What a forecast's features were derived from, so that they can be derived again from edited values.
struct ForecastSource {
    std::shared_ptr<const data::Table> table; // has the study's column IDs
    DatasetSchema schema;
    Date asOfDate;
    std::vector<PayScale> payScales;
    TeamValues teamValues;
    mutable LazyValue<EmploymentHistory> history{nullptr}; // of `table` and `schema`
};

// One row for each row of the new table, in its order.
struct EncodedTable {
    ScoringRows rows;
    std::vector<OutcomeLabel> outcomeLabels; // empty without the outcome column; excluded if unknown
    RowIndices activeRows;                   // the latest row of each current employee, ascending
    std::vector<MatchedRow> matchedRows;
    // Of a forecast. If the table is later than the study's and has the outcome, the labels say whether the
    // study's current employees had an exit within the horizon: a predicted one if `hasExitTypes`, else any.
    std::shared_ptr<const ForecastSource> forecastSource;
    std::vector<OutcomeLabel> horizonLabels;
    bool hasExitTypes = true;
    std::optional<std::size_t> idColumn; // in the new table
    OptionalDate asOfDate;
    double elapsedYears = 0;           // since the study's as-of date; never negative
    std::vector<RowNotice> rowNotices; // unseen levels, unparsable and out-of-range cells; in row order
    std::vector<Notice> notices;
};

// `table`, `schema` and `workforce` are the study's. Columns are matched by name; a UserError lists the
// feature columns that `newTable` lacks. `asOfDate` defaults to the latest date in `newTable`, or to the
// study's as-of date when `newTable` has no later date.
EncodedTable encodeTable(const data::Table& table, const DatasetSchema& schema, const Workforce& workforce,
                         const data::Table& newTable, OptionalDate asOfDate = std::nullopt,
                         const TaskContext& context = {});

} // namespace attrition::workforce
