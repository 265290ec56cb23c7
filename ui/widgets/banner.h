#pragma once

#include "core/base/message.h"

#include <QFrame>

#include <functional>
#include <span>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace attrition::ui::widgets {

enum class Severity : std::uint8_t { Info, Success, Warning, Error };

constexpr Severity getSeverity(Notice::Level level) {
    return level == Notice::Level::Warning ? Severity::Warning : Severity::Info;
}

// An inline plain-text message, placed beside its cause. Hidden while its text is empty.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    // Also removes the buttons. Empty text hides the banner.
    void showMessage(Severity severity, const QString& text);
    void clear() { showMessage(Severity::Info, {}); }
    QPushButton* addButton(const QString& text, const QString& objectName,
                           const std::function<void()>& action);

    // Sets the minimum height, so that messages of up to `lineCount` lines do not move the widgets below.
    void reserveLines(int lineCount);

    [[nodiscard]] QString getText() const;

private:
    QLabel* icon_;
    QLabel* text_;
    QHBoxLayout* buttons_;
};

// Notices from core, warnings first. Hidden when there are none.
class NoticeList : public QWidget {
    Q_OBJECT

public:
    explicit NoticeList(QWidget* parent = nullptr);
    void setNotices(std::span<const Notice> notices);
};

} // namespace attrition::ui::widgets
