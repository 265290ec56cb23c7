// The tree is laid out left to right, so that each node is wide enough for its condition text.

#include "ui/charts/plots/canvas.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace attrition::ui::charts {
namespace {

class TreePainter {
    Q_DECLARE_TR_FUNCTIONS(TreePainter)
public:
    TreePainter(const Canvas& canvas, const QRectF& area, const TreeDiagram& tree)
        : canvas_(canvas), area_(area), nodes_(tree.nodes), nodePositions_(nodes_.size()) {
        layoutSubtree(0, 0);
    }

    void paintNode(int index) const {
        const TreeDiagram::Node& node = nodes_[index];
        if (hasChildren(node)) {
            paintEdge(index, node.trueChild, tr("yes"));
            paintEdge(index, node.falseChild, tr("no"));
        }
        const ChartStyle& style = canvas_.style;
        const QRectF box = computeNodeRect(index);
        canvas_.drawBox(box,
                        common::mixColors(style.background, style.getColor(ColorRole::makeLeft()),
                                          0.06 + 0.44 * node.positiveFraction),
                        6);
        QRectF contentRect = box.adjusted(5, 1, -5, -1);
        if (hasChildren(node)) {
            const double conditionHeight = contentRect.height() * 0.58;
            canvas_.drawText(QRectF(contentRect.topLeft(), QSizeF(contentRect.width(), conditionHeight)),
                             node.condition, Qt::AlignCenter, style.text, true);
            contentRect.setTop(contentRect.top() + conditionHeight);
        } else if (node.isTruncated) {
            const QPointF edge(box.right() + 2, box.center().y());
            canvas_.drawLine(edge, edge + QPointF(ellipsisWidth - 2, 0),
                             QPen(style.mutedText, 1.5, Qt::DotLine));
        }
        canvas_.drawText(contentRect, node.detail, Qt::AlignCenter, style.text);
        canvas_.addTooltip(box, {node.condition, node.detail,
                                 node.isTruncated ? tr("The tree goes on from here.") : QString()});
    }

private:
    static constexpr double levelGap = 44;
    static constexpr double ellipsisWidth = 14;

    static bool hasChildren(const TreeDiagram::Node& node) {
        return node.trueChild >= 0 && node.falseChild >= 0;
    }

    // Returns the node's row. Each leaf takes one row, and a parent is centered between its children.
    double layoutSubtree(int index, int depth) {
        const TreeDiagram::Node& node = nodes_[index];
        levelCount_ = std::max(levelCount_, depth + 1);
        double row = leafCount_;
        if (hasChildren(node)) {
            const double trueChildRow = layoutSubtree(node.trueChild, depth + 1);
            row = (trueChildRow + layoutSubtree(node.falseChild, depth + 1)) / 2;
        } else {
            ++leafCount_;
        }
        nodePositions_[index] = QPointF(depth, row);
        return row;
    }

    [[nodiscard]] QRectF computeNodeRect(int index) const {
        const double width =
            std::min((area_.width() - ellipsisWidth - levelGap * (levelCount_ - 1)) / levelCount_, 240.0);
        const double rowHeight = area_.height() / leafCount_;
        const double textHeight = canvas_.getTextHeight();
        const double height = hasChildren(nodes_[index]) ? std::min(2 * rowHeight, 5.5 * textHeight + 4)
                                                         : std::min(rowHeight, 3 * textHeight);
        return {area_.left() + nodePositions_[index].x() * (width + levelGap),
                area_.top() + (nodePositions_[index].y() + 0.5) * rowHeight - height / 2 + 2, width,
                height - 4};
    }

    void paintEdge(int parent, int child, const QString& label) const {
        const QPointF from(computeNodeRect(parent).right(), computeNodeRect(parent).center().y());
        const QPointF to(computeNodeRect(child).left(), computeNodeRect(child).center().y());
        QPainterPath path(from);
        path.lineTo(from.x() + 8, from.y());
        path.lineTo(from.x() + 8, to.y());
        path.lineTo(to);
        canvas_.painter.strokePath(path, QPen(canvas_.style.mutedText, 1));
        canvas_.drawText(
            QRectF(from.x() + 9, to.y() - canvas_.getTextHeight(), levelGap - 10, canvas_.getTextHeight()),
            label, Qt::AlignCenter, canvas_.style.mutedText);
        paintNode(child);
    }

    const Canvas& canvas_;
    QRectF area_;
    const std::vector<TreeDiagram::Node>& nodes_;
    std::vector<QPointF> nodePositions_; // level and row
    int levelCount_ = 1;
    int leafCount_ = 0;
};

} // namespace

void paintPlot(const Canvas& canvas, QRectF area, const TreeDiagram& plot) {
    if (!plot.nodes.empty()) {
        TreePainter(canvas, area, plot).paintNode(0);
    }
}

} // namespace attrition::ui::charts
