#include "ui/common/dialogs.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/save_file_dialog.h"
#include "ui/common/theme.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace attrition::ui::common {
namespace {

Dialogs* replacementDialogs = nullptr;
constexpr auto tablePatterns = "*.csv *.tsv *.txt *.xlsx *.xlsm *.xls";

// Dialogs are parented to the top-level window, which outlives the calling page.
QWidget* getTopLevelWindow(QWidget* widget) {
    return widget != nullptr ? widget->window() : nullptr;
}

QString getLastDirectory() {
    const QString documentsDirectory = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QString directory = QSettings().value("lastFolder", documentsDirectory).toString();
    return QDir(directory).exists() ? directory : QDir::homePath();
}

QString execFileDialog(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue("lastFolder", QFileInfo(path).absolutePath());
    return path;
}

QStringList getSuffixes(const QString& filter) {
    static const QRegularExpression pattern(QStringLiteral(R"(\*(\.\w+))"));
    QStringList suffixes;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(filter)) {
        suffixes << match.captured(1);
    }
    return suffixes;
}

void configureMessageBox(QMessageBox& box, const QString& iconName, const QColor& color,
                         const QString& headline, const QString& detail) {
    box.setWindowTitle(QGuiApplication::applicationDisplayName());
    box.setIconPixmap(loadIcon(iconName, color).pixmap(36));
    box.setTextFormat(Qt::RichText);
    box.setText(QStringLiteral("<p><b>%1</b></p>%2").arg(headline.toHtmlEscaped(), formatToolTip(detail)));
}

} // namespace

QString Dialogs::getOpenPath(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(getTopLevelWindow(parent), title, getLastDirectory(), makeCaseInsensitive(filter));
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return execFileDialog(dialog);
}

QStringList Dialogs::getOpenPaths(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(getTopLevelWindow(parent), title, getLastDirectory(), makeCaseInsensitive(filter));
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return execFileDialog(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
}

QString Dialogs::getDirectoryPath(QWidget* parent, const QString& title) {
    QFileDialog dialog(getTopLevelWindow(parent), title, getLastDirectory());
    dialog.setFileMode(QFileDialog::Directory);
    return execFileDialog(dialog);
}

QString Dialogs::getSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                             const QString& filter, const QString& note,
                             const std::function<void(const QString&)>& checkReplaceable) {
    return getSaveSelection(parent, {title, suggestedName, filter, note}, checkReplaceable).path;
}

Dialogs::SaveSelection
Dialogs::getSaveSelection(QWidget* parent, SaveRequest request,
                          const std::function<void(const QString&)>& checkReplaceable) {
    QWidget* window = getTopLevelWindow(parent);
    const QString& filter = request.filter;
    while (true) {
        auto [path, selectedFilter, password] = chooseSavePath(window, request);
        if (path.isEmpty()) {
            return {};
        }
        const auto isSuffixOfPath = [&](const QString& suffix) {
            return path.endsWith(suffix, Qt::CaseInsensitive);
        };
        if (std::ranges::none_of(getSuffixes(filter), isSuffixOfPath)) {
            path += getSuffixes(selectedFilter).value(0, getSuffixes(filter).value(0));
        }
        if (!QFileInfo::exists(path)) {
            return {path, password};
        }
        if (checkReplaceable) {
            checkReplaceable(path);
        }
        if (askConfirmation(window, tr("Replace “%1”?").arg(QFileInfo(path).fileName()),
                            tr("A file of that name already exists. Its content will be lost."),
                            tr("Replace"))) {
            return {path, password};
        }
        request.suggestedName = path;
        if (request.password) {
            request.password = password;
        }
    }
}

Dialogs::TypedSelection Dialogs::chooseSavePath(QWidget* parent, const SaveRequest& request) {
    SaveFileDialog dialog(parent, request.title, getLastDirectory(), makeCaseInsensitive(request.filter));
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    // A native dialog would check the name before its suffix is added, so getSavePath() confirms instead.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    if (request.password) {
        dialog.addPasswordFields(*request.password);
    }
    if (!request.note.isEmpty()) {
        dialog.addNote(request.note);
    }
    dialog.selectFile(request.suggestedName);
    const QString path = execFileDialog(dialog);
    // With HideNameFilterDetails, Qt's own dialog reports only the filter's description.
    const QStringList filters = dialog.nameFilters();
    const auto selected = std::ranges::find_if(
        filters, [&](const QString& filter) { return filter.startsWith(dialog.selectedNameFilter()); });
    return {path, selected != filters.end() ? *selected : QString(), dialog.getPassword()};
}

QString Dialogs::askPassword(QWidget* parent, const QString& headline, const QString& error) {
    QInputDialog dialog(getTopLevelWindow(parent));
    dialog.setWindowTitle(QGuiApplication::applicationDisplayName());
    dialog.setLabelText(
        QStringLiteral("<p><b>%1</b></p><p style=\"color: %2\">%3</p>")
            .arg(headline.toHtmlEscaped(),
                 (error.isEmpty() ? getActivePalette().text : getActivePalette().danger).name(),
                 (error.isEmpty() ? tr("Enter its password.") : error).toHtmlEscaped()));
    dialog.setTextEchoMode(QLineEdit::Password);
    dialog.setOkButtonText(tr("Open"));
    dialog.resize(380, dialog.sizeHint().height());
    return dialog.exec() == QDialog::Accepted ? dialog.textValue() : QString();
}

bool Dialogs::askConfirmation(QWidget* parent, const QString& question, const QString& detail,
                              const QString& actionLabel) {
    QMessageBox box(getTopLevelWindow(parent));
    configureMessageBox(box, "warning", getActivePalette().warning, question, detail);
    const QPushButton* acceptButton = box.addButton(actionLabel, QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    return box.clickedButton() == acceptButton;
}

SaveChoice Dialogs::askToSave(QWidget* parent, const QString& question, const QString& detail) {
    QMessageBox box(getTopLevelWindow(parent));
    configureMessageBox(box, "warning", getActivePalette().warning, question, detail);
    box.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.button(QMessageBox::Discard)->setText(tr("Don’t save"));
    box.setDefaultButton(QMessageBox::Save);
    switch (box.exec()) {
    case QMessageBox::Save:
        return SaveChoice::Save;
    case QMessageBox::Discard:
        return SaveChoice::Discard;
    default:
        return SaveChoice::Cancel;
    }
}

void Dialogs::showError(QWidget* parent, const QString& headline, const QString& detail) {
    QMessageBox box(getTopLevelWindow(parent));
    configureMessageBox(box, "problem", getActivePalette().danger, headline, detail);
    box.exec();
}

QString Dialogs::makeCaseInsensitive(const QString& filter) {
    QStringList entries = filter.split(QStringLiteral(";;"));
    for (QString& entry : entries) {
        for (const QString& suffix : getSuffixes(entry)) {
            QString pattern = QStringLiteral(" *.");
            for (const QChar character : suffix.sliced(1)) {
                pattern += QStringLiteral("[%1%2]").arg(character.toLower(), character.toUpper());
            }
            entry.insert(entry.lastIndexOf(u')'), pattern);
        }
    }
    return entries.join(QStringLiteral(";;"));
}

QString Dialogs::getTableFilter() {
    return tr("Tables (%1);;All files (*)").arg(tablePatterns);
}

QString Dialogs::getStudyFilter() {
    return tr("Studies (%1)").arg("*.attrition");
}

QString Dialogs::getTableOrStudyFilter() {
    return tr("Tables and studies (%1 %2);;All files (*)").arg(tablePatterns, "*.attrition");
}

Dialogs& getDialogs() {
    static Dialogs defaultDialogs;
    return replacementDialogs != nullptr ? *replacementDialogs : defaultDialogs;
}

void setDialogs(Dialogs* replacement) {
    replacementDialogs = replacement;
}

} // namespace attrition::ui::common
