#pragma once

#include "core/evaluation/test_cases.h"
#include "ui/common/job.h"

#include <QWidget>

class QComboBox;

namespace attrition::ui::pages {

class TestCaseModel;

// Lists the employees in one cell of the confusion matrix. It queries them only while it is visible.
class TestCaseTab : public QWidget {
    Q_OBJECT
public:
    TestCaseTab();

    void showEvaluation(const study::Study& study,
                        std::shared_ptr<const evaluation::ModelEvaluation> evaluation);
    [[nodiscard]] evaluation::ConfusionCell getCell() const;
    void setCell(evaluation::ConfusionCell cell);

Q_SIGNALS:
    void cellChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void startQuery();

    study::Study study_;
    std::shared_ptr<const evaluation::ModelEvaluation> evaluation_;
    QComboBox* cellBox_;
    TestCaseModel* model_;
    common::Job job_{this};
};

} // namespace attrition::ui::pages
