#include "tests/bench/features/synthetic_tables.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QTemporaryDir>
#include <QThread>

#include <gtest/gtest.h>

#include <algorithm>

namespace attrition::bench {
namespace {

QRgb grabCenterPixel() {
    QScreen* screen = QGuiApplication::primaryScreen();
    const QPoint center = screen->geometry().center();
    return screen->grabWindow(0, center.x(), center.y(), 1, 1).toImage().pixel(0, 0);
}

bool waitForCenterPixel(const std::function<bool(QRgb)>& predicate) {
    const QDeadlineTimer deadline(10'000);
    while (!predicate(grabCenterPixel()) && !deadline.hasExpired()) {
        QThread::msleep(2);
    }
    return !deadline.hasExpired();
}

// Measures from process start to the first paint on the empty screen that scripts/bench provides.
TEST(Launch, TimeToFirstPaint) {
    const QTemporaryDir settingsDirectory;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", settingsDirectory.path());
    const QRgb backgroundColor = grabCenterPixel();
    std::vector<double> seconds;
    for (int launch = 0; launch < 9; ++launch) {
        QProcess program;
        program.setProcessEnvironment(environment);
        QElapsedTimer timer;
        timer.start();
        program.start(ATTRITION_LAB, {});
        ASSERT_TRUE(waitForCenterPixel([&](QRgb color) { return color != backgroundColor; }));
        seconds.push_back(static_cast<double>(timer.elapsed()) / 1000);
        program.kill();
        program.waitForFinished();
        ASSERT_TRUE(waitForCenterPixel([&](QRgb color) { return color == backgroundColor; }));
    }
    std::ranges::sort(seconds);
    printMeasurement({"none"}, "launch, median of nine", seconds[4],
                     QStringLiteral("slowest %1 s").arg(seconds.back()).toStdString());
}

} // namespace
} // namespace attrition::bench
