#pragma once

// Scores a new file with a study's trained models.

#include "core/risk/monitoring/feature_drift.h"
#include "core/risk/monitoring/realized_performance.h"
#include "core/risk/scoring/risk_list.h"

namespace attrition::risk {

// The part of a forecast's horizon that a later file covers.
struct FollowUpPeriod {
    Date startDate;
    Date endDate;
    int horizonMonths = 0;
    bool countsResignations = false;
    // By `endDate`, with a constant hazard over the horizon. nullopt if the file lacks the exit types that
    // the forecast needs, and every exit is counted.
    std::optional<double> expectedExitCount;
};

struct ScoredFile {
    RiskList list;                        // one entry per row of the file, in file order
    std::size_t matchedEmployeeCount = 0; // its current employees who are in the study
    OptionalDate asOfDate;
    std::vector<FeatureDrift> drift;
    std::vector<Notice> notices; // on reading and matching the file

    // Set only if the file has the outcome column:
    std::optional<RealizedPerformance> earlierPerformance; // of the study's risks for its active employees
    std::optional<RealizedPerformance>
        newEmployeePerformance;             // of the risks for rows that are not in the study
    std::optional<FollowUpPeriod> followUp; // of `earlierPerformance`, in a forecast
    std::size_t unknownOutcomeCount = 0;    // the study's active employees whom `earlierPerformance` omits

    // Both return complete sentences; empty if there is nothing to report.
    [[nodiscard]] std::vector<Message> describeDrift() const;
    [[nodiscard]] std::vector<Message> describePerformance() const;
};

// Imports and combines the files as those of the study were. A study of one table takes one sheet of a
// workbook.
data::ImportResult importForScoring(const study::Study& study, const QStringList& paths,
                                    data::ImportOptions options, const TaskContext& context = {});

// Throws a UserError that names the columns that the file lacks, or a ScaleMismatchError.
ScoredFile scoreFile(const study::Study& study, const study::ModelPtr& model,
                     const study::ScoringInput& input, const TaskContext& context = {});

} // namespace attrition::risk
