#include "ui/widgets/table_view.h"

#include "ui/common/labels.h"
#include "ui/widgets/single_line_delegate.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QRegularExpression>

#include <vector>

namespace attrition::ui::widgets {
namespace {

QString escapeSpreadsheetCell(const QVariant& displayValue) {
    static const QRegularExpression signedNumber(QStringLiteral(R"(^[+-]%?\d[\d.,]*%?$)"));
    // Tabs and line breaks are cell delimiters, and a leading quote would open a field that spans later
    // cells.
    QString text = displayValue.toString().simplified();
    if (!text.isEmpty() && QStringLiteral("=+-@\"").contains(text.front()) && !text.contains(signedNumber)) {
        text.prepend(u'\'');
    }
    return text;
}

// Returns the logical indices of the selected, visible sections in visual order.
std::vector<int> getVisibleSections(const QHeaderView& header, const std::vector<bool>& isSelected) {
    std::vector<int> sections;
    for (int position = 0; position < header.count(); ++position) {
        const int section = header.logicalIndex(position);
        if (isSelected[section] && !header.isSectionHidden(section)) {
            sections.push_back(section);
        }
    }
    return sections;
}

} // namespace

TableView::TableView(const QString& objectName, const QString& accessibleName, QWidget* parent)
    : QTableView(parent) {
    common::nameWidget(this, objectName, accessibleName);
    setItemDelegate(new SingleLineDelegate(this));
    setShowGrid(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(28);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setResizeContentsPrecision(50);
}

QString TableView::formatSelectionAsTsv() const {
    return formatCellsAsTsv(selectionModel() != nullptr ? selectionModel()->selection() : QItemSelection());
}

QString TableView::formatTableAsTsv() const {
    return formatCellsAsTsv({});
}

QString TableView::formatCellsAsTsv(const QItemSelection& cells) const {
    if (model() == nullptr) {
        return {};
    }
    std::vector<bool> isRowSelected(model()->rowCount(), cells.isEmpty());
    std::vector<bool> isColumnSelected(model()->columnCount(), cells.isEmpty());
    for (const QItemSelectionRange& range : cells) {
        std::fill_n(isRowSelected.begin() + range.top(), range.height(), true);
        std::fill_n(isColumnSelected.begin() + range.left(), range.width(), true);
    }
    const std::vector<int> visibleColumns = getVisibleSections(*horizontalHeader(), isColumnSelected);
    QString text;
    const auto addLine = [&](const QVariant& rowHeader, const auto& getCell) {
        QStringList line;
        if (!verticalHeader()->isHidden()) {
            line << escapeSpreadsheetCell(rowHeader);
        }
        for (const int column : visibleColumns) {
            line << escapeSpreadsheetCell(getCell(column));
        }
        text += line.join(u'\t') + u'\n';
    };
    addLine({}, [&](int column) { return model()->headerData(column, Qt::Horizontal); });
    for (const int row : getVisibleSections(*verticalHeader(), isRowSelected)) {
        addLine(model()->headerData(row, Qt::Vertical),
                [&](int column) { return model()->index(row, column).data(); });
    }
    return text;
}

void TableView::fitHeightToRows() {
    ensurePolished();
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() + 2 * frameWidth());
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        QGuiApplication::clipboard()->setText(formatSelectionAsTsv());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void TableView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Copy"), this,
                    [this] { QGuiApplication::clipboard()->setText(formatSelectionAsTsv()); });
    menu->addAction(tr("Copy the whole table"), this,
                    [this] { QGuiApplication::clipboard()->setText(formatTableAsTsv()); });
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

} // namespace attrition::ui::widgets
