#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace attrition::ui::pages {

class ImportNoticeList;
class PreviewTabs;

// The name, import notices and cells of the study's only table, or of the one selected among several.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    explicit TablePanel(session::Session& session);

    void showSources(); // of the session's study; keeps the selected one if it remains
    void selectSource(std::size_t index);
    // An index into study::getSources(); nullopt for the combined table.
    [[nodiscard]] std::optional<std::size_t> getSelectedSource() const;

Q_SIGNALS:
    void selectionChanged();

private:
    void showSelectedTable();
    void addOtherSheets();

    session::Session& session_;
    QLabel* fileNameLabel_;
    QComboBox* tableComboBox_;
    QLabel* dimensionsLabel_;
    QLabel* sheetLabel_;
    QComboBox* sheetComboBox_;
    QPushButton* addSheetsButton_;
    ImportNoticeList* noticeList_;
    PreviewTabs* preview_;
};

} // namespace attrition::ui::pages
