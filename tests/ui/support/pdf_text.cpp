#include "tests/ui/support/pdf_text.h"

#include <QProcess>

#include <stdexcept>

namespace attrition::ui {

QString runPoppler(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished() || process.exitCode() != 0) {
        throw std::runtime_error((program + " failed: " + process.readAllStandardError()).toStdString());
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

QStringList extractPdfPages(const QString& path) {
    QStringList pages = runPoppler("pdftotext", {"-layout", path, "-"}).split(u'\f');
    pages.removeLast();
    for (QString& page : pages) {
        page = page.simplified();
    }
    return pages;
}

} // namespace attrition::ui
