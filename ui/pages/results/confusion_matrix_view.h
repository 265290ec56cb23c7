#pragma once

#include "core/evaluation/test_cases.h"
#include "ui/charts/chart_view.h"

namespace attrition::ui::pages {

// A confusion matrix whose cells are activated by a click, or by the arrow keys and Enter.
class ConfusionMatrixView : public charts::ChartView {
    Q_OBJECT
public:
    ConfusionMatrixView();

    // Empty until the view has been painted.
    [[nodiscard]] QRectF getCellRect(evaluation::ConfusionCell cell) const;
    void setSelectedCell(std::optional<evaluation::ConfusionCell> cell); // the one whose employees are listed

Q_SIGNALS:
    void cellActivated(attrition::evaluation::ConfusionCell cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] std::optional<evaluation::ConfusionCell> findCellAt(QPointF position) const;

    evaluation::ConfusionCell focusedCell_ = evaluation::ConfusionCell::TruePositive;
    std::optional<evaluation::ConfusionCell> selectedCell_;
};

} // namespace attrition::ui::pages
