#pragma once

#include <QColor>
#include <QIcon>

namespace attrition::ui::common {

// Loads resources/icons/`name`.svg as a scalable icon. `color` defaults to the muted text color.
QIcon loadIcon(const QString& name, const QColor& color = {});

QIcon getApplicationIcon();

} // namespace attrition::ui::common
