#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <gmock/gmock.h>

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("ATTRITION_TEST_PLATFORM", "offscreen").toUtf8());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("attrition-lab-tests");
    QApplication::setApplicationDisplayName("Attrition Lab");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    const QTemporaryDir settingsDirectory;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settingsDirectory.path());
    return RUN_ALL_TESTS();
}
