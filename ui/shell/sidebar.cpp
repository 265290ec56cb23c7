#include "ui/shell/sidebar.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace attrition::ui::shell {

Sidebar::Sidebar(QWidget* parent) : QFrame(parent) {
    common::nameWidget(this, "sidebar", tr("Steps"));
    setFixedWidth(208);

    auto* contents = new QWidget;
    auto* listLayout = new QVBoxLayout(contents);
    listLayout->setContentsMargins(common::spacing::small, common::spacing::medium, common::spacing::small,
                                   common::spacing::small);
    listLayout->setSpacing(1);
    StepGroup group = StepGroup::Start;
    for (const Step& step : getSteps()) {
        if (std::exchange(group, step.group) != step.group) {
            QLabel* heading = common::makeLineLabel(getGroupName(group), common::TextStyle::Small);
            heading->setContentsMargins(10, common::spacing::medium, 0, 3);
            listLayout->addWidget(heading);
        }
        listLayout->addWidget(entries_.emplace_back(makeEntry(step)).button);
    }
    listLayout->addStretch();

    auto* scrollArea = new QScrollArea;
    scrollArea->setWidgetResizable(true);
    scrollArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scrollArea->setFocusPolicy(Qt::NoFocus);
    scrollArea->setWidget(contents);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrollArea);
}

Sidebar::Entry Sidebar::makeEntry(const Step& step) {
    // A style sheet cannot set the gap between a button's icon and its text.
    QPushButton* entry =
        common::makePushButton("  " + common::escapeMnemonics(step.getName()), "step-" + step.id);
    entry->setAccessibleName(step.getName());
    entry->setProperty("look", "step");
    entry->setCheckable(true);
    entry->setFocusPolicy(Qt::TabFocus);
    entry->setIconSize({18, 18});
    entry->setFixedHeight(32);
    connect(entry, &QPushButton::clicked, this, [this, id = step.id] { Q_EMIT stepSelected(id); });

    const auto updateIcon = [entry, id = step.id](bool isCurrent) {
        entry->setIcon(common::loadIcon(id, isCurrent ? common::getActivePalette().accent : QColor()));
    };
    updateIcon(false);
    connect(entry, &QPushButton::toggled, this, updateIcon);

    auto* checkMark = new QLabel;
    checkMark->setPixmap(common::loadIcon("tick", common::getActivePalette().good).pixmap(14));
    auto* overlay = new QHBoxLayout(entry);
    overlay->setContentsMargins(0, 0, 10, 0);
    overlay->addWidget(checkMark, 0, Qt::AlignRight);
    return {&step, entry, checkMark};
}

void Sidebar::updateEntries(const Step& current, session::Stage stage, const QSet<QString>& visitedStepIds) {
    for (const auto& [step, entry, checkMark] : entries_) {
        const bool isReachable = stage >= step->requiredStage;
        const bool isCurrent = step == &current;
        const Step* nextStep = getNextStep(*step);
        const bool isComplete = step->group == StepGroup::Build && !isCurrent &&
                                visitedStepIds.contains(step->id) && nextStep != nullptr &&
                                stage >= nextStep->requiredStage;
        entry->setEnabled(isReachable);
        entry->setChecked(isCurrent);
        common::setWidgetHelp(entry, isReachable ? QString() : getDisabledReason(stage));
        checkMark->setVisible(isComplete);
    }
}

QString Sidebar::getGroupName(StepGroup group) {
    return group == StepGroup::Build ? tr("Build the models")
           : group == StepGroup::Use ? tr("Use them")
                                     : tr("Go further");
}

QString Sidebar::getDisabledReason(session::Stage stage) {
    switch (stage) {
    case session::Stage::Empty:
        return tr("Open a staff file first.");
    case session::Stage::Table:
        return tr("Say who left first.");
    case session::Stage::Outcome:
        return tr("Settle the columns first.");
    default:
        return tr("Train the models first.");
    }
}

} // namespace attrition::ui::shell
