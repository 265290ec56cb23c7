#pragma once

#include "ui/pages/results/score_table_model.h"
#include "ui/widgets/table_view.h"

namespace attrition::ui::pages {

// The comparison heat map. Model names stay fixed when extra metrics make it scroll horizontally.
class ScoreTable : public widgets::TableView {
    Q_OBJECT
public:
    explicit ScoreTable(QWidget* parent = nullptr);

    void setScores(std::vector<evaluation::Metric> metrics, std::vector<presentation::ScoreRow> rows,
                   const std::string& selectedModelId);

Q_SIGNALS:
    void modelSelected(const std::string& id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void updateRowHeights();
    void selectCurrentModelRow();

    ScoreTableModel* scoreModel_;
    std::string selectedModelId_;
    bool isUpdatingSelection_ = false;
};

} // namespace attrition::ui::pages
