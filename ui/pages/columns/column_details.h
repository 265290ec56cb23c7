#pragma once

#include "ui/pages/columns/schema_editor.h"
#include "ui/widgets/card.h"

class QCheckBox;
class QComboBox;
class QPushButton;

namespace attrition::ui::pages {

class LevelOrderEditor;

// The selected column's summary, the reason for its encoding, and the controls that override it.
class ColumnDetails : public widgets::Card {
    Q_OBJECT

public:
    explicit ColumnDetails(SchemaEditor& editor, QWidget* parent = nullptr);
    void showColumn(std::size_t column);

private:
    void setColumnEncoding(workforce::ColumnEncoding encoding, const QStringList& levelOrder);
    void populateEncodings();
    void showTemporalKind();
    void showSummary();

    SchemaEditor& editor_;
    std::size_t columnIndex_ = 0;
    std::shared_ptr<const data::Table> summarizedTable_;
    QLabel* summaryLabel_;
    QLabel* reasonLabel_;
    QComboBox* encodingComboBox_;
    QCheckBox* auditOnlyCheckBox_;
    QComboBox* kindComboBox_;
    QLabel* kindReasonLabel_;
    QLabel* optimismLabel_;
    LevelOrderEditor* levelOrderEditor_;
    QPushButton* resetButton_;
    common::Job summaryJob_{this};
};

} // namespace attrition::ui::pages
