// Monkey test: sends random input to the real window. scripts/stress runs it under AddressSanitizer. The seed
// fixes the input sequence; the completion times of background jobs are nondeterministic.

#include "tests/ui/support/window_test.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFile>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QTabBar>
#include <QTest>
#include <QTimer>

#include <iostream>

namespace attrition::ui {
namespace {

int getEnvironmentInt(const char* name, int defaultValue) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : defaultValue;
}

template <typename... WidgetTypes>
bool isInstanceOfAny(QWidget* widget) {
    return ((qobject_cast<WidgetTypes*>(widget) != nullptr) || ...);
}

class MonkeyTest : public WindowTest {
protected:
    template <typename List>
    auto pickRandom(const List& list) {
        return list[random.nextBelow(list.size())];
    }

    void logTarget(const QObject& target) const {
        if (qEnvironmentVariableIsSet("STRESS_VERBOSE")) {
            std::cerr << window->getCurrentStepId().toStdString() << ": " << target.metaObject()->className()
                      << ' ' << target.objectName().toStdString() << '\n';
        }
    }

    void randomizeDialogResponses() {
        fakeDialogs.confirmResult = random.nextBelow(3) == 0;
        fakeDialogs.saveChoice = static_cast<common::SaveChoice>(random.nextBelow(3));
        fakeDialogs.pathToOpen = pickRandom(filesToOpen);
        fakeDialogs.pathToSave = pickRandom(QStringList{{},
                                                        getTempPath("saved.attrition"),
                                                        getTempPath("out.csv"),
                                                        getTempPath("out.xlsx"),
                                                        getTempPath("out.pdf"),
                                                        getTempPath("missing/out.pdf")});
    }

    void triggerRandomAction() {
        QList<QAction*> actions = window->menuBar()->findChildren<QAction*>();
        actions.removeIf([](const QAction* action) {
            return action->objectName().isEmpty() || action->objectName() == "quit" || !action->isEnabled();
        });
        QAction* selectedAction = pickRandom(actions);
        logTarget(*selectedAction);
        selectedAction->trigger();
    }

    void operateRandomWidget() {
        QList<QWidget*> candidates = window->centralWidget()->findChildren<QWidget*>();
        const bool shouldNavigate = random.nextBelow(8) == 0;
        candidates.removeIf([shouldNavigate](QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled() ||
                   widget->objectName().startsWith("step-") != shouldNavigate ||
                   !isInstanceOfAny<QAbstractButton, QComboBox, QLineEdit, QAbstractSpinBox, QAbstractSlider,
                                    QAbstractItemView, QTabBar>(widget);
        });
        if (!candidates.isEmpty()) {
            operateWidget(pickRandom(candidates));
        }
    }

    void operateWidget(QWidget* widget) {
        logTarget(*widget);
        if (auto* targetButton = qobject_cast<QAbstractButton*>(widget)) {
            targetButton->click();
        } else if (isInstanceOfAny<QLineEdit>(widget)) {
            QTest::keySequence(widget, QKeySequence::SelectAll);
            QTest::keyClicks(
                widget, pickRandom(QStringList{"", "0", "3", "-1", "0.5", "2; 5", "1e99", "<b>x</b>", "%1"}));
            QTest::keyClick(widget, Qt::Key_Return);
        } else if (isInstanceOfAny<QComboBox, QAbstractSpinBox>(widget) || random.nextBelow(3) == 0) {
            QTest::keyClick(widget, pickRandom(QList{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Home,
                                                     Qt::Key_End}));
        } else {
            auto* view = qobject_cast<QAbstractItemView*>(widget);
            QWidget* target = view != nullptr ? view->viewport() : widget;
            const QPoint position(static_cast<int>(random.nextBelow(target->width())),
                                  static_cast<int>(random.nextBelow(target->height())));
            random.nextBelow(4) == 0 ? QTest::mouseDClick(target, Qt::LeftButton, {}, position)
                                     : QTest::mouseClick(target, Qt::LeftButton, {}, position);
        }
    }

    // Random input alone would rarely reach the results stage.
    void restoreResults() {
        fakeDialogs.saveChoice = common::SaveChoice::Discard;
        getSession().cancelTraining();
        waitForSession();
        openFile(
            writeFile("restored.attrition", trainedStudyBytes)); // a copy: the test overwrites open files
        ASSERT_EQ(getSession().getStage(), session::Stage::Results);
    }

    static void closePopups() {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (widget->isVisible() && isInstanceOfAny<QDialog, QMenu>(widget)) {
                widget->close();
            }
        }
    }

    Random random{static_cast<Seed>(getEnvironmentInt("STRESS_SEED", 1))};
    QStringList filesToOpen;
    QByteArray trainedStudyBytes;
};

TEST_F(MonkeyTest, NeitherCrashesNorReportsAnInternalError) {
    trainUntunedModels({"lr", "cart", "knn", "xgb"});
    getSession().saveToFile(getTempPath("trained.attrition"));
    waitForSession();
    QFile savedFile(getSession().getStudyPath());
    ASSERT_TRUE(savedFile.open(QIODevice::ReadOnly));
    trainedStudyBytes = savedFile.readAll();
    filesToOpen =
        QStringList{{},
                    getTempPath("saved.attrition"),
                    getTempPath("staff.csv"),
                    writeFile("tiny.csv", makeStaffCsv(12)),
                    writeFile("empty.csv", ""),
                    writeFile("broken.csv", makeStaffCsv(200, 2) + "1,2,3,4,5,6,7,8,9,10,11\n"),
                    writeFile("markup.csv", makeStaffCsv(150, 3).replace("Department", "<b>%1 a&b</b>"))};
    QTimer popupTimer;
    QObject::connect(&popupTimer, &QTimer::timeout, closePopups);
    popupTimer.start(100);

    for (int iteration = 1; iteration <= getEnvironmentInt("STRESS_MOVES", 1000); ++iteration) {
        randomizeDialogResponses();
        if (iteration % 100 == 0) {
            restoreResults();
        } else if (random.nextBelow(25) == 0) {
            triggerRandomAction();
        } else if (random.nextBelow(8) == 0) {
            random.nextBelow(3) == 0 ? getSession().redo() : getSession().undo();
        } else {
            operateRandomWidget();
        }
        QTest::qWait(static_cast<int>(random.nextBelow(20)));
        processPendingEvents();
        ASSERT_THAT(getVisibleText() + fakeDialogs.errors.join(u'\n').toStdString(),
                    testing::Not(testing::HasSubstr("went wrong inside the program")))
            << "after iteration " << iteration;
    }
}

} // namespace
} // namespace attrition::ui
