#include "ui/pages/train/model_list.h"

#include "core/ml/learners/catalog.h"
#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/presentation/model_tables.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>

#include <algorithm>

namespace attrition::ui::pages {

ModelList::ModelList(QWidget* parent) : widgets::Card(tr("Models"), parent) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(common::spacing::large);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    int gridRow = 0;
    for (const bool isStandard : {true, false}) {
        if (!isStandard) {
            QLabel* heading = common::makeLineLabel(tr("More models"), common::TextStyle::Small);
            heading->setContentsMargins(0, common::spacing::small, 0, 0);
            grid->addWidget(heading, gridRow++, 0);
        }
        for (const ml::CatalogEntry& entry : ml::getLearnerCatalog()) {
            if (entry.isDefault != isStandard) {
                continue;
            }
            const Row& row = rows_.emplace_back(makeRow(entry.learner->getInfo()));
            connect(row.checkBox, &QCheckBox::clicked, this, &ModelList::edited);
            grid->addWidget(row.checkBox, gridRow, 0);
            grid->addWidget(row.statusLabel, gridRow, 1);
            grid->addWidget(row.progressBar, gridRow, 1);
            grid->setRowMinimumHeight(gridRow++, 34);
        }
    }
    getBodyLayout()->addLayout(grid);
    getBodyLayout()->addStretch();
}

ModelList::Row ModelList::makeRow(const ml::LearnerInfo& info) {
    const QString id = QString::fromStdString(info.id);
    const QString name = text::renderText(info.name);
    const Row row{&info, common::nameWidget(new QCheckBox(common::escapeMnemonics(name)), "model-" + id),
                  common::nameWidget(new QProgressBar, "progress-" + id, name),
                  common::nameWidget(common::makeWrappedLabel({}, common::TextStyle::Small), "status-" + id)};
    common::setWidgetHelp(row.checkBox, text::renderText(info.summary));
    row.checkBox->setProperty("look", "row");
    row.progressBar->setTextVisible(false);
    row.progressBar->setStyleSheet(QStringLiteral("::chunk { background: %1; }")
                                       .arg(common::getActivePalette().getModelColor(info.id).name()));
    return row;
}

std::vector<std::string> ModelList::getCheckedIds() const {
    std::vector<std::string> ids;
    for (const Row& row : rows_) {
        if (row.checkBox->isChecked()) {
            ids.push_back(row.info->id);
        }
    }
    return ids;
}

void ModelList::setCheckedIds(const std::vector<std::string>& ids) {
    for (const Row& row : rows_) {
        row.checkBox->setChecked(std::ranges::contains(ids, row.info->id));
    }
}

void ModelList::updateRows(const session::Session& session) {
    for (const Row& row : rows_) {
        updateRow(row, session);
    }
}

void ModelList::updateRow(const Row& row, const session::Session& session) {
    const std::string& id = row.info->id;
    QString text = text::renderText(row.info->summary);
    common::TextStyle style = common::TextStyle::Small;
    if (const auto& results = session.getStudy().results) {
        const auto failure = std::ranges::find(results->failures, id, &study::FailedModel::id);
        if (const study::ModelPtr model = results->findModel(id)) {
            text = formatModelResult(*model, session.getStudy().training.metric);
            style = common::TextStyle::Body;
        } else if (failure != results->failures.end()) {
            text = tr("Failed: %1").arg(text::renderText(failure->reason));
            style = common::TextStyle::Error;
        }
    }
    const auto& entries = session.getTrainingProgress().models;
    const auto entry = std::ranges::find(entries, id, &evaluation::TrainingProgress::Entry::id);
    const bool isRunning =
        session.isTraining() && row.checkBox->isChecked() && style == common::TextStyle::Small;
    row.progressBar->setValue(entry != entries.end() ? static_cast<int>(100 * entry->fraction) : 0);
    row.progressBar->setVisible(isRunning);
    row.statusLabel->setVisible(!isRunning);
    row.statusLabel->setText(text);
    common::setTextStyle(row.statusLabel, style);
    row.checkBox->setEnabled(!session.isTraining());
}

QString ModelList::formatModelResult(const ml::TrainedModel& model, ml::TuningMetric metric) {
    if (model.candidates.empty()) {
        return tr("Done.");
    }
    return tr("Done. %1 in cross-validation: %2. Settings tried: %3.")
        .arg(presentation::getTuningMetricName(metric),
             text::renderText(Decimal{model.candidates.front().score, 3}),
             QString::number(model.candidates.size()));
}

} // namespace attrition::ui::pages
