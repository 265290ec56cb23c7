#include "ui/session/recent_studies.h"

#include <QFileInfo>
#include <QSettings>

namespace attrition::ui::session {
namespace {

constexpr auto recentStudiesKey = "recentStudies";
constexpr int maxRecentStudies = 6;

} // namespace

QStringList getRecentStudies() {
    QStringList paths = QSettings().value(recentStudiesKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentStudy(const QString& path) {
    QStringList paths = getRecentStudies();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue(recentStudiesKey, paths.mid(0, maxRecentStudies));
}

void clearRecentStudies() {
    QSettings().remove(recentStudiesKey);
}

} // namespace attrition::ui::session
