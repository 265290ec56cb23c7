#pragma once

// The optional analyses as sentences, charts and tables, shared by the window, the report and the command
// line.

#include "core/base/message.h"
#include "core/study/analysis_results.h"
#include "ui/charts/description/chart.h"

#include <QCoreApplication>

namespace attrition::ui::presentation {

struct Finding {
    QString title;
    QString interpretation;
    std::vector<Notice> notices;
    std::optional<charts::Chart> chart;
    QStringList header; // the first table column is text, the others are numeric
    QStringList columnHelp;
    std::vector<QStringList> rows;
    std::optional<std::size_t> emphasizedRow;
};

class Findings {
    Q_DECLARE_TR_FUNCTIONS(Findings)
public:
    static Finding makeFinding(const evaluation::ValidationResult& validation);
    static Finding makeFinding(const analysis::FeatureSelectionResult& analysis);
    static Finding makeFinding(const analysis::LearningCurveResult& analysis);
    static Finding makeFinding(const analysis::Segmentation& analysis);
};

} // namespace attrition::ui::presentation
