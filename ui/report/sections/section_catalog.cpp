#include "ui/report/sections/section_catalog.h"

namespace attrition::ui::report {
namespace {

Message checkHasRecommendedModel(const study::Study& study) {
    return study.results->recommendedId
               ? Message()
               : Message("Report", "No model does better than chance, so this part would only mislead.");
}

} // namespace

std::span<const SectionSpec> getSectionSpecs() {
    static const std::vector<SectionSpec> specs{
        {"summary", Message("Report", "Summary"), writeSummarySection},
        {"data", Message("Report", "The data"), writeDataSection},
        {"explore", Message("Report", "Who left and who stayed"), writeExplorationSection},
        {"comparison", Message("Report", "The models compared"), writeComparisonSection},
        {"models", Message("Report", "Each model in detail"), writeModelsSection},
        {"drivers", Message("Report", "What goes with leaving"), writeImportanceSection,
         checkHasRecommendedModel},
        {"groups", Message("Report", "Risk by group"), writeGroupRiskSection, checkHasRecommendedModel},
        {"fairness", Message("Report", "Fairness"), writeFairnessSection},
        {"people", Message("Report", "Named people at highest risk"), writeEmployeeListSection,
         checkHasRecommendedModel, true},
        {"further", Message("Report", "Further analyses"), writeAnalysesSection, checkHasAnalyses},
        {"card", Message("Report", "Model card"), writeModelCardSection},
    };
    return specs;
}

std::vector<std::string> getSectionIds(const study::ReportSettings& settings) {
    std::vector<std::string> ids;
    for (const SectionSpec& spec : getSectionSpecs()) {
        const auto found = settings.sectionOverrides.find(spec.id);
        if (found != settings.sectionOverrides.end() ? found->second : !spec.hasPersonalData) {
            ids.push_back(spec.id);
        }
    }
    return ids;
}

void addOptimismWarning(Section& section, const ReportData& reportData) {
    if (const std::optional<Notice> warning = risk::getOptimismWarning(reportData.getWorkforce())) {
        section.addNotices({*warning});
    }
}

} // namespace attrition::ui::report
