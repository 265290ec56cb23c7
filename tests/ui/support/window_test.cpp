#include "tests/ui/support/window_test.h"

#include "core/base/logistic.h"
#include "tests/support/staff_table_builder.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QDeadlineTimer>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QSettings>
#include <QTest>

namespace attrition::ui {
namespace {

constexpr int waitTimeoutMs = 60'000;

void requireCondition(bool condition, const QString& errorMessage) {
    if (!condition) {
        throw std::runtime_error(errorMessage.toStdString());
    }
}

// Counts the events delivered to any object of the GUI thread during its lifetime.
class EventCounter : public QObject {
public:
    EventCounter() { QCoreApplication::instance()->installEventFilter(this); }

    [[nodiscard]] int getEventCount() const { return eventCount_; }

    bool eventFilter(QObject* /*receiver*/, QEvent* /*event*/) override {
        ++eventCount_;
        return false;
    }

private:
    int eventCount_ = 0;
};

// Runs one iteration of the event loop, and returns the number of events delivered.
int runEventLoopIteration() {
    EventCounter counter;
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return counter.getEventCount();
}

} // namespace

QByteArray makeStaffCsv(int rowCount, Seed seed) {
    const QStringList departments{"Sales", "Support", "Finance", "Engineering"};
    const QStringList reasons{"Resigned", "Moved away", "Better offer"};
    const auto generateCells = [&](int row, Random& random) -> QStringList {
        const std::uint32_t tenure = random.nextBelow(12);
        const bool hasOvertime = random.nextUniform() < 0.35;
        const bool isLeaver = random.nextUniform() < sigmoid(0.3 - 0.42 * tenure + (hasOvertime ? 2.0 : 0.0));
        return {QStringLiteral("E%1").arg(1000 + row),
                random.nextBelow(2) == 0 ? "Female" : "Male",
                departments[random.nextBelow(departments.size())],
                QString::number(22 + tenure + random.nextBelow(25)),
                QString::number(tenure),
                hasOvertime ? "Yes" : "No",
                QString::number(30'000 + 100 * random.nextBelow(300)),
                isLeaver ? reasons[random.nextBelow(reasons.size())] : QString(),
                isLeaver ? "Left" : "Active"};
    };
    const QStringList names{"Employee ID", "Gender", "Department",         "Age",   "Tenure",
                            "Overtime",    "Salary", "Reason for leaving", "Status"};
    return StaffTableBuilder::generateCsv(rowCount, {names, seed, generateCells});
}

void processPendingEvents() {
    const QDeadlineTimer deadline(waitTimeoutMs);
    while (runEventLoopIteration() > 0) {
        requireCondition(!deadline.hasExpired(), "timeout waiting for the event queue to become empty");
    }
}

bool waitUntil(const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(waitTimeoutMs);
    processPendingEvents();
    while (!condition()) {
        if (deadline.hasExpired()) {
            return false;
        }
        QTest::qWait(5);
    }
    return true;
}

WindowTest::WindowTest() {
    QSettings settings;
    settings.clear();
    settings.setValue("language", "en");
    settings.setValue("dark", false);
    reopenWindow();
    window->resize(1366, 768);
    processPendingEvents();
}

void WindowTest::reopenWindow() {
    window.reset();
    window = std::make_unique<shell::MainWindow>();
    window->show();
    window->activateWindow();
    processPendingEvents();
}

QString WindowTest::writeFile(const QString& name, const QByteArray& bytes) const {
    QFile file(getTempPath(name));
    requireCondition(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(),
                     "cannot write temporary file " + name);
    return file.fileName();
}

void WindowTest::waitForSession() const {
    requireCondition(waitUntil([this] {
                         session::Session& currentSession = getSession();
                         return !currentSession.getOpenJob().isRunning() && !currentSession.isPreparing() &&
                                !currentSession.isTraining() && !currentSession.getSaveJob().isRunning();
                     }),
                     "timeout waiting for the session to become idle");
    processPendingEvents();
}

void WindowTest::dropPaths(const QStringList& paths) const {
    QMimeData mimeData;
    mimeData.setUrls(paths | std::views::transform(&QUrl::fromLocalFile) | std::ranges::to<QList<QUrl>>());
    QDragEnterEvent enterEvent({400, 300}, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
    QDropEvent dropEvent({400, 300}, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &enterEvent);
    ASSERT_TRUE(enterEvent.isAccepted());
    QApplication::sendEvent(window.get(), &dropEvent);
    waitForSession();
}

void WindowTest::openFile(const QString& path) const {
    getSession().openFiles({path});
    waitForSession();
}

void WindowTest::trainUntunedModels(const std::vector<std::string>& learnerIds) const {
    if (getSession().getStage() == session::Stage::Empty) {
        openStaffFile();
    }
    getSession().setTrainingOptions(
        {.learnerIds = learnerIds, .searchDepth = ml::SearchDepth::None, .foldCount = 3});
    getSession().startTraining();
    waitForSession();
    requireCondition(getSession().getStage() == session::Stage::Results,
                     "expected Stage::Results after training");
}

QWidget* WindowTest::findWidget(const QString& objectName) const {
    const QList<QWidget*> matches = window->findChildren<QWidget*>(objectName);
    const auto visible = std::ranges::find_if(matches, &QWidget::isVisible);
    return visible != matches.end() ? *visible : matches.value(0);
}

bool WindowTest::isWidgetVisible(const QString& objectName) const {
    const QWidget* widget = findWidget(objectName);
    return widget != nullptr && widget->isVisible();
}

void WindowTest::clickWidget(const QString& objectName) {
    requireCondition(
        waitUntil([&] { return isWidgetVisible(objectName) && findWidget(objectName)->isEnabled(); }),
        "timeout waiting for a visible, enabled widget with objectName " + objectName);
    QWidget* widget = findWidget(objectName);
    // A stretched check box ignores clicks to the right of its text.
    const bool isButton = qobject_cast<QAbstractButton*>(widget) != nullptr;
    QTest::mouseClick(widget, Qt::LeftButton, {}, isButton ? QPoint(8, widget->height() / 2) : QPoint());
    ++clickCount;
    processPendingEvents();
}

void WindowTest::typeText(const QString& objectName, const QString& text) const {
    QWidget* field = getWidget(objectName);
    field->setFocus();
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keyClick(field, Qt::Key_Delete);
    for (const QChar character : text) {
        QTest::sendKeyEvent(QTest::Click, field, Qt::Key_unknown, QString(character), Qt::NoModifier);
    }
    processPendingEvents();
}

void WindowTest::triggerAction(const QString& actionName) const {
    auto* action = window->findChild<QAction*>(actionName);
    requireCondition(action != nullptr && action->isEnabled(),
                     "no enabled action with objectName " + actionName);
    action->trigger();
    processPendingEvents();
}

std::string WindowTest::getVisibleText() const {
    QStringList lines;
    for (const QLabel* label : window->findChildren<QLabel*>()) {
        if (label->isVisible()) {
            lines << label->text();
        }
    }
    return lines.join(u'\n').toStdString();
}

void WindowTest::saveScreenshot(const QString& name) const {
    if (const QString outputDirectory = qEnvironmentVariable("ATTRITION_SCREENSHOTS");
        !outputDirectory.isEmpty()) {
        processPendingEvents();
        window->grab().save(outputDirectory + u'/' + name + ".png");
    }
}

} // namespace attrition::ui
