#pragma once

#include <QWidget>

class QListWidget;

namespace attrition::ui::pages {

// The levels of an ordinal column, reordered by drag and drop, two buttons or Ctrl+Up and Ctrl+Down.
class LevelOrderEditor : public QWidget {
    Q_OBJECT

public:
    explicit LevelOrderEditor(QWidget* parent = nullptr);
    void setOrder(const QStringList& values);

Q_SIGNALS:
    void reordered(const QStringList& values);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QStringList getOrder() const;
    void moveCurrentItem(int offset);

    QListWidget* listWidget_;
};

} // namespace attrition::ui::pages
