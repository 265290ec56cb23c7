#pragma once

// Employees with their risks from one model: the study's active employees, or the rows of a new file.

#include "core/risk/attribution/reasons.h"
#include "core/risk/scoring/risk_band.h"
#include "core/study/study.h"
#include "core/workforce/sampling/table_encoding.h"

namespace attrition::risk {

// An employee index is a row index of `scoringData`.
struct RiskList {
    study::ModelPtr model;
    std::shared_ptr<const Explainer> explainer;
    std::shared_ptr<const workforce::Workforce>
        workforce; // the study's; defines the features of `scoringData`
    RiskBandThresholds bands;
    double defaultCutoff = study::defaultClassificationCutoff;

    data::ImportResult source; // the table that contains these employees
    std::optional<std::size_t> idColumn;
    RowIndices tableRows;
    // Ascending. Only these are counted: they exclude a new file's leavers and superseded rows.
    RowIndices activeRows;
    std::shared_ptr<const workforce::ForecastSource> forecastSource; // null for classification

    ScoringDataset scoringData;
    std::vector<float> risks;
    RowIndices rankedRows;                   // the active rows by descending risk, then the others
    std::vector<workforce::RowNotice> notes; // sorted by employee
    std::vector<bool> hasNotes;              // whether formatNotes() is non-empty

    // Computes `rankedRows` and `hasNotes` from the other fields.
    void buildIndexes();

    [[nodiscard]] std::size_t size() const { return risks.size(); }
    [[nodiscard]] RowSpan getRankedActiveRows() const { return RowSpan(rankedRows).first(activeRows.size()); }
    [[nodiscard]] const data::Table& getTable() const { return *source.table; }
    [[nodiscard]] double resolveCutoff(study::Cutoff cutoff) const { return cutoff.value_or(defaultCutoff); }
    [[nodiscard]] RiskBand getBand(RowIndex employee) const { return bands.classifyRisk(risks[employee]); }
    [[nodiscard]] std::size_t countEmployeesInBand(RiskBand band) const;

    // The ID column's name and an employee's raw ID; without an ID column, the 1-based row number.
    [[nodiscard]] QString getIdHeader() const;
    [[nodiscard]] QString getEmployeeId(RowIndex employee) const;

    [[nodiscard]] QString formatReason(RowIndex employee, const Reason& reason,
                                       ValueDisclosure disclosure = ValueDisclosure::Exact) const;
    // The employee's `notes`, plus a warning for each value outside the training range.
    [[nodiscard]] QString formatNotes(RowIndex employee,
                                      ValueDisclosure disclosure = ValueDisclosure::Exact) const;
};

// It reuses stored scores; see refit.h.
RiskList scoreActiveEmployees(const study::Study& study, const study::ModelPtr& model,
                              const TaskContext& context = {});

// That of the study's own table; null for classification.
std::shared_ptr<const workforce::ForecastSource> makeForecastSource(const study::Study& study);

// Initializes the fields that do not depend on the employees.
RiskList makeEmptyRiskList(const study::Study& study, const study::ModelPtr& model,
                           const TaskContext& context);

// Returns the reasons for `employees`, in the same order.
std::vector<TopReasons> computeReasons(const RiskList& list, RowSpan employees,
                                       const TaskContext& context = {});

// The warning to show with every risk if no model beats chance; nullopt otherwise.
std::optional<Notice> getChanceLevelWarning(const study::TrainingResult& results);

// The warning to show with every score if a forecast uses a column that is unknown at past dates.
std::optional<Notice> getOptimismWarning(const workforce::Workforce& workforce);

// The user-facing definition of a risk.
Message getRiskDefinition(const workforce::Workforce& workforce);

} // namespace attrition::risk
