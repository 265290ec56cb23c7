#pragma once

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

namespace attrition::ui::common {

// The local files and directories that `event` carries.
inline QStringList getDroppedPaths(const QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace attrition::ui::common
