#pragma once

#include "ui/charts/paint_chart.h"

#include <QPixmap>
#include <QWidget>

class QLabel;

namespace attrition::ui::charts {

// Shows a chart, with tooltips and a menu that copies or saves it. The menu opens by right click, from the
// button in the corner, or by Enter or the menu key.
class ChartView : public QWidget {
    Q_OBJECT
public:
    explicit ChartView(QWidget* parent = nullptr);
    explicit ChartView(Chart chart, QWidget* parent = nullptr);

    [[nodiscard]] const Chart& getChart() const { return chart_; }
    // Reuses the cached pixmap if only the marker has changed.
    void setChart(Chart chart);

    // If `enabled`, the minimum height follows the chart's natural height. For long charts in a scroll area.
    void setKeepsNaturalHeight(bool enabled);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {220, 170}; }

Q_SIGNALS:
    void chartChanged();

protected:
    [[nodiscard]] const ChartGeometry& getChartGeometry() const { return geometry_; } // as last painted

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRect getMenuButtonRect() const;
    [[nodiscard]] QSize getExportSize() const;
    void openMenu(QPoint position);
    void saveImage(const QString& filter, const QString& suffix, QByteArray (*encode)(const Chart&, QSize));
    void renderCachedPixmap();

    Chart chart_;
    QPixmap cachedPixmap_; // the chart without its marker
    ChartGeometry geometry_;
    bool keepsNaturalHeight_ = false;
};

// Creates a label that tracks the description of the chart in `view`.
QLabel* makeCaptionLabel(ChartView* view);

} // namespace attrition::ui::charts
