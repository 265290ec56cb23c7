#pragma once

// Describes an explanation with the column names and values of the source table.

#include "core/risk/attribution/explainer.h"

#include <array>
#include <functional>
#include <optional>

namespace attrition::risk {

struct Reason {
    std::uint32_t featureIndex = 0;
    float contribution = 0; // 0 marks an empty slot
    bool operator==(const Reason&) const = default;
};

using TopReasons = std::array<Reason, 3>;

// The largest contributions with the sign of risk - baseline, padded with the largest of the opposite sign.
TopReasons selectTopReasons(const Explanation& explanation);

// Processes `rankedRows` in batches of increasing size and calls `onBatch` for each on the calling thread.
void computeReasonsInBatches(const Explainer& explainer, const ScoringDataset& scoringData,
                             RowSpan rankedRows,
                             const std::function<void(RowSpan, std::vector<TopReasons>)>& onBatch,
                             const TaskContext& context = {});

// Whether a text quotes the employee's value, which can be pay or a survey answer.
enum class ValueDisclosure : std::uint8_t { Withheld, Exact };

// "Tenure of 1 raises it", or with the value withheld "Low Tenure raises it". Empty for an empty slot.
Message describeReason(const Reason& reason, std::span<const workforce::FeatureSpec> features,
                       const ml::Frame& frame, RowIndex row, ValueDisclosure disclosure);

// Formats a frame cell for display: "Sales", "4,200", "blank".
Message describeValue(const workforce::FeatureSpec& feature, double value);

// Whether a numeric `value` is outside the training range, and the corresponding warning.
bool isOutOfRange(const workforce::FeatureSpec& feature, double value);
std::optional<Message> describeOutOfRange(const workforce::FeatureSpec& feature, double value,
                                          ValueDisclosure disclosure = ValueDisclosure::Exact);

} // namespace attrition::risk
