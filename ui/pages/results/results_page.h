#pragma once

#include "core/evaluation/model_evaluation.h"
#include "ui/pages/page.h"
#include "ui/presentation/model_figures.h"

#include <map>

class QTabWidget;

namespace attrition::ui::charts {
class ChartView;
} // namespace attrition::ui::charts

namespace attrition::ui::pages {

class CandidatesTab;
class ConfusionMatrixView;
class CutoffCard;
class ModelPicker;
class ScoreTable;
class SettingsTab;
class TestCaseTab;
class ValidationTab;

// The recommendation, the model comparison and per-model details, all updated with the cutoff.
class ResultsPage : public Page {
    Q_OBJECT
public:
    explicit ResultsPage(session::Session& session);

protected:
    void refresh(session::Changes changes) override;

private:
    // Values derived from one TrainingResult that are expensive to compute.
    struct EvaluationCache {
        std::shared_ptr<const study::TrainingResult> results;
        evaluation::ModelComparison comparison;
        std::vector<analysis::RuleNode> treeNodes;
    };

    QWidget* makeVerdictCard();
    QWidget* makeScoresTab();
    QWidget* makeTabsCard();
    QWidget* makeSideChartsCard();
    QWidget* makeChartTab(charts::ChartView*& view, const QString& objectName);

    void startEvaluation();
    void showResults();
    void showSelectedModel();
    void updateCutoffViews();
    void showTestChart(charts::ChartView* view, charts::Chart chart) const;
    void updateMatrixSelection();
    void updateVerdict();
    void showVerdict(const evaluation::Verdict& verdict);
    void showWarnings(std::vector<Notice> warnings);
    [[nodiscard]] const evaluation::ModelEvaluation& getSelectedEvaluation() const;

    std::shared_ptr<const EvaluationCache> cache_;
    study::ModelPtr verdictModel_; // of a forecast's sentences
    std::vector<Notice> warnings_;
    std::map<std::string, QAction*> extraMetricActions_; // by metric key

    QWidget* content_;
    ModelPicker* modelSelector_;
    QLabel* headlineLabel_ = nullptr;
    QLabel* detailLabel_ = nullptr;
    QLabel* remarksLabel_ = nullptr;
    QLabel* riskDefinitionLabel_ = nullptr;
    QVBoxLayout* bannerLayout_;
    CutoffCard* cutoffCard_;
    QTabWidget* tabs_ = nullptr;
    ScoreTable* scoreTable_ = nullptr;
    QLabel* scoreLegendLabel_ = nullptr;
    std::map<presentation::CurveKind, charts::ChartView*> curveViews_;
    charts::ChartView* calibrationView_ = nullptr;
    charts::ChartView* treeView_ = nullptr;
    SettingsTab* settingsTab_ = nullptr;
    ValidationTab* validationTab_ = nullptr;
    CandidatesTab* candidatesTab_ = nullptr;
    TestCaseTab* testCaseTab_ = nullptr;
    ConfusionMatrixView* confusionMatrixView_ = nullptr;
    charts::ChartView* rocView_ = nullptr;
    common::Job evaluationJob_{this};
    common::Job verdictJob_{this};
};

} // namespace attrition::ui::pages
