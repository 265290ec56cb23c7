#pragma once

// The employees behind one count of a confusion matrix.

#include "core/evaluation/model_evaluation.h"

namespace attrition::evaluation {

// In the matrix's row-major order.
enum class ConfusionCell : std::uint8_t { TruePositive, FalseNegative, FalsePositive, TrueNegative };

struct TestCase {
    QString employeeId;    // the 1-based row number without an ID column
    OptionalDate riskDate; // the landmark or record date
    float risk = 0;
    Message outcome; // in a forecast, also an exit of a type that it does not predict
    OptionalDate exitDate;
    bool isExitDateEstimated = false;
};

struct TestCaseList {
    QString idHeader;
    std::vector<TestCase> cases; // by descending risk
    bool hasSeveralRiskDates = false;
};

// Has as many cases as `cell` counts in evaluation.getConfusionMatrix() at the study's cutoff.
TestCaseList listTestCases(const study::Study& study, const ModelEvaluation& evaluation, ConfusionCell cell,
                           const TaskContext& context = {});

} // namespace attrition::evaluation
