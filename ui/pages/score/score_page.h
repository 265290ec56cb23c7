#pragma once

#include "core/risk/scoring/file_scoring.h"
#include "ui/pages/risk_page.h"

class QComboBox;
class QDateEdit;
class QPushButton;

namespace attrition::ui::widgets {
class RiskBrowser;
} // namespace attrition::ui::widgets

namespace attrition::ui::pages {

// Scores a new file with the open study's models. The study stores the file, and the page recomputes its
// risks.
class ScorePage : public RiskPage {
    Q_OBJECT
public:
    explicit ScorePage(session::Session& session);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    using InputPtr = std::shared_ptr<const study::ScoringInput>;

    [[nodiscard]] QWidget* makeEmptyState() const;
    QWidget* makeFileBar();
    void showModel(const study::ModelPtr& model) override;
    void showDecisionSettings(const study::DecisionSettings& decisions) override;
    void showScoringInput() override;
    void showStoredInput();
    void chooseFile();
    void startImport(const QStringList& paths, const data::ImportOptions& options);
    void scoreNewInput(study::ScoringInput input, const QString& mergeKey = {});
    void startScoring(const InputPtr& input, std::function<void()> onSuccess);
    void offerConversion(const study::ScoringInput& input, const std::vector<study::ColumnScale>& scales);
    void offerNextSheet(const data::ImportResult& file);
    void showInput(const InputPtr& input);
    void showScoredFile(const risk::ScoredFile& scoredFile);
    void showMonitoringResults(const risk::ScoredFile& scoredFile);
    void showScoringError(const QString& fileName, const common::JobFailure& failure);
    void showSheets();

    QWidget* emptyState_;
    QWidget* fileBar_;
    QLabel* fileSummaryLabel_;
    QComboBox* sheetComboBox_;
    QDateEdit* asOfDateEdit_;
    QLabel* asOfLabel_;
    widgets::Banner* errorBanner_;
    widgets::Banner* monitoringBanner_;
    widgets::RiskBrowser* browser_;
    QVBoxLayout* monitoringLayout_;

    InputPtr displayedInput_;
    common::Job readJob_{this};
    common::Job scoreJob_{this};
};

} // namespace attrition::ui::pages
