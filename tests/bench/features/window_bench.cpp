#include "tests/bench/features/synthetic_tables.h"
#include "tests/ui/support/window_test.h"
#include "ui/shell/steps.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QTimer>

#include <ctime>

namespace attrition::bench {
namespace {

class WindowBench : public ui::WindowTest, public testing::WithParamInterface<TableShape> {
protected:
    // Times `action` until the process is idle, which includes background jobs. Also reports the longest
    // event loop stall during that time or just after it.
    static void timeAction(const std::string& label, const std::function<void()>& action) {
        constexpr qint64 idleThresholdMs = 120;
        constexpr qint64 observationMs = 300; // the window builds the next page in this time
        QElapsedTimer timer;
        qint64 lastTickMs = 0;
        qint64 maxStallMs = 0;
        qint64 lastBusyMs = 0;
        std::clock_t lastBusyCpuTime = std::clock();
        bool isIdle = false;
        QEventLoop loop;
        QTimer tickTimer;
        QObject::connect(&tickTimer, &QTimer::timeout, [&] {
            const qint64 now = timer.elapsed();
            maxStallMs = std::max(maxStallMs, now - std::exchange(lastTickMs, now));
            if (!isIdle && std::clock() - lastBusyCpuTime > CLOCKS_PER_SEC / 100) {
                lastBusyMs = now;
                lastBusyCpuTime = std::clock();
            }
            isIdle = now - lastBusyMs > idleThresholdMs;
            if (now - lastBusyMs > observationMs) {
                loop.quit();
            }
        });
        tickTimer.start(4);
        timer.start();
        action();
        loop.exec();
        printMeasurement(GetParam(), label, static_cast<double>(lastBusyMs) / 1000,
                         QStringLiteral("longest stall %1 ms").arg(maxStallMs).toStdString());
    }

    void timePages(ui::session::Stage from, ui::session::Stage to) {
        for (const ui::shell::Step& step : ui::shell::getSteps()) {
            if (step.requiredStage >= from && step.requiredStage <= to) {
                timeAction("page " + QString(step.id).toStdString(), [&] { goToStep(step.id); });
            }
        }
    }

    void timeModelActions(const QString& tablePath) {
        goToStep("report");
        fakeDialogs.pathToSave = getTempPath("report.pdf");
        timeAction("save the PDF", [&] { clickWidget("next"); });
        EXPECT_TRUE(QFile::exists(fakeDialogs.pathToSave));

        goToStep("score");
        fakeDialogs.pathToOpen = tablePath;
        timeAction("score a file, with reasons", [&] { clickWidget("chooseScoreFile"); });
        fakeDialogs.pathToSave = getTempPath("risks.csv");
        timeAction("export the risks", [&] { clickWidget("exportPeople"); });
        EXPECT_TRUE(QFile::exists(fakeDialogs.pathToSave));

        goToStep("predict");
        for (const study::ModelPtr& model : getStudy().results->models) {
            timeAction("explain one person with " + model->id,
                       [&] { getSession().setSelectedModel(model->id); });
        }
    }

    // Measures until the worker threads have stopped; the window shows the cancellation immediately.
    void timeCancellation(double progressFraction) {
        getSession().startTraining();
        QEventLoop loop;
        QObject::connect(&getSession(), &ui::session::Session::trainingProgressed, &loop, [&] {
            if (getSession().getTrainingProgress().fraction >= progressFraction) {
                loop.quit();
            }
        });
        QObject::connect(&getSession(), &ui::session::Session::trainingFinished, &loop, &QEventLoop::quit);
        loop.exec();
        timeAction("cancel at " + std::to_string(std::lround(100 * progressFraction)) + "%",
                   [&] { getSession().cancelTraining(); });
    }
};

TEST_P(WindowBench, EveryPage) {
    const QString tablePath = writeFile("staff.csv", generateCsv(GetParam()));
    timeAction("new window", [&] { reopenWindow(); });
    timeAction("import and profile", [&] { getSession().openFiles({tablePath}); });
    timePages(ui::session::Stage::Table, ui::session::Stage::Workforce);

    goToStep("train");
    for (const double progressFraction : {0.0, 0.1, 0.3}) {
        timeCancellation(progressFraction);
    }
    timeAction("train", [&] { getSession().startTraining(); });
    ASSERT_EQ(getStudy().results->models.size(), 9U);
    timePages(ui::session::Stage::Results, ui::session::Stage::Results);
    timeModelActions(tablePath);

    goToStep("train");
    timeAction("save", [&] { getSession().saveToFile(getTempPath("staff.attrition")); });
    timeAction("import over a study", [&] { getSession().openFiles({tablePath}); });
    timeAction("open", [&] { getSession().openFiles({getTempPath("staff.attrition")}); });
}

INSTANTIATE_TEST_SUITE_P(Table, WindowBench, testing::ValuesIn(getTableShapes()),
                         [](const auto& instance) { return instance.param.name; });

} // namespace
} // namespace attrition::bench
