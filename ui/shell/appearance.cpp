#include "ui/shell/appearance.h"

#include "ui/common/style.h"

#include <QGuiApplication>
#include <QPalette>
#include <QSettings>

namespace attrition::ui::shell {
namespace {

// Read once, before the program's own palette replaces the system's.
common::Theme getSystemTheme() {
    static const bool isDark = QGuiApplication::palette().window().color().lightness() < 128;
    return isDark ? common::Theme::Dark : common::Theme::Light;
}

} // namespace

Appearance Appearance::loadSettings() {
    const QSettings settings;
    return {common::parseLanguageCode(settings.value("language").toString())
                .value_or(common::getSystemLanguage()),
            settings.value("dark", getSystemTheme() == common::Theme::Dark).toBool() ? common::Theme::Dark
                                                                                     : common::Theme::Light,
            settings.value("colourBlindSafe").toBool()};
}

void Appearance::saveSettings() const {
    // Only changed values are stored; the others continue to follow the system settings.
    const Appearance stored = loadSettings();
    QSettings settings;
    if (language != stored.language) {
        settings.setValue("language", common::getLanguageCode(language));
    }
    if (theme != stored.theme) {
        settings.setValue("dark", theme == common::Theme::Dark);
    }
    settings.setValue("colourBlindSafe", colorBlindSafe);
}

void Appearance::applyToWindow(QWidget& window) const {
    common::installLanguage(language);
    common::applyStyle(common::Palette::fromTheme(theme, colorBlindSafe), window);
}

} // namespace attrition::ui::shell
