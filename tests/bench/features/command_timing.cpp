#include "tests/bench/features/command_timing.h"

#include <QElapsedTimer>
#include <QFile>
#include <QProcess>

#include <gtest/gtest.h>

namespace attrition::bench {
namespace {

// The peak resident set size from /proc; 0 on other systems.
qint64 readPeakMemoryMegabytes(const QProcess& process) {
    QFile status(QStringLiteral("/proc/%1/status").arg(process.processId()));
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    const qsizetype offset = text.indexOf("VmHWM:");
    return offset < 0 ? 0 : text.sliced(offset).simplified().split(' ').at(1).toLongLong() / 1024;
}

} // namespace

QByteArray measureCommand(const TableShape& shape, const std::string& label, const QStringList& arguments) {
    QProcess process;
    QElapsedTimer timer;
    timer.start();
    process.start(ATTRITION_CLI, arguments);
    qint64 megabytes = 0;
    while (!process.waitForFinished(20) && process.state() != QProcess::NotRunning) {
        megabytes = std::max(megabytes, readPeakMemoryMegabytes(process));
    }
    EXPECT_EQ(process.exitCode(), 0) << process.readAllStandardError().toStdString();
    printMeasurement(shape, label, static_cast<double>(timer.elapsed()) / 1000,
                     std::to_string(megabytes) + " MB");
    return process.readAllStandardOutput();
}

} // namespace attrition::bench
