#include "ui/common/icons.h"

#include "ui/common/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace attrition::ui::common {
namespace {

class SvgIconEngine : public QIconEngine {
public:
    SvgIconEngine(QString path, const QColor& color) : path_(std::move(path)), color_(color) {}

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State /*state*/) override {
        QFile file(path_);
        if (!file.open(QIODevice::ReadOnly)) {
            return;
        }
        QSvgRenderer renderer(file.readAll().replace("currentColor", getColor().name().toLatin1()));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.4 : 1);
        renderer.render(painter, area);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QString key = QStringLiteral("%1 %2 %3x%4 %5")
                                .arg(path_, getColor().name())
                                .arg(size.width())
                                .arg(size.height())
                                .arg(mode);
        QPixmap rendered;
        if (!QPixmapCache::find(key, &rendered)) {
            rendered = QPixmap(size);
            rendered.fill(Qt::transparent);
            QPainter painter(&rendered);
            paint(&painter, rendered.rect(), mode, state);
            painter.end();
            QPixmapCache::insert(key, rendered);
        }
        return rendered;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new SvgIconEngine(path_, color_); }

private:
    [[nodiscard]] QColor getColor() const { return color_.isValid() ? color_ : getActivePalette().mutedText; }

    QString path_;
    QColor color_;
};

} // namespace

QIcon loadIcon(const QString& name, const QColor& color) {
    return QIcon(new SvgIconEngine(QStringLiteral(":/icons/%1.svg").arg(name), color));
}

QIcon getApplicationIcon() {
    return loadIcon(QStringLiteral("attrition-lab"));
}

} // namespace attrition::ui::common
