#pragma once

#include "ui/common/theme.h"

class QWidget;

namespace attrition::ui::common {

// Sets `colors` as the active palette and applies resources/style/window.qss to `window`. A widget's size
// hints are final only once it is a descendant of `window`.
void applyStyle(const Palette& colors, QWidget& window);

} // namespace attrition::ui::common
