#include "ui/common/save_file_dialog.h"

#include "ui/common/labels.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace attrition::ui::common {

void SaveFileDialog::addNote(const QString& note) {
    QGridLayout& grid = getGridLayout();
    grid.addWidget(makeWrappedLabel(note, TextStyle::Strong), grid.rowCount(), 0, 1, -1);
}

void SaveFileDialog::addPasswordFields(const QString& password) {
    passwordEdit_ = addPasswordField(tr("Password:"), "password", password);
    passwordEdit_->setPlaceholderText(tr("Optional. A forgotten password cannot be recovered."));
    confirmationEdit_ = addPasswordField(tr("Repeat it:"), "passwordConfirmation", password);
    mismatchLabel_ = makeWrappedLabel(tr("The two passwords differ."), TextStyle::Error);
    QGridLayout& grid = getGridLayout();
    grid.addWidget(mismatchLabel_, grid.rowCount(), 1);
    mismatchLabel_->hide();
    for (const QLineEdit* edit : {passwordEdit_, confirmationEdit_}) {
        connect(edit, &QLineEdit::textChanged, mismatchLabel_, &QLabel::hide);
    }
}

QString SaveFileDialog::getPassword() const {
    return passwordEdit_ != nullptr ? passwordEdit_->text() : QString();
}

void SaveFileDialog::accept() {
    if (passwordEdit_ != nullptr && passwordEdit_->text() != confirmationEdit_->text()) {
        mismatchLabel_->show();
        confirmationEdit_->setFocus();
        confirmationEdit_->selectAll();
        return;
    }
    QFileDialog::accept();
}

QGridLayout& SaveFileDialog::getGridLayout() {
    setOption(DontUseNativeDialog);
    return dynamic_cast<QGridLayout&>(*layout());
}

QLineEdit* SaveFileDialog::addPasswordField(const QString& label, const QString& objectName,
                                            const QString& password) {
    QGridLayout& grid = getGridLayout();
    QLineEdit* edit = nameWidget(new QLineEdit(password), objectName, label);
    edit->setEchoMode(QLineEdit::Password);
    const int row = grid.rowCount();
    grid.addWidget(makeLineLabel(label), row, 0);
    grid.addWidget(edit, row, 1);
    // Tab goes from the file name to the passwords, and then to the buttons.
    setTabOrder(passwordEdit_ != nullptr ? passwordEdit_ : findChild<QLineEdit*>("fileNameEdit"), edit);
    return edit;
}

} // namespace attrition::ui::common
