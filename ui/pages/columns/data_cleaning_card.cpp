#include "ui/pages/columns/data_cleaning_card.h"

#include "core/text/render.h"
#include "ui/charts/description/scale.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/table_view.h"

#include <QAbstractTableModel>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>

namespace attrition::ui::pages {

class RepairTableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setStudy(const study::Study& study) {
        beginResetModel();
        table_ = study.source.table;
        workforce_ = study.workforce;
        employeeIdColumn_ = study.schema.employeeIdColumn;
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() || !workforce_ ? 0 : static_cast<int>(workforce_->repairs.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : 4;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole) {
            return {};
        }
        const workforce::CellRepair& repair = workforce_->repairs[index.row()];
        const data::Column& column = table_->getColumn(repair.columnId);
        const QString rowLabel = employeeIdColumn_
                                     ? table_->getColumn(*employeeIdColumn_).getText(repair.tableRow)
                                     : charts::formatCount(repair.tableRow + 1);
        return QStringList{rowLabel, column.name, column.getText(repair.tableRow),
                           text::renderText(repair.reason)}
            .value(index.column());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
            return {};
        }
        return QStringList{
            employeeIdColumn_ ? table_->getColumn(*employeeIdColumn_).name : DataCleaningCard::tr("Row"),
            DataCleaningCard::tr("Column"), DataCleaningCard::tr("Cell"), DataCleaningCard::tr("Why")}
            .value(section);
    }

private:
    std::shared_ptr<const data::Table> table_;
    std::shared_ptr<const workforce::Workforce> workforce_;
    std::optional<data::ColumnId> employeeIdColumn_;
};

DataCleaningCard::DataCleaningCard(SchemaEditor& editor, QWidget* parent)
    : widgets::Card(tr("Gaps and mistakes"), parent), editor_(editor),
      imputationComboBox_(common::nameWidget(new QComboBox, "missingNumbers", tr("Missing numbers"))),
      repairCheckBox_(common::nameWidget(new QCheckBox(tr("Treat impossible ages and tenures as missing")),
                                         "repairCells")),
      noticeList_(new widgets::NoticeList), model_(new RepairTableModel(this)),
      repairView_(new widgets::TableView("repairList", tr("Impossible cells"))) {
    imputationComboBox_->addItems({tr("Fill with the mean"), tr("Fill with the median")});
    imputationComboBox_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    common::setWidgetHelp(
        imputationComboBox_,
        tr("The mean is the average, and the median the middle value. Both come from the training "
           "rows alone. A blank category counts as a value of its own."));
    repairView_->setModel(model_);
    repairView_->horizontalHeader()->setDefaultSectionSize(150);
    repairView_->horizontalHeader()->setStretchLastSection(true);

    auto* rowLayout = new QHBoxLayout;
    rowLayout->setSpacing(common::spacing::small);
    rowLayout->addWidget(common::makeLineLabel(tr("Missing numbers")));
    rowLayout->addWidget(imputationComboBox_);
    rowLayout->addSpacing(common::spacing::page);
    rowLayout->addWidget(repairCheckBox_, 1);
    getBodyLayout()->addLayout(rowLayout);
    getBodyLayout()->addWidget(noticeList_);
    getBodyLayout()->addWidget(repairView_);

    connect(imputationComboBox_, &QComboBox::activated, this, [this](int strategyIndex) {
        editor_.applyEdit([strategyIndex](const data::Table&, workforce::DatasetSchema schema) {
            schema.imputation = static_cast<workforce::ImputationStrategy>(strategyIndex);
            return schema;
        });
    });
    connect(repairCheckBox_, &QCheckBox::clicked, this, [this](bool repair) {
        editor_.applyEdit([repair](const data::Table&, workforce::DatasetSchema schema) {
            schema.repairInvalidValues = repair;
            return schema;
        });
    });
}

void DataCleaningCard::updateControls(const std::vector<Notice>& notices) {
    const study::Study& study = editor_.getStudy();
    // A forecast never drops rows: it uses the mean instead.
    constexpr int dropRowIndex = static_cast<int>(workforce::ImputationStrategy::DropRow);
    if (study.schema.task == workforce::Task::Forecast) {
        imputationComboBox_->removeItem(dropRowIndex);
    } else if (imputationComboBox_->count() == dropRowIndex) {
        imputationComboBox_->addItem(tr("Drop the row"));
    }
    const int strategyIndex = static_cast<int>(study.schema.imputation);
    imputationComboBox_->setCurrentIndex(strategyIndex < imputationComboBox_->count() ? strategyIndex : 0);
    repairCheckBox_->setChecked(study.schema.repairInvalidValues);
    noticeList_->setNotices(notices);
    if (study.workforce) {
        model_->setStudy(study);
    }
    constexpr int maxVisibleRows = 6;
    const int visibleRowCount = std::min(model_->rowCount({}), maxVisibleRows);
    repairView_->setVisible(visibleRowCount > 0);
    repairView_->ensurePolished();
    repairView_->setFixedHeight(repairView_->horizontalHeader()->sizeHint().height() +
                                visibleRowCount * repairView_->verticalHeader()->defaultSectionSize() +
                                2 * repairView_->frameWidth());
}

} // namespace attrition::ui::pages
