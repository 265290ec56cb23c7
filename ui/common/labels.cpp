#include "ui/common/labels.h"

#include <QHash>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

#include <array>
#include <tuple>

namespace attrition::ui::common {
namespace {

// Layouts call heightForWidth() repeatedly with the same widths, and QLabel reshapes its text on each call.
class HeightCachingLabel : public QLabel {
public:
    using QLabel::QLabel;

    [[nodiscard]] int heightForWidth(int width) const override {
        constexpr qsizetype maxCacheSize = 32;
        const CacheKey key{text(), font(), contentsMargins(), wordWrap(), minimumSize()};
        if (key != cacheKey_ || heights_.size() > maxCacheSize) {
            cacheKey_ = key;
            heights_.clear();
        }
        const auto cached = heights_.constFind(width);
        return cached != heights_.cend() ? *cached : *heights_.insert(width, QLabel::heightForWidth(width));
    }

private:
    using CacheKey = std::tuple<QString, QFont, QMargins, bool, QSize>;
    mutable CacheKey cacheKey_;
    mutable QHash<int, int> heights_; // by width
};

} // namespace

QLabel* makeLineLabel(const QString& text, TextStyle style, QWidget* parent) {
    auto* label = new HeightCachingLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setTextStyle(label, style);
    return label;
}

QLabel* makeWrappedLabel(const QString& text, TextStyle style, QWidget* parent) {
    QLabel* label = makeLineLabel(text, style, parent);
    label->setWordWrap(true);
    return label;
}

void setTextStyle(QLabel* label, TextStyle style) {
    constexpr std::array styleNames{"body",    "muted", "small",  "strong",
                                    "heading", "title", "figure", "error"};
    const QString name = QString::fromLatin1(styleNames.at(static_cast<std::size_t>(style)));
    if (label->property("look") == name) {
        return;
    }
    label->setProperty("look", name);
    if (label->testAttribute(Qt::WA_WState_Polished)) {
        label->style()->unpolish(label);
        label->style()->polish(label);
    }
}

QString formatToolTip(const QString& text) {
    return text.isEmpty()
               ? text
               : QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

void setWidgetHelp(QWidget* widget, const QString& text) {
    widget->setToolTip(formatToolTip(text));
    widget->setAccessibleDescription(text);
}

QString escapeMnemonics(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

QPushButton* makePushButton(const QString& text, const QString& objectName, ButtonStyle style) {
    constexpr std::array styleNames{"plain", "primary", "link"};
    auto* pushButton = nameWidget(new QPushButton(text), objectName);
    pushButton->setProperty("look", QString::fromLatin1(styleNames.at(static_cast<std::size_t>(style))));
    pushButton->setAutoDefault(true); // Enter presses it while it has the focus
    if (style == ButtonStyle::Link) {
        pushButton->setCursor(Qt::PointingHandCursor);
    }
    return pushButton;
}

} // namespace attrition::ui::common
