#include "ui/pages/results/model_detail_tabs.h"

#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/presentation/model_tables.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QStandardItemModel>

namespace attrition::ui::pages {
namespace {

void setUpDetailsTab(QWidget* tab, QLabel* notes, widgets::TableView* table) {
    table->setModel(new QStandardItemModel(table));
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setMinimumSectionSize(80);
    table->horizontalHeader()->setStretchLastSection(true);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    auto* layout = new QVBoxLayout(tab);
    layout->addWidget(notes);
    layout->addWidget(table, 1);
}

QStandardItemModel& populateDetailsTable(widgets::TableView* table, const QStringList& headerLabels,
                                         const std::vector<QStringList>& rows) {
    auto& itemModel = static_cast<QStandardItemModel&>(*table->model());
    itemModel.clear();
    itemModel.setHorizontalHeaderLabels(headerLabels);
    itemModel.setRowCount(static_cast<int>(rows.size()));
    for (int r = 0; r < itemModel.rowCount(); ++r) {
        for (int c = 0; c < rows[r].size(); ++c) {
            itemModel.setItem(r, c, new QStandardItem(rows[r][c]));
        }
    }
    return itemModel;
}

void setRowBold(QStandardItemModel& itemModel, int row, int columnCount, QFont font) {
    font.setWeight(QFont::DemiBold);
    for (int column = 0; column < columnCount; ++column) {
        itemModel.item(row, column)->setFont(font);
    }
}

} // namespace

SettingsTab::SettingsTab(QWidget* parent)
    : QWidget(parent),
      notesLabel_(common::nameWidget(common::makeWrappedLabel({}, common::TextStyle::Muted), "fitNotes")),
      table_(new widgets::TableView("settingsTable", tr("Chosen settings"))) {
    setUpDetailsTab(this, notesLabel_, table_);
    table_->setWordWrap(true);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->verticalHeader()->setMinimumSectionSize(28);
}

void SettingsTab::showModel(const ml::TrainedModel& model) {
    const std::vector<presentation::HyperparameterRow> settings = presentation::makeHyperparameterRows(model);
    std::vector<QStringList> rows;
    rows.reserve(settings.size());
    for (const presentation::HyperparameterRow& setting : settings) {
        rows.push_back({setting.name, setting.value, setting.help});
    }
    QStandardItemModel& itemModel =
        populateDetailsTable(table_, {tr("Setting"), tr("Value"), tr("What it does")}, rows);
    for (int r = 0; r < itemModel.rowCount(); ++r) {
        itemModel.item(r, 2)->setToolTip(common::formatToolTip(settings[r].help));
        setRowBold(itemModel, r, settings[r].isTuned ? 2 : 0, font());
    }
    table_->horizontalHeader()->setSectionResizeMode(2, QHeaderView::Stretch);

    QStringList notes;
    for (const Notice& note : presentation::collectFitNotices(model)) {
        notes << text::renderText(note.text);
    }
    notesLabel_->setText(notes.join(u' '));
    notesLabel_->setVisible(!notes.isEmpty());
}

CandidatesTab::CandidatesTab(QWidget* parent)
    : QWidget(parent), notesLabel_(common::makeWrappedLabel({}, common::TextStyle::Muted)),
      table_(new widgets::TableView("candidatesTable", tr("Candidates tried"))) {
    setUpDetailsTab(this, notesLabel_, table_);
}

void CandidatesTab::showModel(const ml::TrainedModel& model, ml::TuningMetric metric) {
    QStringList headerLabels{presentation::getTuningMetricName(metric), tr("Folds")};
    for (const std::string& name : model.searchedParams) {
        headerLabels << QString::fromStdString(name);
    }
    std::vector<QStringList> rows;
    for (const ml::CandidateResult& candidate : model.candidates) {
        QStringList& row = rows.emplace_back();
        row << text::renderText(Decimal{candidate.score, 4}) << QString::number(candidate.foldCount);
        for (const std::string& name : model.searchedParams) {
            row << QString::fromStdString(ml::formatParamValue(candidate.params.at(name)));
        }
    }
    setRowBold(populateDetailsTable(table_, headerLabels, rows), 0,
               rows.empty() ? 0 : static_cast<int>(headerLabels.size()), font());

    notesLabel_->setText(
        model.candidates.size() > 1
            ? tr("The chosen one comes first. Scores are from cross-validation on the training rows; "
                 "a candidate with fewer folds fell behind and was dropped early.")
            : tr("No other settings were tried for this model."));
}

} // namespace attrition::ui::pages
