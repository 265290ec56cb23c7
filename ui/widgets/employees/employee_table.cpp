#include "ui/widgets/employees/employee_table.h"

#include "core/data/export/exporter.h"
#include "core/risk/scoring/risk_export.h"
#include "core/text/render.h"
#include "core/workforce/column_profiling/personal_identifiers.h"
#include "ui/charts/description/scale.h"
#include "ui/common/dialogs.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/presentation/model_figures.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/job_progress.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QHideEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace attrition::ui::widgets {

EmployeeTable::EmployeeTable(QWidget* parent)
    : QWidget(parent), model_(new EmployeeTableModel(this)),
      view_(new TableView("peopleTable", tr("People by risk"))),
      searchEdit_(common::nameWidget(new QLineEdit, "peopleSearch", tr("Search"))),
      filterBox_(common::nameWidget(new QComboBox, "peopleFilter", tr("Whom to show"))),
      columnMenu_(common::nameWidget(new QMenu(this), "extraColumnsMenu")),
      openButton_(common::makePushButton(tr("Open in Predict"), "openPerson")),
      exactValuesBox_(common::nameWidget(new QCheckBox(tr("Export exact values")), "exportExactValues")),
      exportButton_(common::makePushButton(tr("Export…"), "exportPeople")),
      countLabel_(common::nameWidget(common::makeLineLabel({}, common::TextStyle::Muted), "peopleCount")),
      banner_(common::nameWidget(new Banner, "peopleBanner")) {
    view_->setModel(model_);
    view_->setTextElideMode(Qt::ElideMiddle); // a reason ends in "raises it" or "lowers it"
    view_->setIconSize({10, 10});
    view_->horizontalHeader()->setSortIndicatorShown(true);
    view_->horizontalHeader()->setMinimumSectionSize(64);
    view_->setMinimumHeight(200);

    auto* reasonsProgress = new JobProgress(reasonsJob_, tr("Working out reasons, from the top…"));
    auto* statusLayout = new QHBoxLayout;
    statusLayout->setSpacing(common::spacing::page);
    statusLayout->addWidget(countLabel_, 1);
    statusLayout->addWidget(reasonsProgress, 1);
    statusLayout->addWidget(new JobProgress(exportJob_, tr("Exporting…")), 1);
    statusLayout->addWidget(exactValuesBox_);
    statusLayout->addStrut(24); // keeps the table's height constant when a progress bar appears

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, common::spacing::medium, 0, 0);
    layout->setSpacing(common::spacing::small);
    layout->addLayout(buildToolbar());
    layout->addWidget(banner_);
    layout->addWidget(view_, 1);
    layout->addLayout(statusLayout);

    const auto openEmployee = [this](const QModelIndex& index) {
        if (!model_->getEmployees().empty()) {
            Q_EMIT employeeOpened(model_->getEmployees()[std::max(index.row(), 0)]);
        }
    };
    connect(view_, &TableView::activated, this, openEmployee);
    connect(openButton_, &QPushButton::clicked, this,
            [this, openEmployee] { openEmployee(view_->currentIndex()); });
    connect(view_->horizontalHeader(), &QHeaderView::sectionClicked, this, &EmployeeTable::sortByColumn);
    connect(reasonsProgress, &JobProgress::cancelled, this, [this] {
        exportPath_.clear();
        banner_->showMessage(Severity::Info, tr("Some reasons have not been worked out."));
        banner_->addButton(tr("Carry on"), "resumeReasons", [this] {
            banner_->clear();
            computePendingReasons();
        });
    });
    for (common::Job* job : {&queryJob_, &reasonsJob_, &exportJob_}) {
        connect(job, &common::Job::failed, this, [this](const Message& reason) {
            exportPath_.clear();
            banner_->showMessage(Severity::Error, text::renderText(reason));
        });
    }
    setRiskList(nullptr);
}

QLayout* EmployeeTable::buildToolbar() {
    searchEdit_->setPlaceholderText(tr("Search the ID and added columns"));
    searchEdit_->setClearButtonEnabled(true);
    searchEdit_->addAction(common::loadIcon("search"), QLineEdit::LeadingPosition);
    filterBox_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QPushButton* columnsButton = common::makePushButton(tr("Add columns"), "extraColumns");
    columnsButton->setMenu(columnMenu_);
    common::setWidgetHelp(
        columnsButton,
        tr("Shows other columns of the file beside the risks, such as the name. It changes no risk."));
    common::setWidgetHelp(exactValuesBox_,
                          tr("Exported reasons then quote each person’s values, such as pay and survey "
                             "answers. Otherwise they name only the factor and its direction."));
    common::setWidgetHelp(exportButton_,
                          tr("Saves the rows and columns that are shown, as a workbook or a CSV file."));

    connect(searchEdit_, &QLineEdit::textChanged, this, &EmployeeTable::runQuery);
    connect(filterBox_, &QComboBox::currentIndexChanged, this, &EmployeeTable::runQuery);
    connect(exportButton_, &QPushButton::clicked, this, &EmployeeTable::promptForExport);

    auto* toolbar = new QHBoxLayout;
    toolbar->addWidget(searchEdit_, 3);
    toolbar->addWidget(filterBox_);
    toolbar->addWidget(columnsButton);
    toolbar->addStretch(1);
    toolbar->addWidget(openButton_);
    toolbar->addWidget(exportButton_);
    return toolbar;
}

void EmployeeTable::setRiskList(std::shared_ptr<const risk::RiskList> riskList) {
    queryJob_.cancel();
    reasonsJob_.cancel();
    const bool hadPendingExport = !std::exchange(exportPath_, {}).isEmpty();
    banner_->showMessage(Severity::Warning, hadPendingExport
                                                ? tr("The list changed, so the export was not written.")
                                                : QString());
    if (!riskList || !model_->getRiskList() ||
        riskList->source.table != model_->getRiskList()->source.table) {
        query_.sortKey = risk::EmployeeQuery::SortKey::Risk;
        query_.descending = true;
    }
    model_->setRiskList(std::move(riskList));
    columnsFitted_ = false;
    countLabel_->clear();
    openButton_->setEnabled(false);
    exportButton_->setEnabled(false);
    populateFilterBox();
    populateColumnMenu();
    runQuery();
}

void EmployeeTable::setCutoff(study::Cutoff cutoff) {
    if (std::exchange(cutoff_, cutoff) != cutoff) {
        populateFilterBox();
        runQuery();
    }
}

void EmployeeTable::populateFilterBox() {
    using Filter = risk::EmployeeQuery::Filter;
    if (model_->getRiskList()) {
        query_.cutoff = model_->getRiskList()->resolveCutoff(cutoff_);
    }
    const QSignalBlocker blocker(filterBox_);
    const int selectedIndex = std::max(filterBox_->currentIndex(), 0);
    filterBox_->clear();
    const auto addFilterItem = [this](Filter filter, const QString& pattern) {
        const std::size_t employees =
            model_->getRiskList() ? risk::countEmployees(*model_->getRiskList(), filter, query_.cutoff) : 0;
        filterBox_->addItem(pattern.arg(charts::formatCount(employees)), static_cast<int>(filter));
    };
    addFilterItem(Filter::All, tr("Everyone (%1)"));
    addFilterItem(Filter::High, tr("High risk (%1)"));
    addFilterItem(Filter::Raised, tr("Raised risk (%1)"));
    addFilterItem(Filter::Low, tr("Low risk (%1)"));
    addFilterItem(Filter::Flagged, tr("Flagged (%1)"));
    addFilterItem(Filter::WithNotes, tr("With notes (%1)"));
    if (const auto& riskList = model_->getRiskList();
        riskList && riskList->activeRows.size() < riskList->size()) {
        addFilterItem(Filter::Inactive, tr("Former employees and older rows (%1)"));
    }
    filterBox_->setCurrentIndex(selectedIndex < filterBox_->count() ? selectedIndex : 0);
    common::setWidgetHelp(filterBox_,
                          tr("Flagged means a risk of at least %1, the cut-off that is set under Results.")
                              .arg(presentation::formatCutoff(query_.cutoff)));
}

void EmployeeTable::populateColumnMenu() {
    columnMenu_->clear();
    const risk::RiskList* riskList = model_->getRiskList().get();
    for (std::size_t index = 0; riskList != nullptr && index < riskList->getTable().columns.size(); ++index) {
        if (index != riskList->idColumn &&
            !workforce::isPersonalIdentifier(riskList->getTable().columns[index])) {
            const QString name = riskList->getTable().columns[index].name;
            QAction* action = columnMenu_->addAction(common::escapeMnemonics(name));
            action->setCheckable(true);
            action->setChecked(extraColumnNames_.contains(name));
            action->setData(name);
            connect(action, &QAction::toggled, this, [this, name](bool isChecked) {
                QStringList names = extraColumnNames_;
                names.removeAll(name);
                if (isChecked) {
                    names << name;
                }
                Q_EMIT extraColumnsEdited(names);
            });
        }
    }
}

void EmployeeTable::setExtraColumns(const QStringList& names) {
    if (std::exchange(extraColumnNames_, names) == names) {
        return;
    }
    for (QAction* action : columnMenu_->actions()) {
        const QSignalBlocker blocker(action);
        action->setChecked(names.contains(action->data().toString()));
    }
    if (query_.sortKey == risk::EmployeeQuery::SortKey::Column &&
        !names.contains(model_->getRiskList()->getTable().columns[query_.sortColumn].name)) {
        query_.sortKey = risk::EmployeeQuery::SortKey::Risk;
        query_.descending = true;
    }
    columnsFitted_ = false;
    runQuery();
}

void EmployeeTable::sortByColumn(int column) {
    using Order = risk::EmployeeQuery::SortKey;
    const EmployeeTableModel::Field field = model_->getField(column);
    const Order order = field == EmployeeTableModel::Field::Id      ? Order::Id
                        : field == EmployeeTableModel::Field::Extra ? Order::Column
                                                                    : Order::Risk;
    const std::size_t orderColumn = order == Order::Column ? model_->getExtraColumns()[column - 1] : 0;
    const bool isSameSortKey =
        order == query_.sortKey && (order != Order::Column || orderColumn == query_.sortColumn);
    if (field != EmployeeTableModel::Field::Reason && field != EmployeeTableModel::Field::Notes) {
        query_.descending = isSameSortKey ? !query_.descending : order == Order::Risk;
        query_.sortKey = order;
        query_.sortColumn = orderColumn;
    }
    runQuery();
}

void EmployeeTable::runQuery() {
    if (!model_->getRiskList()) {
        return;
    }
    if (!exportPath_.isEmpty()) {
        exportPath_.clear();
        banner_->showMessage(Severity::Warning, tr("The list changed, so the export was not written."));
    }
    query_.searchText = searchEdit_->text();
    query_.filter = static_cast<risk::EmployeeQuery::Filter>(filterBox_->currentData().toInt());
    query_.searchColumns =
        study::ViewSettings{extraColumnNames_}.findListColumns(model_->getRiskList()->getTable());
    queryJob_.start(
        [riskList = model_->getRiskList(), query = query_](const TaskContext& context) {
            return risk::queryEmployees(*riskList, query, context);
        },
        [this](RowIndices employees) { showRows(std::move(employees)); });
}

void EmployeeTable::showRows(RowIndices employees) {
    const risk::RiskList& riskList = *model_->getRiskList();
    openButton_->setEnabled(!employees.empty());
    exportButton_->setEnabled(!employees.empty());
    const bool showsInactiveRows = query_.filter == risk::EmployeeQuery::Filter::Inactive;
    const std::size_t totalCount =
        showsInactiveRows ? riskList.size() - riskList.activeRows.size() : riskList.activeRows.size();
    countLabel_->setText(
        employees.size() == totalCount && !showsInactiveRows
            ? tr("High risk: %1 · Raised: %2 · Low: %3")
                  .arg(charts::formatCount(riskList.countEmployeesInBand(risk::RiskBand::High)),
                       charts::formatCount(riskList.countEmployeesInBand(risk::RiskBand::Raised)),
                       charts::formatCount(riskList.countEmployeesInBand(risk::RiskBand::Low)))
            : tr("Showing %1 of %2")
                  .arg(charts::formatCount(employees.size()), charts::formatCount(totalCount)));
    model_->setRows(std::move(employees), query_.searchColumns);
    view_->scrollToTop();
    fitColumns();
    computePendingReasons();
}

void EmployeeTable::fitColumns() {
    QHeaderView& header = *view_->horizontalHeader();
    const auto extraColumnIndex =
        std::ranges::find(query_.searchColumns, query_.sortColumn) - query_.searchColumns.begin();
    header.setSortIndicator(query_.sortKey == risk::EmployeeQuery::SortKey::Risk ? model_->getRiskColumn()
                            : query_.sortKey == risk::EmployeeQuery::SortKey::Id
                                ? 0
                                : 1 + static_cast<int>(extraColumnIndex),
                            query_.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    if (std::exchange(columnsFitted_, true)) {
        return;
    }
    // With more than two extra columns, reason columns have a fixed width and the table scrolls horizontally.
    constexpr int maxColumnWidth = 240;
    const bool hasManyColumns = query_.searchColumns.size() > 2;
    for (int column = 0; column < model_->columnCount(); ++column) {
        const bool isLongText = model_->getField(column) >= EmployeeTableModel::Field::Reason;
        // Notes are rare, so only the reason columns stretch.
        const bool isReasonColumn = model_->getField(column) == EmployeeTableModel::Field::Reason;
        header.setSectionResizeMode(column, isReasonColumn && !hasManyColumns ? QHeaderView::Stretch
                                                                              : QHeaderView::Interactive);
        view_->resizeColumnToContents(column);
        header.resizeSection(
            column, isLongText
                        ? (isReasonColumn ? maxColumnWidth : maxColumnWidth / 2)
                        : std::min(header.sectionSize(column) + common::spacing::small, maxColumnWidth));
    }
}

void EmployeeTable::computePendingReasons() {
    RowIndices unexplained = model_->getUnexplainedEmployees();
    if (unexplained.empty() || (!isVisible() && exportPath_.isEmpty())) {
        reasonsJob_.cancel();
        return;
    }
    reasonsJob_.start(
        [this, riskList = model_->getRiskList(),
         unexplained = std::move(unexplained)](const TaskContext& context, const common::Job::Post& post) {
            const auto postBatch = [&](RowSpan batch, std::vector<risk::TopReasons> reasons) {
                post([this, employees = RowIndices(batch.begin(), batch.end()),
                      reasons = std::move(reasons)] { model_->addReasons(employees, reasons); });
            };
            risk::computeReasonsInBatches(*riskList->explainer, riskList->scoringData, unexplained, postBatch,
                                          context);
        },
        [this] { writeExport(); });
}

void EmployeeTable::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (!reasonsJob_.isRunning()) {
        computePendingReasons();
    }
}

void EmployeeTable::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    if (exportPath_.isEmpty() && !event->spontaneous()) {
        reasonsJob_.cancel();
    }
}

void EmployeeTable::promptForExport() {
    const data::ImportResult source = model_->getRiskList()->source;
    const QString name = tr("%1 risks").arg(QFileInfo(source.fileName).completeBaseName());
    const auto checkReplaceable = [&](const QString& path) { risk::checkRiskListPath(path, source); };
    QString path;
    try {
        path = common::getDialogs().getSavePath(this, tr("Export the risks"), name + QStringLiteral(".xlsx"),
                                                tr("Excel workbook (*.xlsx);;CSV (*.csv)"),
                                                tr("The file will hold personal data about employees."),
                                                checkReplaceable);
        if (path.isEmpty() || !model_->getRiskList()) {
            return;
        }
        data::checkExportPath(path); // the dialog has checked the content of an existing file
    } catch (const UserError& error) {
        banner_->showMessage(Severity::Error, text::renderText(error.message()));
        return;
    }
    exportPath_ = path;
    if (model_->getUnexplainedEmployees().empty()) {
        writeExport();
        return;
    }
    banner_->showMessage(Severity::Info,
                         tr("The file will be written as soon as everyone's reasons are worked out."));
    banner_->addButton(tr("Write it now, with the reasons so far"), "exportNow", [this] { writeExport(); });
    if (!reasonsJob_.isRunning()) {
        computePendingReasons();
    }
}

void EmployeeTable::writeExport() {
    const QString path = std::exchange(exportPath_, {});
    if (path.isEmpty()) {
        return;
    }
    banner_->clear();
    const QString pattern = model_->getEmployees().size() == model_->getRiskList()->size()
                                ? tr("Exported to %1.")
                                : tr("Exported to %1: only the rows that match the search and the filter.");
    exportJob_.start(
        [path, riskList = model_->getRiskList(), employees = model_->getEmployees(),
         reasons = model_->getReasons(), columns = model_->getExtraColumns(),
         disclosure = exactValuesBox_->isChecked()
                          ? risk::ValueDisclosure::Exact
                          : risk::ValueDisclosure::Withheld](const TaskContext& context) {
            risk::exportRisks(path, *riskList, employees, reasons, columns, disclosure, context);
        },
        [this, successText = pattern.arg(QFileInfo(path).fileName())] {
            banner_->showMessage(Severity::Success, successText);
        });
}

} // namespace attrition::ui::widgets
