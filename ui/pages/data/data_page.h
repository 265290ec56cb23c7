#pragma once

#include "ui/pages/page.h"

class QPushButton;
class QTabBar;

namespace attrition::ui::widgets {
class Banner;
} // namespace attrition::ui::widgets

namespace attrition::ui::pages {

class ImportOptionsSection;
class SourceCardList;
class TablePanel;

// Shows the imported table, or a card for each of several, with any import error and the import options.
class DataPage : public Page {
    Q_OBJECT

public:
    explicit DataPage(session::Session& session);

    [[nodiscard]] QString getNextLabel() const override;
    [[nodiscard]] QString getNextDisabledReason() const override;
    void handleNext() override;

protected:
    void refresh(session::Changes changes) override;

private:
    [[nodiscard]] QWidget* makeEmptyState() const;
    void showSources();
    void showSetNotices();
    void showCurrentTab();
    void showFailure();
    void updateOptionsSection();
    [[nodiscard]] const session::OpenFailure* getImportFailure() const;

    widgets::Banner* errorBanner_;
    QVBoxLayout* setNoticeLayout_;
    QPushButton* addFilesButton_;
    QPushButton* openAnotherButton_;
    QTabBar* tabBar_;
    SourceCardList* cardList_;
    TablePanel* tablePanel_;
    ImportOptionsSection* optionsSection_;
    QWidget* emptyState_ = nullptr;
};

} // namespace attrition::ui::pages
