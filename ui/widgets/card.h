#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QLayout;
class QVBoxLayout;

namespace attrition::ui::widgets {

// A framed panel that groups related widgets, with an optional title.
class Card : public QFrame {
    Q_OBJECT

public:
    explicit Card(const QString& title = {}, QWidget* parent = nullptr);

    [[nodiscard]] QVBoxLayout* getBodyLayout() const { return body_; }
    [[nodiscard]] QHBoxLayout* getHeaderLayout() const { return header_; } // items appear right of the title
    void setTitle(const QString& title);

private:
    QLabel* title_;
    QHBoxLayout* header_;
    QVBoxLayout* body_;
};

// Removes all items from `layout`. Uses deleteLater(), so a handler of a removed widget may call it.
void clearLayout(QLayout* layout);

} // namespace attrition::ui::widgets
