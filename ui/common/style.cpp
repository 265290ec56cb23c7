#include "ui/common/style.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QFile>
#include <QFont>
#include <QPalette>
#include <QSlider>

#include <utility>
#include <vector>

namespace attrition::ui::common {
namespace {

// Scrolling a page must not change the value of an input widget under the pointer.
class WheelEventFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* target, QEvent* event) override {
        const bool isWheelOverInput =
            event->type() == QEvent::Wheel &&
            (qobject_cast<QComboBox*>(target) != nullptr || qobject_cast<QSlider*>(target) != nullptr ||
             qobject_cast<QAbstractSpinBox*>(target) != nullptr);
        if (isWheelOverInput) {
            event->ignore(); // propagates to the page
        }
        return isWheelOverInput;
    }
};

QColor getDisabledTextColor(const Palette& colors) {
    return mixColors(colors.mutedText, colors.surface, 0.4);
}

QPalette toWidgetPalette(const Palette& colors) {
    QPalette qtPalette(colors.surface, colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        qtPalette.setColor(role, colors.text);
        qtPalette.setColor(QPalette::Disabled, role, getDisabledTextColor(colors));
    }
    qtPalette.setColor(QPalette::Base, colors.surface);
    qtPalette.setColor(QPalette::AlternateBase, colors.surfaceAlt);
    qtPalette.setColor(QPalette::Highlight, colors.getTint(colors.accent, 0.22));
    qtPalette.setColor(QPalette::HighlightedText, colors.text);
    qtPalette.setColor(QPalette::PlaceholderText, colors.mutedText);
    qtPalette.setColor(QPalette::Link, colors.accent);
    qtPalette.setColor(QPalette::Mid, colors.border);
    qtPalette.setColor(QPalette::ToolTipBase, colors.surface);
    qtPalette.setColor(QPalette::ToolTipText, colors.text);
    return qtPalette;
}

QString buildStyleSheet(const Palette& colors) {
    QFile file(QStringLiteral(":/style/window.qss"));
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    // A variable must precede any other variable that is a prefix of it.
    const std::vector<std::pair<const char*, QColor>> variables{
        {"$window", colors.window},
        {"$surfaceAlt", colors.surfaceAlt},
        {"$surface", colors.surface},
        {"$borderStrong", mixColors(colors.border, colors.mutedText, 0.45)},
        {"$border", colors.border},
        {"$grid", colors.grid},
        {"$text", colors.text},
        {"$muted", colors.mutedText},
        {"$disabled", getDisabledTextColor(colors)},
        {"$onAccent", colors.onAccent},
        {"$accentHover", mixColors(colors.accent, colors.text, 0.2)},
        {"$accentTint", colors.getTint(colors.accent, 0.1)},
        {"$accent", colors.accent},
        {"$goodTint", colors.getTint(colors.good, 0.1)},
        {"$warningTint", colors.getTint(mixColors(colors.warning, 0xffb000, 0.6), 0.14)},
        {"$dangerTint", colors.getTint(colors.danger, 0.1)},
        {"$danger", colors.danger},
    };
    for (const auto& [name, color] : variables) {
        sheet.replace(QLatin1String(name), color.name());
    }
    return sheet.replace(QLatin1String("$theme"),
                         QLatin1String(colors.theme == Theme::Dark ? "dark" : "light"));
}

} // namespace

void applyStyle(const Palette& colors, QWidget& window) {
    setActivePalette(colors);
    if (static bool isInitialized = false; !std::exchange(isInitialized, true)) {
        QApplication::setStyle(QStringLiteral("Fusion"));
        QFont font(getFontFamily());
        font.setPixelSize(13);
        QApplication::setFont(font);
        qApp->installEventFilter(new WheelEventFilter(qApp));
    }
    QApplication::setPalette(toWidgetPalette(colors));
    // With an application-wide style sheet, Qt would repolish a widget whenever an ancestor is reparented.
    window.setStyleSheet(buildStyleSheet(colors));
}

} // namespace attrition::ui::common
