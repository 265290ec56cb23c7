#include "app/cli/output/console.h"

#include "core/text/render.h"

#include <QJsonDocument>

#include <iostream>

namespace attrition::cli {

void printLine(const QString& line) {
    std::cout << line.toStdString() << '\n';
}

void printJson(const QJsonObject& result) {
    std::cout << QJsonDocument(result).toJson().toStdString();
}

void printTable(const QList<QStringList>& rows) {
    QList<qsizetype> widths(rows.front().size(), 0);
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            line += row[column].simplified().leftJustified(widths[column] + 2);
        }
        printLine(line.trimmed());
    }
}

void printDiagnostic(const QString& line) {
    std::cerr << line.toStdString() << '\n';
}

void printNotices(std::span<const Notice> notices) {
    for (const Notice& notice : notices) {
        printDiagnostic(text::renderText(notice.text));
    }
    if (std::ranges::any_of(notices,
                            [](const Notice& notice) { return notice.code.starts_with("ambiguous-"); })) {
        printDiagnostic(text::renderText(
            Message("Command", "--decimal, --date-order and --read choose the other reading.")));
    }
    if (std::ranges::contains(notices, "suspect-values", &Notice::code)) {
        printDiagnostic(text::renderText(Message("Command", "--repair COLUMN counts such values as blank.")));
    }
}

QJsonArray noticesToJson(std::span<const Notice> notices) {
    QJsonArray array;
    for (const Notice& notice : notices) {
        array.append(QJsonObject{{"code", QString::fromStdString(notice.code)},
                                 {"text", text::renderText(notice.text)}});
    }
    return array;
}

} // namespace attrition::cli
