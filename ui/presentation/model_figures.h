#pragma once

// Charts of model performance on the test rows.

#include "core/analysis/tree_rules/tree_rules.h"
#include "core/evaluation/model_evaluation.h"
#include "core/evaluation/performance_curve.h"
#include "ui/charts/description/chart.h"

#include <QCoreApplication>

namespace attrition::ui::presentation {

using evaluation::CurveKind;

class ModelFigures {
    Q_DECLARE_TR_FUNCTIONS(ModelFigures)
public:
    static constexpr int maxTreeDepth = 3;

    // In a forecast, adds to the title of a chart of test rows that it shows the back-test, and whether it is
    // optimistic.
    static charts::Chart labelTestChart(charts::Chart chart, const workforce::Workforce& workforce);

    static charts::Chart makeConfusionChart(const workforce::Workforce& workforce,
                                            const ml::ConfusionMatrix& counts);

    static charts::Chart makeCurveChart(CurveKind kind, const evaluation::ModelEvaluation& model,
                                        study::Cutoff cutoff);
    // Plots every model's curve, and marks `cutoff` on that of `emphasizedModel`.
    static charts::Chart makeComparisonChart(CurveKind kind, const evaluation::ModelComparison& comparison,
                                             const evaluation::ModelEvaluation& emphasizedModel,
                                             study::Cutoff cutoff);
    static charts::PointMarker makeCutoffMarker(CurveKind kind, const evaluation::ModelEvaluation& model,
                                                study::Cutoff cutoff);

    static charts::Chart makeCalibrationChart(const evaluation::ModelEvaluation& model);
    static charts::Chart makeTreeChart(const std::vector<analysis::RuleNode>& rules);

private:
    static charts::Chart assembleCurveChart(CurveKind kind, std::vector<charts::Series> series,
                                            const evaluation::ModelEvaluation& markedModel,
                                            study::Cutoff cutoff);
};

// Returns the rules of the first single-tree model, or an empty vector if there is none.
std::vector<analysis::RuleNode> findSingleTreeRules(const study::Study& study);

QString formatCutoff(double cutoff); // 50%, or 37.4%

// The models in the order of the comparison table, the blend last.
std::vector<const evaluation::ModelEvaluation*>
listTrainedModels(const evaluation::ModelComparison& comparison);

} // namespace attrition::ui::presentation
