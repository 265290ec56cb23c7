#include "ui/pages/columns/columns_page.h"

#include "core/text/case_folding.h"
#include "core/text/render.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "ui/charts/description/scale.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/pages/columns/column_details.h"
#include "ui/pages/columns/column_model.h"
#include "ui/pages/columns/data_cleaning_card.h"
#include "ui/pages/columns/employee_id_card.h"
#include "ui/pages/columns/safeguard_banners.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/job_progress.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSortFilterProxyModel>

#include <algorithm>

namespace attrition::ui::pages {
namespace {

// Removes the notices whose code is in `codes` from `notices` and returns them.
std::vector<Notice> extractNotices(std::vector<Notice>& notices,
                                   std::initializer_list<std::string_view> codes) {
    const auto matching = std::ranges::stable_partition(
        notices, [&](const Notice& notice) { return !std::ranges::contains(codes, notice.code); });
    std::vector<Notice> extracted(matching.begin(), matching.end());
    notices.erase(matching.begin(), matching.end());
    return extracted;
}

} // namespace

ColumnsPage::ColumnsPage(session::Session& session)
    : Page(session, session::Change::Schema | session::Change::Workforce, tr("Columns"),
           tr("The models learn from the ticked columns. Every choice is made for you, and you can change "
              "it.")),
      editor_(new SchemaEditor(session, this)), model_(new ColumnModel(this)),
      filterModel_(new QSortFilterProxyModel(this)),
      columnView_(new widgets::TableView("columnList", tr("Columns"))),
      usedCountLabel_(common::nameWidget(common::makeLineLabel({}, common::TextStyle::Muted), "usedCount")),
      details_(new ColumnDetails(*editor_)),
      errorBanner_(common::nameWidget(new widgets::Banner, "columnsProblem")),
      safeguardBanners_(new SafeguardBanners(*editor_)), dataCleaningCard_(new DataCleaningCard(*editor_)),
      employeeIdCard_(new EmployeeIdCard(*editor_)) {
    auto* progress = new widgets::JobProgress(editor_->getJob(), tr("Checking the columns again…"));
    addSearchField();
    // The list comes first, so that a banner that an edit adds does not move the row under the pointer.
    getBodyLayout()->addWidget(makeColumnList(), 1);
    getBodyLayout()->addWidget(progress);
    getBodyLayout()->addWidget(errorBanner_);
    getBodyLayout()->addWidget(safeguardBanners_);
    getBodyLayout()->addWidget(dataCleaningCard_);
    getBodyLayout()->addWidget(employeeIdCard_);

    connect(model_, &ColumnModel::usageChangeRequested, this, [this](std::size_t column, bool isUsed) {
        editor_->applyEdit([column, isUsed](const data::Table& table, workforce::DatasetSchema schema) {
            return (isUsed ? workforce::includeColumn
                           : workforce::removeFromFeatures)(table, std::move(schema), column);
        });
    });
    connect(editor_, &SchemaEditor::finished, this, [this](const QString& errorText) {
        editError_ = errorText;
        invalidate(session::Change::Schema);
    });
    connect(&editor_->getJob(), &common::Job::runningChanged, this,
            [this] { invalidate(session::Change::Workforce); });
}

void ColumnsPage::addSearchField() {
    auto* searchField = common::nameWidget(new QLineEdit, "columnSearch", tr("Find a column"));
    searchField->setPlaceholderText(tr("Find a column"));
    searchField->setClearButtonEnabled(true);
    searchField->addAction(common::loadIcon("search"), QLineEdit::LeadingPosition);
    searchField->setFixedWidth(200);
    getHeaderActionLayout()->addWidget(usedCountLabel_);
    getHeaderActionLayout()->addWidget(searchField);
    connect(searchField, &QLineEdit::textChanged, this, [this](const QString& text) {
        filterModel_->setFilterFixedString(text::foldCase(text));
        showSelectedColumn();
    });
}

QWidget* ColumnsPage::makeColumnList() {
    filterModel_->setSourceModel(model_);
    filterModel_->setFilterRole(ColumnModel::caseFoldedTextRole);
    filterModel_->setDynamicSortFilter(false);
    columnView_->setModel(filterModel_);
    columnView_->setSelectionMode(QAbstractItemView::SingleSelection);
    columnView_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    columnView_->setMinimumHeight(400);
    QHeaderView* header = columnView_->horizontalHeader();
    header->resizeSection(ColumnModel::Name, 170);
    header->resizeSection(ColumnModel::Samples, 130);
    header->resizeSection(ColumnModel::Treatment, 175);
    header->resizeSection(ColumnModel::Kind, 140);
    header->setStretchLastSection(true);
    connect(columnView_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid()) {
                    details_->showColumn(filterModel_->mapToSource(current).row());
                }
            });

    auto* container = new QWidget;
    auto* rowLayout = new QHBoxLayout(container);
    rowLayout->setContentsMargins({});
    rowLayout->setSpacing(common::spacing::medium);
    rowLayout->addWidget(columnView_, 1);
    rowLayout->addWidget(details_);
    return container;
}

void ColumnsPage::showSelectedColumn() {
    if (!columnView_->currentIndex().isValid()) {
        columnView_->setCurrentIndex(filterModel_->index(0, 0));
    }
    const QModelIndex current = filterModel_->mapToSource(columnView_->currentIndex());
    details_->setEnabled(current.isValid());
    if (current.isValid()) {
        details_->showColumn(current.row());
    }
}

void ColumnsPage::showNotices() {
    if (getStudy().workforce || !getSession().isPreparing()) {
        workforceNotices_ = getStudy().workforce ? getStudy().workforce->notices : std::vector<Notice>();
    }
    std::vector<Notice> notices = getStudy().schema.notices;
    notices.append_range(workforceNotices_);
    dataCleaningCard_->updateControls(
        extractNotices(notices, {"repairs", "unit", "unit-months", "dropped-rows", "rows-left-out"}));
    employeeIdCard_->updateControls(extractNotices(
        notices, {"as-of", "odd-dates", "repeated-ids", "exit-period", "coincidences", "exit-before-hire",
                  "overlapping-spells", "no-exit-date", "no-hire-date", "no-record-date", "disappeared",
                  "other-exits", "no-backtest", "short-horizon"}));
    safeguardBanners_->setNotices(notices);
}

void ColumnsPage::refresh(session::Changes changes) {
    const workforce::DatasetSchema& schema = getStudy().schema;
    if (changes & session::Change::Source) {
        employeeIdCard_->populateColumns();
    }
    model_->setSchema(getStudy().source.table, schema);
    columnView_->setColumnHidden(ColumnModel::Kind, schema.task != workforce::Task::Forecast);
    usedCountLabel_->setText(
        tr("Used: %1 of %2")
            .arg(charts::formatCount(std::ranges::count_if(schema.columns, &workforce::ColumnSchema::isUsed)),
                 charts::formatCount(schema.columns.size())));
    errorBanner_->showMessage(widgets::Severity::Error, editError_.isEmpty()
                                                            ? text::renderText(getSession().getSchemaError())
                                                            : editError_);
    showSelectedColumn();
    showNotices();
}

QString ColumnsPage::getNextDisabledReason() const {
    if (editor_->isBusy()) {
        return tr("Checking the columns again…");
    }
    return getSession().getSchemaError().empty() ? QString() : tr("Mend the problem shown under the list.");
}

} // namespace attrition::ui::pages
