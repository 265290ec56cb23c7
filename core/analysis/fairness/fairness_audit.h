#pragma once

// Flag rate, recall and calibration by age range and by each sensitive column, whether or not it is a
// feature.

#include "core/analysis/descriptive_statistics/grouping.h"

#include <optional>

namespace attrition::analysis {

// `count` out of `total` employees. Omitted (nullopt) where it is suppressed.
struct Proportion {
    std::size_t count = 0;
    std::size_t total = 0;
    [[nodiscard]] double getFraction() const {
        return static_cast<double>(count) / static_cast<double>(total);
    }
};

struct GroupFairness {
    Message name;
    std::size_t employeeCount = 0;      // in a forecast, current employees only
    std::optional<Proportion> flagRate; // among current employees
    std::optional<Proportion> recall;   // among leavers
    // Close to each other if the risks are calibrated. Both are nullopt where they are suppressed.
    std::optional<double> meanRisk;
    std::optional<double> attritionRate;
    std::optional<double> impactRatio; // `flagRate` over the maximum; nullopt if very few are flagged

    [[nodiscard]] bool violatesFourFifthsRule() const { return impactRatio && *impactRatio < 0.8; }
};

struct FairnessAudit {
    Message name;
    bool isUsedByModels = false;
    std::vector<GroupFairness> groups;

    // One sentence on whether any disparity needs review. It is not a compliance decision.
    [[nodiscard]] Notice getSummary() const;
};

// Out-of-sample probabilities, and the cutoffs from which they are flagged.
struct AuditedRisks {
    std::vector<float> rowRisks; // for each training row
    RowIndices outcomeRows;      // those that give recall and calibration: in a forecast, the back-test's
    double outcomeCutoff = 0;
    std::vector<float> currentRisks; // for Workforce::getCurrentEmployees(); they give the flag rates
    double currentCutoff = 0;
};

std::vector<FairnessAudit> auditFairness(const data::Table& table, const workforce::DatasetSchema& schema,
                                         const workforce::Workforce& workforce, const AuditedRisks& risks,
                                         const TaskContext& context = {});

Message getFairnessCaveat();

} // namespace attrition::analysis
