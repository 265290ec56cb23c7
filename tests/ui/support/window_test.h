#pragma once

// Fixture that drives the real window, in English at 1366 by 768, with simulated input. A helper whose
// precondition fails throws, which fails the test.

#include "tests/ui/support/fake_dialogs.h"
#include "ui/shell/main_window.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <functional>
#include <memory>
#include <ostream>
#include <stdexcept>

inline void PrintTo(const QString& text, std::ostream* out) { // NOLINT(readability-identifier-naming)
    *out << '"' << text.toStdString() << '"';
}

namespace attrition::ui {

// Columns: Employee ID, Gender, Department, Age, Tenure, Overtime, Salary, Reason for leaving, Status
// (Active, Left). Short tenure and overtime raise the exit probability.
QByteArray makeStaffCsv(int rowCount = 300, Seed seed = 1);

// Runs the event loop until `condition` is true. Returns false after a timeout of 60 seconds.
[[nodiscard]] bool waitUntil(const std::function<bool()>& condition);
// Runs the event loop until an iteration delivers no event, which drains posted events, deferred deletions
// and zero-delay timers. Does not wait for other timers or worker threads. Throws after a timeout of 60
// seconds.
void processPendingEvents();

class WindowTest : public testing::Test {
protected:
    WindowTest();
    void reopenWindow(); // simulates an application restart

    [[nodiscard]] session::Session& getSession() const { return window->getSession(); }
    [[nodiscard]] const study::Study& getStudy() const { return getSession().getStudy(); }

    [[nodiscard]] QString getTempPath(const QString& name) const { return tempDirectory.filePath(name); }
    QString writeFile(const QString& name, const QByteArray& bytes) const;

    void dropPaths(const QStringList& paths) const;
    // Each waits until the session is idle.
    void openFile(const QString& path) const;
    void openStaffFile(int rowCount = 300) const { openFile(writeFile("staff.csv", makeStaffCsv(rowCount))); }
    // Untuned, on three folds. Opens the staff table if nothing is open.
    void trainUntunedModels(const std::vector<std::string>& learnerIds = {"cart", "lr"}) const;
    void waitForSession() const;

    // Prefers a visible match to a hidden one.
    template <typename Widget = QWidget>
    [[nodiscard]] Widget* getWidget(const QString& objectName) const {
        auto* found = dynamic_cast<Widget*>(findWidget(objectName));
        if (found == nullptr) {
            throw std::runtime_error(("no widget of that type with objectName " + objectName).toStdString());
        }
        return found;
    }
    [[nodiscard]] bool isWidgetVisible(const QString& objectName) const;
    // Waits until the widget is visible and enabled.
    void clickWidget(const QString& objectName);
    void typeText(const QString& objectName, const QString& text) const; // replaces the current text
    void triggerAction(const QString& actionName) const;                 // a menu action
    void goToStep(const QString& stepId) { clickWidget("step-" + stepId); }
    // The text of every visible label, one per line.
    [[nodiscard]] std::string getVisibleText() const;
    // Saves `name`.png in the directory ATTRITION_SCREENSHOTS, if that environment variable is set.
    void saveScreenshot(const QString& name) const;

    QTemporaryDir tempDirectory;
    FakeDialogs fakeDialogs;
    std::unique_ptr<shell::MainWindow> window;
    int clickCount = 0;

private:
    [[nodiscard]] QWidget* findWidget(const QString& objectName) const;
};

} // namespace attrition::ui
