#pragma once

// The report's sections. To add one, implement its `write` function and register it in section_catalog.cpp.

#include "ui/report/document.h"
#include "ui/report/sections/report_data.h"

namespace attrition::ui::report {

struct SectionSpec {
    std::string id; // on the command line and in a saved study
    Message title;
    void (*write)(Section&, ReportData&, const TaskContext&) = nullptr; // runs off the GUI thread
    Message (*checkAvailability)(const study::Study&) = nullptr; // cheap; empty if the section can be written
    bool hasPersonalData = false;                                // if true, included only on request

    [[nodiscard]] Message getUnavailableReason(const study::Study& study) const {
        return checkAvailability != nullptr ? checkAvailability(study) : Message();
    }
};

std::span<const SectionSpec> getSectionSpecs(); // in the report's order
// The sections that `settings` include. By default, these are all without personal data.
std::vector<std::string> getSectionIds(const study::ReportSettings& settings);

void writeSummarySection(Section& section, ReportData& reportData, const TaskContext& context);
void writeDataSection(Section& section, ReportData& reportData, const TaskContext& context);
void writeExplorationSection(Section& section, ReportData& reportData, const TaskContext& context);
void writeComparisonSection(Section& section, ReportData& reportData, const TaskContext& context);
void writeModelsSection(Section& section, ReportData& reportData, const TaskContext& context);
void writeImportanceSection(Section& section, ReportData& reportData, const TaskContext& context);
void writeGroupRiskSection(Section& section, ReportData& reportData, const TaskContext& context);
void writeFairnessSection(Section& section, ReportData& reportData, const TaskContext& context);
void writeEmployeeListSection(Section& section, ReportData& reportData, const TaskContext& context);
void writeAnalysesSection(Section& section, ReportData& reportData, const TaskContext& context);
void writeModelCardSection(Section& section, ReportData& reportData, const TaskContext& context);

Message checkHasAnalyses(const study::Study& study);

// For each section that shows scores or risks, as it may be printed alone. Adds nothing unless they are
// optimistic.
void addOptimismWarning(Section& section, const ReportData& reportData);

} // namespace attrition::ui::report
