#pragma once

#include <QStringList>

namespace attrition::ui::session {

// Returns the paths that still exist, most recent first.
QStringList getRecentStudies();
void addRecentStudy(const QString& path);
void clearRecentStudies();

} // namespace attrition::ui::session
