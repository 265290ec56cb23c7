#include "ui/shell/main_window.h"

#include "core/text/render.h"
#include "ui/common/dropped_paths.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/shell/help.h"
#include "ui/shell/wizard.h"

#include <QAction>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>

namespace attrition::ui::shell {

MainWindow::MainWindow() : fileCommands_(session_, this), appearance_(Appearance::loadSettings()) {
    setAcceptDrops(true);
    setWindowIcon(common::getApplicationIcon());
    setMinimumSize(900, 520);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        resize(QSize(1366, 820).boundedTo(screen()->availableSize() - QSize(0, 40)));
    }
    rebuildWidgets();
    connect(&session_, &session::Session::changed, this, &MainWindow::updateTitleAndMenus);
    connect(&session_, &session::Session::saved, this, &MainWindow::updateTitleAndMenus);
}

MainWindow::~MainWindow() {
    delete wizard_; // its pages reference session_, which is destroyed before child widgets
}

QString MainWindow::getCurrentStepId() const {
    return wizard_->getNavigationState().stepId;
}

void MainWindow::setAppearance(const Appearance& appearance) {
    if (appearance != appearance_) {
        appearance_ = appearance;
        appearance_.saveSettings();
        rebuildWidgets();
    }
}

void MainWindow::rebuildWidgets() {
    const Wizard::NavigationState navigation =
        wizard_ != nullptr ? wizard_->getNavigationState() : Wizard::NavigationState();
    delete wizard_;
    delete helpWindow_;
    appearance_.applyToWindow(*this);
    setLocale(QLocale()); // child widgets inherit it, and parse typed numbers and dates with it
    wizard_ = new Wizard(session_, navigation, this);
    setCentralWidget(wizard_);

    requiredStages_.clear();
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addHelpMenu();
    updateTitleAndMenus();
}

void MainWindow::showHelp(const QString& stepId) {
    if (helpWindow_.isNull()) {
        helpWindow_ = new HelpWindow(this);
    }
    helpWindow_->showStep(stepId);
}

void MainWindow::updateTitleAndMenus() {
    const QString& path = session_.getStudyPath();
    QString name = path.isEmpty() ? session_.getStudy().source.fileName : QFileInfo(path).fileName();
    // Qt treats [*] as the placeholder for the modified indicator, and [*][*] as a literal [*].
    setWindowTitle(name.isEmpty() ? name : name.replace("[*]", "[*][*]") + "[*]");
    setWindowModified(session_.isModified() && !name.isEmpty());
    for (const auto& [action, requiredStage] : requiredStages_) {
        action->setEnabled(session_.getStage() >= requiredStage);
    }
    const auto updateAction = [](QAction* action, const Message& commandName, const QString& plainText,
                                 const QString& pattern) {
        action->setEnabled(!commandName.empty());
        action->setText(commandName.empty()
                            ? plainText
                            : pattern.arg(common::escapeMnemonics(text::renderText(commandName))));
    };
    updateAction(undoAction_, session_.getUndoName(), tr("&Undo"), tr("&Undo: %1"));
    updateAction(redoAction_, session_.getRedoName(), tr("&Redo"), tr("&Redo: %1"));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!fileCommands_.confirmQuit()) {
        event->ignore();
        return;
    }
    session_.cancelTraining();
    session_.getOpenJob().cancel();
    QSettings().setValue("geometry", saveGeometry());
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!common::getDroppedPaths(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // never a move, after which the sender would delete the file
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Opening may show a modal dialog, which must not block the drag source.
    QMetaObject::invokeMethod(
        this,
        [this, paths = common::getDroppedPaths(*event)] {
            if (getCurrentStepId() == "data") {
                session_.addFiles(paths);
            } else {
                session_.openFiles(paths);
            }
        },
        Qt::QueuedConnection);
}

} // namespace attrition::ui::shell
