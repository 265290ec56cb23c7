#include "ui/widgets/job_progress.h"

#include "ui/common/labels.h"
#include "ui/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace attrition::ui::widgets {

JobProgress::JobProgress(common::Job& job, const QString& text, QWidget* parent)
    : QWidget(parent), text_(common::makeLineLabel(text, common::TextStyle::Muted)) {
    constexpr int stepCount = 1000;
    auto* bar = common::nameWidget(new QProgressBar, "jobProgress", text);
    bar->setTextVisible(false);
    bar->setRange(0, 0);
    QPushButton* cancelButton = common::makePushButton(tr("Cancel"), "cancelJob", common::ButtonStyle::Link);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(common::spacing::medium);
    layout->addWidget(text_);
    layout->addWidget(bar, 1);
    layout->addWidget(cancelButton);

    auto* showDelayTimer = new QTimer(this);
    showDelayTimer->setSingleShot(true);
    showDelayTimer->setInterval(200);
    connect(showDelayTimer, &QTimer::timeout, this, &QWidget::show);
    const auto handleRunningChanged = [this, showDelayTimer](bool isRunning) {
        hide();
        isRunning ? showDelayTimer->start() : showDelayTimer->stop();
    };
    handleRunningChanged(job.isRunning());
    connect(&job, &common::Job::runningChanged, this, handleRunningChanged);
    connect(&job, &common::Job::progressChanged, this, [bar](double fraction) {
        bar->setMaximum(fraction > 0 ? stepCount : 0);
        bar->setValue(static_cast<int>(fraction * stepCount));
    });
    connect(cancelButton, &QPushButton::clicked, &job, &common::Job::cancel);
    connect(cancelButton, &QPushButton::clicked, this, &JobProgress::cancelled);
}

void JobProgress::setText(const QString& text) {
    text_->setText(text);
}

} // namespace attrition::ui::widgets
