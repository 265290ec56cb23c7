#include "core/base/version.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("attrition-lab");
    QApplication::setApplicationName("attrition-lab");
    QApplication::setApplicationDisplayName("Attrition Lab");
    QApplication::setDesktopFileName("attrition-lab");
    QApplication::setApplicationVersion(QString::fromUtf8(attrition::getProductVersion()));

    attrition::ui::shell::MainWindow window;
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "files", QCoreApplication::translate("Main", "Staff files, a folder of them, or a study to open."),
        "[files...]");
    parser.process(application);

    window.show();
    window.getSession().openFiles(parser.positionalArguments());
    return QApplication::exec();
}
