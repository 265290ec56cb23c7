#pragma once

// Detects a numeric column that a new file gives in another unit than the study's table, such as yearly
// against monthly pay. A factor under 2.5 cannot be told from a real change, such as a general pay rise.

#include "core/base/error.h"
#include "core/study/study.h"
#include "core/workforce/sampling/table_encoding.h"

namespace attrition::risk {

class ScaleMismatchError : public UserError {
public:
    explicit ScaleMismatchError(std::vector<study::ColumnScale> scales);
    // The conversions that would bring the file's columns to the study's scale.
    [[nodiscard]] const std::vector<study::ColumnScale>& getScales() const { return scales_; }

private:
    std::vector<study::ColumnScale> scales_;
};

// Empty unless `error` is a ScaleMismatchError.
std::vector<study::ColumnScale> getMismatchedScales(const std::exception_ptr& error);

// "“Pay” divided by 12"
Message describeConversion(const study::ColumnScale& scale);

// Divides each named column by its factor. Throws a UserError if `table` has no such numeric column.
data::Table convertScales(data::Table table, std::span<const study::ColumnScale> scales);

// `table` has been converted by `appliedScales` and encoded as `encoded`. Throws a ScaleMismatchError for
// its used columns that are on another scale, except those with an applied factor of 1.
void requireMatchingScales(const study::Study& study, const data::Table& table,
                           const workforce::EncodedTable& encoded,
                           std::span<const study::ColumnScale> appliedScales);

} // namespace attrition::risk
