#include "ui/pages/results/score_table.h"

#include "ui/charts/chart_style.h"
#include "ui/charts/text_layout.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace attrition::ui::pages {
namespace {

// Paints `text` and, below it in a smaller font, `note` unless it is empty.
void paintTwoLines(QPainter& painter, const QRectF& rect, const QString& text, const QString& note,
                   const QColor& color, const QColor& noteColor, Qt::Alignment alignment, bool isBold) {
    const double top = rect.center().y() - (note.isEmpty() ? 8 : 14);
    painter.setFont(charts::makeDrawingFont(13, isBold));
    painter.setPen(color);
    charts::paintLines(painter, {rect.left(), top, rect.width(), 16},
                       charts::wrapText(text, painter.font(), rect.width(), 1), alignment | Qt::AlignVCenter);
    painter.setFont(charts::makeDrawingFont(10));
    painter.setPen(noteColor);
    charts::paintLines(painter, {rect.left(), top + 15, rect.width(), 13},
                       charts::wrapText(note, painter.font(), rect.width(), 1), alignment | Qt::AlignVCenter);
}

void paintRowBackground(QPainter& painter, const QRect& rect, const ScoreTableModel& scoreModel, int rowIndex,
                        bool isSelected) {
    const common::Palette& colors = common::getActivePalette();
    painter.fillRect(rect, isSelected ? colors.getTint(colors.accent, 0.16) : colors.surface);
    if (rowIndex > 0 && scoreModel.getRow(rowIndex).kind != scoreModel.getRow(rowIndex - 1).kind) {
        painter.fillRect(QRect(rect.topLeft(), QSize(rect.width(), 1)), colors.mutedText);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
}

class ScoreDelegate : public QStyledItemDelegate {
public:
    explicit ScoreDelegate(ScoreTableModel* scoreModel)
        : QStyledItemDelegate(scoreModel), scoreModel_(*scoreModel) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const common::Palette& colors = common::getActivePalette();
        const presentation::ScoreCell& cell = scoreModel_.getRow(index.row()).cells[index.column()];
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const common::ColorPair swatch = cell.relativeScore ? colors.getHeatmapColors(*cell.relativeScore)
                                                            : common::ColorPair{Qt::transparent, colors.text};
        painter->save();
        paintRowBackground(*painter, option.rect, scoreModel_, index.row(), isSelected);
        painter->setBrush(swatch.fill);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QPen(colors.accent, 1.5));
        }
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 2, -1.5, -1), 4, 4);
        paintTwoLines(*painter, option.rect, cell.text, cell.interval, swatch.text,
                      cell.relativeScore ? swatch.text : colors.mutedText, Qt::AlignHCenter, isSelected);
        painter->restore();
    }

private:
    const ScoreTableModel& scoreModel_;
};

class ModelNameHeader : public QHeaderView {
public:
    explicit ModelNameHeader(const ScoreTableModel& scoreModel)
        : QHeaderView(Qt::Vertical), scoreModel_(scoreModel) {
        setSectionsClickable(true);
        setHighlightSections(true);
        setSectionResizeMode(Fixed);
        setMinimumSectionSize(30);
        setStyleSheet("QHeaderView { background: transparent; }");
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int rowIndex) const override {
        const common::Palette& colors = common::getActivePalette();
        const presentation::ScoreRow& row = scoreModel_.getRow(rowIndex);
        const bool isSelected = selectionModel()->isRowSelected(rowIndex);
        const bool isRecommended = row.status == presentation::ScoreRow::Status::Recommended;
        paintRowBackground(*painter, rect, scoreModel_, rowIndex, isSelected);
        painter->setBrush(colors.getModelColor(row.id));
        painter->drawEllipse(QPointF(rect.left() + 12, rect.center().y() + 1), 4.5, 4.5);
        paintTwoLines(*painter, rect.adjusted(24, 0, -4, 0), row.name, row.statusText, colors.text,
                      isRecommended ? colors.accent : colors.mutedText, Qt::AlignLeft, isSelected);
    }

    [[nodiscard]] QSize sectionSizeFromContents(int rowIndex) const override {
        const presentation::ScoreRow& row = scoreModel_.getRow(rowIndex);
        const double maxTextWidth =
            std::max(charts::measureTextWidth(row.name, charts::makeDrawingFont(13, true)),
                     charts::measureTextWidth(row.statusText, charts::makeDrawingFont(10)));
        return {static_cast<int>(maxTextWidth) + 32, minimumSectionSize()};
    }

private:
    const ScoreTableModel& scoreModel_;
};

} // namespace

ScoreTable::ScoreTable(QWidget* parent)
    : widgets::TableView("scoreTable", tr("Comparison of the models"), parent),
      scoreModel_(new ScoreTableModel(this)) {
    setVerticalHeader(new ModelNameHeader(*scoreModel_));
    verticalHeader()->show();
    setModel(scoreModel_);
    setItemDelegate(new ScoreDelegate(scoreModel_));
    setAlternatingRowColors(false);
    setCornerButtonEnabled(false);
    setSelectionMode(SingleSelection);

    QHeaderView* header = horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Stretch);
    header->setMinimumSectionSize(78);
    header->setDefaultAlignment(Qt::AlignCenter | Qt::Alignment(Qt::TextWordWrap));
    header->setFixedHeight(44);
    header->setStyleSheet("QHeaderView { font-size: 11px; } QHeaderView::section { padding: 0 2px; }");
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::DescendingOrder);
    setSortingEnabled(true);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &ScoreTable::selectCurrentModelRow);

    auto* sortAction = new QAction(tr("Sort by this measure"), this);
    sortAction->setShortcut(Qt::Key_S);
    sortAction->setShortcutContext(Qt::WidgetShortcut);
    addAction(sortAction);
    connect(sortAction, &QAction::triggered, this, [this, header] {
        const int column = currentIndex().column();
        const bool isSortedDescending =
            header->sortIndicatorSection() == column && header->sortIndicatorOrder() == Qt::DescendingOrder;
        header->setSortIndicator(column, isSortedDescending ? Qt::AscendingOrder : Qt::DescendingOrder);
    });

    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (!isUpdatingSelection_ && current.isValid() &&
                    !scoreModel_->getRow(current.row()).id.empty()) {
                    Q_EMIT modelSelected(scoreModel_->getRow(current.row()).id);
                }
            });
}

void ScoreTable::setScores(std::vector<evaluation::Metric> metrics, std::vector<presentation::ScoreRow> rows,
                           const std::string& selectedModelId) {
    selectedModelId_ = selectedModelId;
    scoreModel_->setScores(std::move(metrics), std::move(rows));
    updateRowHeights();
    selectCurrentModelRow();
}

void ScoreTable::resizeEvent(QResizeEvent* event) {
    widgets::TableView::resizeEvent(event);
    updateRowHeights();
}

void ScoreTable::updateRowHeights() {
    const int rowHeight = viewport()->height() / std::max(scoreModel_->rowCount(), 1);
    verticalHeader()->setDefaultSectionSize(
        std::clamp(rowHeight, verticalHeader()->minimumSectionSize(), 46));
}

void ScoreTable::selectCurrentModelRow() {
    const QScopedValueRollback guard(isUpdatingSelection_, true);
    for (int rowIndex = 0; rowIndex < scoreModel_->rowCount(); ++rowIndex) {
        if (scoreModel_->getRow(rowIndex).id == selectedModelId_) {
            setCurrentIndex(scoreModel_->index(rowIndex, std::max(currentIndex().column(), 0)));
        }
    }
    verticalHeader()->viewport()->update();
}

} // namespace attrition::ui::pages
