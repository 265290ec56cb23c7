#pragma once

#include "core/study/analysis_results.h"

#include <QWidget>

class QLabel;

namespace attrition::ui::widgets {
class NoticeList;
class TextTable;
} // namespace attrition::ui::widgets

namespace attrition::ui::pages {

// The additional validation selected under Advanced.
class ValidationTab : public QWidget {
    Q_OBJECT

public:
    ValidationTab();
    void showValidation(const evaluation::ValidationResult& validation);

    // One model's estimate, in a sentence.
    static QString formatSummary(const evaluation::ValidationResult& validation, const std::string& modelId);

private:
    QLabel* interpretationLabel_;
    widgets::NoticeList* noticeList_;
    widgets::TextTable* table_;
};

} // namespace attrition::ui::pages
