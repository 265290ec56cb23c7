#pragma once

#include "core/workforce/schema/dataset_schema.h"

namespace attrition::workforce {

// How a forecast derives a feature from its column. A column can have several features.
enum class FeatureTransform : std::uint8_t {
    Value,
    RelativePay, // the ratio to the median of peers on the same date
    PayRise,     // over 12 months, in percent, compounded on top of the median rise
    Change,      // over 12 months
    MonthsSinceChange,
    MeanOf3Months,
    MeanOf12Months,
    TeamSize,
    TeamExitRate // relative to the company's, over 12 months
};

// Describes one feature column. It is stored with the models, so that a form or a new file can be encoded.
struct FeatureSpec {
    data::ColumnId columnId{};
    QString columnName;
    Message displayName; // the column name, or the derived feature: "Tenure (from Hire date)"
    ColumnEncoding encoding = ColumnEncoding::Number;
    SemanticType semanticType = SemanticType::None;
    bool isSensitive = false;
    QStringList levels; // in the frame's order; empty for a number
    double min = 0;
    double max = 0;
    double typicalValue = 0; // the median, or the most frequent level
    bool isInteger = false;
    FeatureTransform transform = FeatureTransform::Value;
};

} // namespace attrition::workforce
