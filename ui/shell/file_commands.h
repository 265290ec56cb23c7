#pragma once

#include "ui/session/session.h"

#include <QObject>

class QWidget;

namespace attrition::ui::shell {

// The File menu's dialogs, and the confirmations that the session requests before discarding data.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(session::Session& session, QWidget* window);

    void retrainOnNewFile();
    // Both return false if the user cancels. The save itself is asynchronous.
    bool saveStudy();
    bool saveStudyAs();

    // Waits for a running save, then offers to save any unsaved changes.
    bool confirmQuit();

private:
    bool confirmDiscard();
    void promptForPassword(const session::OpenFailure& failure);
    void waitForSave();
    void handleOpenResult(session::Changes changes);

    session::Session& session_;
    QWidget* window_;
    bool wasSaved_ = false;
};

} // namespace attrition::ui::shell
