#pragma once

// The two kinds of encoded rows. Models learn from labeled training rows and are applied to scoring rows,
// which have no label. Only an EmployeeId relates the two.

#include "core/base/date.h"
#include "core/ml/preprocessing/frame.h"

#include <optional>
#include <utility>
#include <vector>

namespace attrition::workforce {

// Identifies an employee within a study, however many rows they have. IDs are dense and start at 0.
enum class EmployeeId : std::uint32_t {};

// The index of `id` in an array with one entry per employee.
constexpr std::size_t toIndex(EmployeeId id) {
    return std::to_underlying(id);
}

// Each vector has one entry per row of the frame.
struct TrainingRows {
    ml::LabeledFrame data;
    RowIndices tableRows;
    std::vector<EmployeeId> employeeIds;
    std::vector<OptionalDate> recordDates; // empty without a record date
};

struct ScoringRows {
    ml::Frame frame;
    RowIndices tableRows;
    std::vector<std::optional<EmployeeId>> employeeIds; // nullopt for an employee who is not in the study
};

} // namespace attrition::workforce
