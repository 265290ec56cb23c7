#pragma once

// Builds small .xlsx files from literal XML, so that tests can reproduce the output of real writers.

#include <QByteArray>
#include <QStringList>

#include <map>
#include <vector>

namespace attrition {

struct TestSheet {
    QByteArray name;
    QByteArray xml;             // inside <worksheet>
    QByteArray attributes;      // of its <sheet>
    QByteArray tableAttributes; // of a <table> on the sheet; empty for none
};

struct TestWorkbook {
    std::vector<TestSheet> sheets;
    QByteArray sharedStrings; // inside <sst>
    QByteArray styles;        // inside <styleSheet>
    QByteArray properties;    // of <workbookPr>
    QByteArray calculation;   // attributes of <calcPr>
};

QByteArray buildZip(const std::map<QByteArray, QByteArray>& parts);
QByteArray buildXlsx(const TestWorkbook& workbook);

// <sheetData> of inline strings and numbers. A cell that starts with "<c" is inserted verbatim.
QByteArray buildSheetData(const std::vector<QByteArrayList>& rows);

} // namespace attrition
