#pragma once

#include "ui/common/language.h"
#include "ui/common/theme.h"

class QWidget;

namespace attrition::ui::shell {

// The View menu's settings, persisted in QSettings.
struct Appearance {
    common::Language language = common::Language::English;
    common::Theme theme = common::Theme::Light;
    bool colorBlindSafe = false;

    static Appearance loadSettings(); // defaults to the system language and theme
    void saveSettings() const;
    void applyToWindow(QWidget& window) const;

    bool operator==(const Appearance&) const = default;
};

} // namespace attrition::ui::shell
