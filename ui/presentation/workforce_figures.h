#pragma once

// Charts and table text for workforce statistics and model fairness, shared by the pages and the report.

#include "core/analysis/fairness/fairness_audit.h"
#include "core/study/study.h"
#include "ui/charts/description/chart.h"

#include <QCoreApplication>

namespace attrition::ui::presentation {

// The chart functions iterate over every employee, so call them off the GUI thread.
class WorkforceFigures {
    Q_DECLARE_TR_FUNCTIONS(WorkforceFigures)
public:
    struct ColumnCharts {
        charts::Chart headcount;
        charts::Chart attritionRate;
    };
    static charts::Chart makeOutcomeChart(const workforce::Workforce& workforce);
    static ColumnCharts makeColumnCharts(const study::Study& study, std::size_t column);
    // Returns nullopt if there is no numeric or ordinal column.
    static std::optional<charts::Chart> makeCorrelationChart(const workforce::Workforce& workforce,
                                                             const TaskContext& context = {});
    // Plots one curve, or one per group of `column`. Returns nullopt if there is neither tenure nor hire
    // date.
    static std::optional<charts::Chart> makeRetentionChart(const study::Study& study,
                                                           std::optional<std::size_t> column);

    static QString formatFairnessTitle(const analysis::FairnessAudit& audit);
    static QStringList getFairnessHeader();
    static QStringList
    getFairnessHelp(const workforce::Workforce& workforce); // for each column of the header
    // Which figures are today's and which the back-test's. Empty for classification.
    static QString describeFairnessSources(const workforce::Workforce& workforce);
    static std::vector<QStringList> makeFairnessRows(const analysis::FairnessAudit& audit);

private:
    static QString appendPrivacyNote(const QString& description, const analysis::Grouping& grouping);
};

} // namespace attrition::ui::presentation
