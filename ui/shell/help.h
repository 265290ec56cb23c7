#pragma once

#include "ui/common/language.h"

#include <QDialog>

class QTextBrowser;

namespace attrition::ui::shell {

// Returns `markdown` from the line "<!-- step: ID -->" to the next such line, without images. For an empty or
// unknown `stepId`, returns the whole guide.
QString extractGuideSection(const QString& markdown, const QString& stepId);

QString loadUserGuide(common::Language language);

// The user guide, offline.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    explicit HelpWindow(QWidget* parent);
    void showStep(const QString& stepId);

private:
    QTextBrowser* browser_;
};

class AboutDialog : public QDialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent);
};

} // namespace attrition::ui::shell
