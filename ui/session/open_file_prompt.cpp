#include "ui/session/open_file_prompt.h"

#include "ui/common/dialogs.h"
#include "ui/session/session.h"

namespace attrition::ui::session {

void promptToOpenFiles(Session& session, QWidget* parent) {
    session.openFiles(common::getDialogs().getOpenPaths(
        parent, QCoreApplication::translate("OpenFilePrompt", "Open staff files or a study"),
        common::Dialogs::getTableOrStudyFilter()));
}

void promptToOpenDirectory(Session& session, QWidget* parent) {
    const QString path = common::getDialogs().getDirectoryPath(
        parent, QCoreApplication::translate("OpenFilePrompt", "Open every table in a folder"));
    if (!path.isEmpty()) {
        session.openFiles({path});
    }
}

void promptToAddFiles(Session& session, QWidget* parent) {
    session.addFiles(
        common::getDialogs().getOpenPaths(parent, QCoreApplication::translate("OpenFilePrompt", "Add files"),
                                          common::Dialogs::getTableFilter()));
}

} // namespace attrition::ui::session
