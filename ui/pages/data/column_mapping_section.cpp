#include "ui/pages/data/column_mapping_section.h"

#include "ui/common/labels.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QStandardItemModel>

namespace attrition::ui::pages {
namespace {

using workforce::ColumnMapping;

bool hasNoTarget(const ColumnMapping& mapping) {
    return mapping.targetColumn.isEmpty();
}

bool hasSameName(const ColumnMapping& mapping) {
    return mapping.column == mapping.targetColumn;
}

} // namespace

ColumnMappingSection::ColumnMappingSection(std::span<const workforce::Source> sources, std::size_t index)
    : CollapsibleSection({}, "columnMapping-" + sources[index].getName()),
      mappings_(sources[index].report.mappings) {
    for (const workforce::Source& other : sources) {
        if (&other != &sources[index] && other.report.targetColumn == sources[index].report.targetColumn) {
            for (const ColumnMapping& mapping : other.report.mappings | std::views::filter(hasNoTarget)) {
                targetNames_ << mapping.column;
            }
        }
    }
    targetNames_.removeDuplicates();
    std::ranges::stable_sort(mappings_, {}, [](const ColumnMapping& mapping) {
        return std::pair(hasSameName(mapping), hasNoTarget(mapping));
    });
    const auto sameNameCount = std::ranges::count_if(mappings_, hasSameName);
    const auto ownCount = std::ranges::count_if(mappings_, hasNoTarget);
    setTitle(tr("Columns: %L1 matched by name, %L2 under another name, %L3 only in this table")
                 .arg(sameNameCount)
                 .arg(std::ssize(mappings_) - sameNameCount - ownCount)
                 .arg(ownCount));
    connect(this, &CollapsibleSection::toggled, this, &ColumnMappingSection::buildEditor,
            Qt::SingleShotConnection);
}

bool ColumnMappingSection::isApplicable(const workforce::Source& source) {
    return !std::ranges::all_of(source.report.mappings, hasNoTarget) ||
           (!source.report.mappings.empty() && !source.settings.mappings.empty());
}

void ColumnMappingSection::buildEditor() {
    const QString ownColumnText = tr("(a column of its own)");
    auto* view = new widgets::TableView("columnMappings", tr("Columns of this table"));
    auto* model = new QStandardItemModel(view);
    model->setHorizontalHeaderLabels({tr("In this table"), tr("In the combined table")});
    for (const ColumnMapping& mapping : mappings_) {
        model->appendRow({new QStandardItem(mapping.column),
                          new QStandardItem(hasNoTarget(mapping) ? ownColumnText : mapping.targetColumn)});
    }
    view->setModel(model);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    view->setFixedHeight(176);

    QLabel* columnLabel = common::makeWrappedLabel();
    auto* targetComboBox = common::nameWidget(new QComboBox, "mappingTarget", tr("In the combined table"));
    targetComboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    targetComboBox->addItem(ownColumnText);
    targetComboBox->addItems(targetNames_);
    auto* editorLayout = new QVBoxLayout;
    editorLayout->addWidget(columnLabel);
    editorLayout->addWidget(targetComboBox);
    editorLayout->addStretch();
    auto* rowLayout = new QHBoxLayout;
    rowLayout->addWidget(view, 2);
    rowLayout->addLayout(editorLayout, 1);
    getBodyLayout()->addLayout(rowLayout);

    connect(view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this, columnLabel, targetComboBox](const QModelIndex& current) {
                const ColumnMapping& mapping = mappings_.at(static_cast<std::size_t>(current.row()));
                columnLabel->setText(tr("“%1” is the same as:").arg(mapping.column));
                targetComboBox->setCurrentIndex(static_cast<int>(targetNames_.indexOf(mapping.targetColumn)) +
                                                1);
            });
    connect(targetComboBox, &QComboBox::activated, this, [this, view](int item) {
        const ColumnMapping& current = mappings_.at(static_cast<std::size_t>(view->currentIndex().row()));
        if (const ColumnMapping edited{current.column, targetNames_.value(item - 1)}; edited != current) {
            Q_EMIT mappingChanged(edited);
        }
    });
    view->setCurrentIndex(model->index(0, 0));
}

} // namespace attrition::ui::pages
