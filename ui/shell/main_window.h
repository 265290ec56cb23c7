#pragma once

#include "ui/session/session.h"
#include "ui/shell/appearance.h"
#include "ui/shell/file_commands.h"

#include <QMainWindow>
#include <QPointer>

class QMenu;

namespace attrition::ui::shell {

class HelpWindow;
class Wizard;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] session::Session& getSession() { return session_; }
    [[nodiscard]] QString getCurrentStepId() const;

    [[nodiscard]] const Appearance& getAppearance() const { return appearance_; }
    // Rebuilds every widget from the session, so no work is lost.
    void setAppearance(const Appearance& appearance);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void rebuildWidgets();
    void addFileMenu();
    void populateRecentMenu(QMenu* menu);
    void addEditMenu();
    void addViewMenu();
    void addHelpMenu();
    void showHelp(const QString& stepId);
    void updateTitleAndMenus();

    session::Session session_;
    FileCommands fileCommands_;
    Appearance appearance_;
    Wizard* wizard_ = nullptr;
    QAction* undoAction_ = nullptr;
    QAction* redoAction_ = nullptr;
    QPointer<HelpWindow> helpWindow_;
    std::vector<std::pair<QAction*, session::Stage>> requiredStages_;
};

} // namespace attrition::ui::shell
