#pragma once

#include "ui/session/session.h"
#include "ui/widgets/card.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;

namespace attrition::ui::pages {

// Edits the study's report settings.
class ReportForm : public widgets::Card {
    Q_OBJECT
public:
    explicit ReportForm(session::Session& session, QWidget* parent = nullptr);

    void refresh(); // requires a study with training results
    [[nodiscard]] bool hasCheckedSection() const;
    [[nodiscard]] common::Job& getLogoJob() { return logoJob_; }

private:
    QLayout* makeFieldLayout();
    void addSectionCheckBoxes();
    void chooseLogo();
    void editSettings(const std::function<void(study::ReportSettings&)>& edit, const QString& mergeKey = {});

    session::Session& session_;
    QLineEdit* titleEdit_ = nullptr;
    QLineEdit* companyEdit_ = nullptr;
    QPushButton* chooseLogoButton_ = nullptr;
    QPushButton* removeLogoButton_ = nullptr;
    QLabel* logoErrorLabel_ = nullptr;
    QComboBox* paperComboBox_ = nullptr;
    std::vector<QCheckBox*> sectionCheckBoxes_; // one per SectionSpec, in the same order
    common::Job logoJob_{this};
};

} // namespace attrition::ui::pages
