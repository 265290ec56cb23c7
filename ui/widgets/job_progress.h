#pragma once

#include "ui/common/job.h"

#include <QWidget>

class QLabel;

namespace attrition::ui::widgets {

// A label, a progress bar and a Cancel button, visible while the job runs, after a delay of 200 ms.
class JobProgress : public QWidget {
    Q_OBJECT

public:
    JobProgress(common::Job& job, const QString& text, QWidget* parent = nullptr);
    void setText(const QString& text);

Q_SIGNALS:
    void cancelled(); // by the user

private:
    QLabel* text_;
};

} // namespace attrition::ui::widgets
