#pragma once

// Qt auto-detects HTML and treats & as a mnemonic. These helpers display user-supplied text verbatim.

#include <QString>

#include <cstdint>

class QLabel;
class QPushButton;
class QWidget;

namespace attrition::ui::common {

enum class TextStyle : std::uint8_t { Body, Muted, Small, Strong, Heading, Title, Figure, Error };

// Plain text that wraps. Later calls to setText() stay plain.
QLabel* makeWrappedLabel(const QString& text = {}, TextStyle style = TextStyle::Body,
                         QWidget* parent = nullptr);
// The same on one line, for a field's name or a short value.
QLabel* makeLineLabel(const QString& text = {}, TextStyle style = TextStyle::Body, QWidget* parent = nullptr);
void setTextStyle(QLabel* label, TextStyle style);

// Escapes `text` for setToolTip() and Qt::ToolTipRole, with word wrap.
QString formatToolTip(const QString& text);
// Sets the tooltip and the accessible description.
void setWidgetHelp(QWidget* widget, const QString& text);

// For the text of a button, check box, tab or menu item.
QString escapeMnemonics(QString text);

// Sets the object name, for tests, and the accessible name, for screen readers.
template <typename Widget>
Widget* nameWidget(Widget* widget, const QString& objectName, const QString& accessibleName = {}) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

enum class ButtonStyle : std::uint8_t { Plain, Primary, Link };
QPushButton* makePushButton(const QString& text, const QString& objectName,
                            ButtonStyle style = ButtonStyle::Plain);

} // namespace attrition::ui::common
