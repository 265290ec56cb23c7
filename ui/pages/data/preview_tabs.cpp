#include "ui/pages/data/preview_tabs.h"

#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/pages/data/import_labels.h"
#include "ui/pages/data/preview_model.h"
#include "ui/widgets/table_view.h"

#include <QHeaderView>
#include <QPainter>
#include <QStandardItemModel>

namespace attrition::ui::pages {
namespace {

enum PreviewTab : std::uint8_t { CellsTab, SkippedRowsTab, InvalidCellsTab };
constexpr int maxListedInvalidCells = 1000;

// Paints the column name and, below it in a muted color, the column type.
class TwoLineHeader : public QHeaderView {
public:
    TwoLineHeader() : QHeaderView(Qt::Horizontal) {}

    // QHeaderView would measure the names of two hundred columns, at every layout.
    [[nodiscard]] QSize sizeHint() const override {
        return {0, 2 * fontMetrics().height() + 2 * common::spacing::tight + 4};
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const common::Palette& colors = common::getActivePalette();
        painter->fillRect(rect, colors.surfaceAlt);
        painter->fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), colors.border);
        const QRect textRect = rect.adjusted(common::spacing::tight, common::spacing::tight,
                                             -common::spacing::tight, -common::spacing::tight - 1);
        const QString text = model()->headerData(section, Qt::Horizontal).toString();
        for (const int line : {0, 1}) {
            QFont lineFont = font();
            lineFont.setWeight(line == 0 ? QFont::DemiBold : QFont::Normal);
            painter->setFont(lineFont);
            painter->setPen(line == 0 ? colors.text : colors.mutedText);
            painter->drawText(textRect, line == 0 ? Qt::AlignTop : Qt::AlignBottom,
                              painter->fontMetrics().elidedText(text.section(u'\n', line, line),
                                                                Qt::ElideRight, textRect.width()));
        }
    }
};

widgets::TableView* makeIssueView(QStandardItemModel* model, const QStringList& header,
                                  const QString& objectName, const QString& accessibleName) {
    model->setHorizontalHeaderLabels(header);
    auto* view = new widgets::TableView(objectName, accessibleName);
    view->setModel(model);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setColumnWidth(1, 240);
    view->horizontalHeader()->setStretchLastSection(true);
    return view;
}

QList<QStandardItem*> makeIssueRow(std::uint32_t line, const QString& description, const QString& text) {
    return {new QStandardItem(QString::number(line)), new QStandardItem(description),
            new QStandardItem(text)};
}

} // namespace

PreviewTabs::PreviewTabs()
    : previewModel_(new PreviewModel(this)), skippedRowsModel_(new QStandardItemModel(this)),
      invalidCellsModel_(new QStandardItemModel(this)),
      previewView_(new widgets::TableView("preview", tr("The table"))),
      invalidCellsView_(makeIssueView(invalidCellsModel_,
                                      {tr("Line"), tr("Column"), tr("Cell, counted as blank")},
                                      "problemCells", tr("Problem cells"))) {
    common::nameWidget(this, "previewTabs", tr("Preview"));
    setMinimumHeight(240);
    previewView_->setHorizontalHeader(new TwoLineHeader);
    previewView_->horizontalHeader()->setStretchLastSection(true);
    previewView_->setModel(previewModel_);
    previewView_->setSelectionBehavior(QAbstractItemView::SelectItems);
    previewView_->horizontalHeader()->setDefaultSectionSize(140);
    addTab(previewView_, tr("Table"));
    addTab(makeIssueView(skippedRowsModel_, {tr("Line"), tr("Why it was skipped"), tr("Row")}, "skippedRows",
                         tr("Skipped rows")),
           tr("Skipped rows"));
    addTab(invalidCellsView_, tr("Problem cells"));
    common::setWidgetHelp(invalidCellsView_,
                          tr("Double-click a cell or press Enter to see it in the table."));
    connect(invalidCellsView_, &QAbstractItemView::activated, this, &PreviewTabs::selectInvalidCell);
}

void PreviewTabs::setImportResult(const data::ImportResult& importResult) {
    if (previewModel_->hasSameTable(importResult)) {
        return;
    }
    previewModel_->setImportResult(importResult);
    resizePreviewColumns();
    populateSkippedRows(importResult);
    populateInvalidCells(importResult);
    setCurrentIndex(CellsTab);
    setTabVisible(SkippedRowsTab, skippedRowsModel_->rowCount() > 0);
    setTabVisible(InvalidCellsTab, invalidCellsModel_->rowCount() > 0);
    tabBar()->setVisible(isTabVisible(SkippedRowsTab) || isTabVisible(InvalidCellsTab));
}

void PreviewTabs::setRows(const data::ImportResult& importResult, const RowIndices& rows) {
    previewModel_->setImportResult(importResult, rows);
    resizePreviewColumns();
    setCurrentIndex(CellsTab);
    tabBar()->hide();
}

// Text measurement is slow, so only the longest text in each column's first rows is measured.
void PreviewTabs::resizePreviewColumns() {
    constexpr int maxMeasuredColumns = 40;
    constexpr int maxMeasuredRows = 30;
    constexpr int padding = 32;
    const QFontMetrics metrics = previewView_->fontMetrics();
    for (int column = 0; column < std::min(previewModel_->columnCount({}), maxMeasuredColumns); ++column) {
        QStringList texts =
            previewModel_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().split(u'\n');
        for (int row = 0; row < std::min(previewModel_->rowCount({}), maxMeasuredRows); ++row) {
            texts << previewModel_->index(row, column).data().toString();
        }
        const int width = metrics.horizontalAdvance(*std::ranges::max_element(texts, {}, &QString::size));
        previewView_->setColumnWidth(column, std::min(width * 11 / 10 + padding, 280));
    }
}

void PreviewTabs::populateSkippedRows(const data::ImportResult& importResult) {
    skippedRowsModel_->setRowCount(0);
    for (const data::SkippedRow& row : importResult.skippedRows) {
        skippedRowsModel_->appendRow(makeIssueRow(row.line, getSkipReasonName(row.kind), row.excerpt));
    }
}

void PreviewTabs::populateInvalidCells(const data::ImportResult& importResult) {
    invalidCellsModel_->setRowCount(0);
    std::size_t totalCount = 0;
    for (std::size_t index = 0; index < importResult.columnDiagnostics.size(); ++index) {
        const data::Column& column = importResult.table->columns[index];
        totalCount += importResult.columnDiagnostics[index].invalidCount;
        for (const data::InvalidCell invalidCell : importResult.columnDiagnostics[index].invalidCells) {
            if (invalidCellsModel_->rowCount() < maxListedInvalidCells) {
                const auto row =
                    makeIssueRow(invalidCell.line, column.name, column.getText(invalidCell.row).simplified());
                row.front()->setData(QPoint(static_cast<int>(index), static_cast<int>(invalidCell.row)));
                invalidCellsModel_->appendRow(row);
            }
        }
    }
    const int listedCount = invalidCellsModel_->rowCount();
    setTabText(InvalidCellsTab, std::cmp_less(listedCount, totalCount)
                                    ? tr("Problem cells (%L1 of %L2)").arg(listedCount).arg(totalCount)
                                    : tr("Problem cells (%L1)").arg(totalCount));
}

void PreviewTabs::selectInvalidCell(const QModelIndex& listIndex) {
    const QPoint cellPosition = invalidCellsModel_->item(listIndex.row())->data().toPoint();
    const QModelIndex cellIndex = previewModel_->index(cellPosition.y(), cellPosition.x());
    setCurrentIndex(CellsTab);
    previewView_->setCurrentIndex(cellIndex);
    previewView_->scrollTo(cellIndex, QAbstractItemView::PositionAtCenter);
    previewView_->setFocus();
}

} // namespace attrition::ui::pages
