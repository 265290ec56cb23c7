// The part of MainWindow that builds its menus.

#include "ui/common/labels.h"
#include "ui/common/sample_data.h"
#include "ui/session/open_file_prompt.h"
#include "ui/session/recent_studies.h"
#include "ui/shell/help.h"
#include "ui/shell/main_window.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>

namespace attrition::ui::shell {
namespace {

// `command` is queued until the menu has closed, because it may rebuild that menu.
QAction* addMenuCommand(QMenu* menu, const QString& text, const QString& objectName,
                        const QKeySequence& shortcut, const std::function<void()>& command) {
    QAction* action = menu->addAction(text);
    action->setObjectName(objectName);
    action->setShortcut(shortcut);
    QWidget* owner = menu;
    while (owner->parentWidget() != nullptr) {
        owner = owner->parentWidget();
    }
    QObject::connect(action, &QAction::triggered, owner, command, Qt::QueuedConnection);
    return action;
}

} // namespace

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const auto addStageCommand = [&](session::Stage requiredStage, const QString& text, const QString& name,
                                     const QKeySequence& shortcut, const std::function<void()>& command) {
        const auto runIfStageReached = [this, requiredStage, command] {
            if (session_.getStage() >= requiredStage) {
                command();
            }
        };
        requiredStages_.emplace_back(addMenuCommand(menu, text, name, shortcut, runIfStageReached),
                                     requiredStage);
    };
    addMenuCommand(menu, tr("&Open…"), "open", QKeySequence::Open,
                   [this] { session::promptToOpenFiles(session_, this); });
    addMenuCommand(menu, tr("Open a &folder…"), "openDirectory", {},
                   [this] { session::promptToOpenDirectory(session_, this); });
    addStageCommand(session::Stage::Table, tr("A&dd files…"), "addFiles", {},
                    [this] { session::promptToAddFiles(session_, this); });
    QMenu* recentMenu = menu->addMenu(tr("Open a &recent study"));
    recentMenu->setObjectName("recentMenu");
    connect(recentMenu, &QMenu::aboutToShow, this, [this, recentMenu] { populateRecentMenu(recentMenu); });
    addMenuCommand(menu, tr("Try the sa&mple"), "openSample", {},
                   [this] { session_.openFiles({common::getSamplePath()}); });
    addMenuCommand(menu, tr("Try the sample with &histories"), "openHistorySample", {},
                   [this] { session_.openFiles({common::getHistorySamplePath()}); });
    addStageCommand(session::Stage::Outcome, tr("&Train again on a new file with these choices…"),
                    "trainOnNewFile", {}, [this] { fileCommands_.retrainOnNewFile(); });
    menu->addSeparator();
    addStageCommand(session::Stage::Table, tr("&Save the study"), "save", QKeySequence::Save,
                    [this] { fileCommands_.saveStudy(); });
    addStageCommand(session::Stage::Table, tr("Save the study &as…"), "saveAs", QKeySequence("Ctrl+Shift+S"),
                    [this] { fileCommands_.saveStudyAs(); });
    addStageCommand(session::Stage::Table, tr("&Close the study"), "closeStudy", QKeySequence::Close,
                    [this] { session_.closeStudy(); });
    menu->addSeparator();
    addMenuCommand(menu, tr("&Quit"), "quit", QKeySequence("Ctrl+Q"), [this] { close(); });
}

void MainWindow::populateRecentMenu(QMenu* menu) {
    menu->clear();
    const QStringList paths = session::getRecentStudies();
    for (const QString& path : paths) {
        addMenuCommand(menu, common::escapeMnemonics(QDir::toNativeSeparators(path)), {}, {},
                       [this, path] { session_.openFiles({path}); });
    }
    menu->addSeparator();
    addMenuCommand(menu, tr("Clear this list"), "forgetRecent", {}, [this] {
        session::clearRecentStudies();
        rebuildWidgets();
    })->setEnabled(!paths.isEmpty());
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    undoAction_ = addMenuCommand(menu, {}, "undo", {}, [this] { session_.undo(); });
    undoAction_->setShortcuts(QKeySequence::Undo);
    redoAction_ = addMenuCommand(menu, {}, "redo", {}, [this] { session_.redo(); });
    redoAction_->setShortcuts(QKeySequence::Redo);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    const auto addSettingAction = [&](const QString& text, const QString& name, auto Appearance::* setting,
                                      auto value) {
        QAction* action = addMenuCommand(menu, text, name, {}, [this, setting, value] {
            Appearance updated = appearance_;
            updated.*setting = value;
            setAppearance(updated);
        });
        action->setCheckable(true);
        action->setChecked(appearance_.*setting == value);
        return action;
    };
    // Language names are not translated, so that they are readable in any UI language.
    auto* languageGroup = new QActionGroup(menu);
    languageGroup->addAction(
        addSettingAction("English", "english", &Appearance::language, common::Language::English));
    languageGroup->addAction(
        addSettingAction("Türkçe", "turkish", &Appearance::language, common::Language::Turkish));
    menu->addSeparator();
    auto* themeGroup = new QActionGroup(menu);
    themeGroup->addAction(addSettingAction(tr("&Light"), "light", &Appearance::theme, common::Theme::Light));
    themeGroup->addAction(addSettingAction(tr("&Dark"), "dark", &Appearance::theme, common::Theme::Dark));
    menu->addSeparator();
    addSettingAction(tr("&Colour-blind-safe colours"), "colourBlindSafe", &Appearance::colorBlindSafe,
                     !appearance_.colorBlindSafe)
        ->setChecked(appearance_.colorBlindSafe);
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    addMenuCommand(menu, tr("Help on this &step"), "help", Qt::Key_F1,
                   [this] { showHelp(getCurrentStepId()); });
    addMenuCommand(menu, tr("User &guide"), "guide", {}, [this] { showHelp({}); });
    menu->addSeparator();
    addMenuCommand(menu, tr("&About Attrition Lab"), "about", {},
                   [this] { (new AboutDialog(this))->open(); });
}

} // namespace attrition::ui::shell
