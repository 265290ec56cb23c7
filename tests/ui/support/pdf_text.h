#pragma once

#include <QStringList>

namespace attrition::ui {

// Returns the text of each page from Poppler's pdftotext, with whitespace collapsed.
QStringList extractPdfPages(const QString& path);

// Returns the standard output of the Poppler tool `program`. Throws if it fails.
QString runPoppler(const QString& program, const QStringList& arguments);

} // namespace attrition::ui
