#pragma once

#include "ui/shell/steps.h"

#include <QFrame>
#include <QSet>

#include <vector>

class QLabel;
class QPushButton;

namespace attrition::ui::shell {

// The list of steps. Those that the study has not reached are disabled.
class Sidebar : public QFrame {
    Q_OBJECT

public:
    explicit Sidebar(QWidget* parent = nullptr);
    void updateEntries(const Step& current, session::Stage stage, const QSet<QString>& visitedStepIds);

Q_SIGNALS:
    void stepSelected(const QString& id);

private:
    struct Entry {
        const Step* step;
        QPushButton* button;
        QLabel* checkMark;
    };
    Entry makeEntry(const Step& step);
    static QString getGroupName(StepGroup group);
    static QString getDisabledReason(session::Stage stage);

    std::vector<Entry> entries_;
};

} // namespace attrition::ui::shell
