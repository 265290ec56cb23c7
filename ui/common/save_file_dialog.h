#pragma once

#include <QFileDialog>

class QGridLayout;
class QLabel;
class QLineEdit;

namespace attrition::ui::common {

// A file dialog with further rows. Adding one selects Qt's own dialog, because a native one cannot show it.
class SaveFileDialog : public QFileDialog {
    Q_OBJECT

public:
    using QFileDialog::QFileDialog;

    void addNote(const QString& note);
    void addPasswordFields(const QString& password);
    [[nodiscard]] QString getPassword() const; // empty without the fields

protected:
    void accept() override; // does nothing while the password and its confirmation differ

private:
    QGridLayout& getGridLayout();
    QLineEdit* addPasswordField(const QString& label, const QString& objectName, const QString& password);

    QLineEdit* passwordEdit_ = nullptr;
    QLineEdit* confirmationEdit_ = nullptr;
    QLabel* mismatchLabel_ = nullptr;
};

} // namespace attrition::ui::common
