#pragma once

#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace attrition::ui::widgets {

// A section that is initially collapsed, for rarely used controls.
class CollapsibleSection : public QWidget {
    Q_OBJECT

public:
    // `objectName` is assigned to the toggle button.
    CollapsibleSection(const QString& title, const QString& objectName, QWidget* parent = nullptr);

    [[nodiscard]] QVBoxLayout* getBodyLayout() const { return body_; }
    [[nodiscard]] bool isExpanded() const;
    void setExpanded(bool expanded);
    void setTitle(const QString& title);

Q_SIGNALS:
    void toggled(bool expanded);

private:
    QPushButton* toggleButton_;
    QVBoxLayout* body_;
};

} // namespace attrition::ui::widgets
