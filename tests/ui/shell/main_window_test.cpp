#include "tests/ui/support/window_test.h"
#include "ui/common/sample_data.h"
#include "ui/pages/page.h"
#include "ui/shell/help.h"
#include "ui/shell/steps.h"

#include <QApplication>
#include <QDoubleSpinBox>
#include <QFile>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>
#include <QTextBrowser>
#include <QWheelEvent>

namespace attrition::ui {
namespace {

using MainWindowTest = WindowTest;
using testing::HasSubstr;

TEST_F(MainWindowTest, PreloadsNextPageAndDeletesUnreachablePages) {
    trainUntunedModels();
    goToStep("results");
    ASSERT_TRUE(waitUntil([&] { return window->findChild<pages::Page*>("page-drivers") != nullptr; }));
    EXPECT_FALSE(isWidgetVisible("page-drivers"));

    goToStep("more-data");
    const QPointer<pages::Page> busyPage = getWidget<pages::Page>("page-more-data");
    ASSERT_FALSE(busyPage->findChildren<common::Job*>().isEmpty());
    ASSERT_TRUE(getSession().closeStudy());
    EXPECT_TRUE(std::ranges::none_of(busyPage->findChildren<common::Job*>(), &common::Job::isRunning));
    EXPECT_TRUE(waitUntil([&] { return busyPage.isNull(); }));
}

TEST_F(MainWindowTest, EnablesStepsByStage) {
    EXPECT_FALSE(getWidget("step-train")->isEnabled());
    openStaffFile();
    EXPECT_TRUE(getWidget("step-train")->isEnabled());
    EXPECT_FALSE(getWidget("step-results")->isEnabled());
    trainUntunedModels();
    EXPECT_TRUE(getWidget("step-results")->isEnabled());
    clickWidget("back");
    EXPECT_EQ(window->getCurrentStepId(), "train");
}

TEST_F(MainWindowTest, EnterKeyNavigatesFromImportToResults) {
    openStaffFile();
    getSession().setTrainingOptions({.learnerIds = {"lr"}});
    for (int keyPressCount = 0; keyPressCount < 5 && window->getCurrentStepId() != "results";
         ++keyPressCount) {
        ASSERT_TRUE(waitUntil([this] { return getWidget("next")->isEnabled(); }));
        ASSERT_NE(QApplication::focusWidget(), nullptr);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        waitForSession();
    }
    EXPECT_EQ(window->getCurrentStepId(), "results");
}

TEST_F(MainWindowTest, AppearanceChangesPreserveStateAndPersist) {
    trainUntunedModels();
    const auto results = getStudy().results;
    for (const char* objectName : {"turkish", "dark", "colourBlindSafe"}) {
        triggerAction(objectName);
    }
    EXPECT_EQ(getStudy().results, results);
    EXPECT_EQ(window->getCurrentStepId(), "results");
    EXPECT_EQ(QLocale().toString(0.5), "0,5");
    EXPECT_EQ(common::getActivePalette().theme, common::Theme::Dark);
    reopenWindow();
    EXPECT_EQ(window->getAppearance(),
              (shell::Appearance{common::Language::Turkish, common::Theme::Dark, true}));
}

TEST_F(MainWindowTest, PersistsWindowSize) {
    window->resize(window->width(), 555);
    ASSERT_TRUE(window->close());
    reopenWindow();
    EXPECT_EQ(window->height(), 555);
}

TEST_F(MainWindowTest, WheelEventDoesNotChangeInputValues) {
    openStaffFile();
    goToStep("train");
    clickWidget("advanced");
    for (const char* objectName : {"tuningMetric", "folds"}) {
        QWheelEvent wheelEvent({5, 5}, {5, 5}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(getWidget(objectName), &wheelEvent);
    }
    EXPECT_EQ(getSession().getTrainingOptions(), study::TrainingOptions());
}

TEST_F(MainWindowTest, F1ShowsTheGuideForTheCurrentStep) {
    openStaffFile();
    goToStep("train");
    QTest::keyClick(window.get(), Qt::Key_F1);
    processPendingEvents();
    const std::string help = getWidget<QTextBrowser>("helpText")->toPlainText().toStdString();
    EXPECT_THAT(help, HasSubstr("Start training"));
    EXPECT_THAT(help, testing::Not(HasSubstr("Try the sample")));
}

TEST_F(MainWindowTest, EveryStepHasAnIconAndASectionInBothGuides) {
    for (const shell::Step& step : shell::getSteps()) {
        EXPECT_TRUE(QFile::exists(":/icons/" + step.id + ".svg")) << step.id.toStdString();
        for (const common::Language language : {common::Language::English, common::Language::Turkish}) {
            EXPECT_TRUE(shell::loadUserGuide(language).contains("<!-- step: " + step.id + " -->"))
                << step.id.toStdString();
        }
    }
}

TEST_F(MainWindowTest, NumberFieldsFollowALanguageChange) {
    openFile(common::getSamplePath());
    trainUntunedModels();
    window->setAppearance({common::Language::Turkish});
    goToStep("predict");
    const QList<QDoubleSpinBox*> fields = window->findChildren<QDoubleSpinBox*>();
    ASSERT_FALSE(fields.isEmpty());
    for (const QDoubleSpinBox* field : fields) {
        EXPECT_EQ(field->locale().decimalPoint(), ",");
    }
}

TEST_F(MainWindowTest, EveryStepFits1366PixelsInBothLanguagesAndThemes) {
    openFile(common::getSamplePath());
    trainUntunedModels();
    for (const common::Language language : {common::Language::English, common::Language::Turkish}) {
        const bool isTurkish = language == common::Language::Turkish;
        window->setAppearance({language, isTurkish ? common::Theme::Dark : common::Theme::Light});
        for (const shell::Step& step : shell::getSteps()) {
            goToStep(step.id);
            saveScreenshot(step.id + u'-' + common::getLanguageCode(language));
            EXPECT_EQ(window->size(), QSize(1366, 768));
            EXPECT_EQ(getWidget<QScrollArea>("pageScroller")->horizontalScrollBar()->maximum(), 0)
                << step.id.toStdString();
        }
    }
}

} // namespace
} // namespace attrition::ui
