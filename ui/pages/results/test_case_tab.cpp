#include "ui/pages/results/test_case_tab.h"

#include "ui/charts/description/scale.h"
#include "ui/common/labels.h"
#include "ui/pages/results/test_case_model.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>

namespace attrition::ui::pages {

TestCaseTab::TestCaseTab()
    : cellBox_(common::nameWidget(new QComboBox, "matrixCell", tr("Cell of the matrix"))),
      model_(new TestCaseModel(this)) {
    cellBox_->addItems(QStringList(4));
    cellBox_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QLabel* label = common::makeLineLabel(cellBox_->accessibleName());
    label->setBuddy(cellBox_);
    auto* table = new widgets::TableView("testCaseTable", tr("People in this cell"));
    table->setModel(model_);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);

    auto* selectorLayout = new QHBoxLayout;
    selectorLayout->addWidget(label);
    selectorLayout->addWidget(cellBox_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(selectorLayout);
    layout->addWidget(table, 1);
    connect(cellBox_, &QComboBox::currentIndexChanged, this, [this] {
        startQuery();
        Q_EMIT cellChanged();
    });
}

void TestCaseTab::showEvaluation(const study::Study& study,
                                 std::shared_ptr<const evaluation::ModelEvaluation> evaluation) {
    study_ = study;
    evaluation_ = std::move(evaluation);
    const ml::ConfusionMatrix counts = evaluation_->getConfusionMatrix(study.decisions.cutoff);
    cellBox_->setItemText(0, tr("Found: flagged, and left (%1)").arg(charts::formatCount(counts.tp)));
    cellBox_->setItemText(1,
                          tr("Missed: left without being flagged (%1)").arg(charts::formatCount(counts.fn)));
    cellBox_->setItemText(2, tr("False alarms (%1)").arg(charts::formatCount(counts.fp)));
    cellBox_->setItemText(3, tr("Rightly not flagged (%1)").arg(charts::formatCount(counts.tn)));
    startQuery();
}

evaluation::ConfusionCell TestCaseTab::getCell() const {
    return static_cast<evaluation::ConfusionCell>(cellBox_->currentIndex());
}

void TestCaseTab::setCell(evaluation::ConfusionCell cell) {
    cellBox_->setCurrentIndex(std::to_underlying(cell));
}

void TestCaseTab::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    startQuery();
}

void TestCaseTab::startQuery() {
    job_.cancel();
    model_->clearCases();
    if (!evaluation_ || !isVisible()) {
        return;
    }
    job_.start(
        [study = study_, evaluation = evaluation_, cell = getCell()](const TaskContext& context) {
            return evaluation::listTestCases(study, *evaluation, cell, context);
        },
        [this](evaluation::TestCaseList list) { model_->setCases(std::move(list), *study_.workforce); });
}

} // namespace attrition::ui::pages
