#pragma once

#include "core/workforce/schema_inference/question_outline.h"
#include "ui/pages/page.h"

#include <array>

class QButtonGroup;

namespace attrition::ui::widgets {
class Banner;
class NoticeList;
} // namespace attrition::ui::widgets

namespace attrition::ui::pages {

class ExitReasonCard;
class OutcomeColumnSection;
class QuestionSentence;
class TimelineCard;

// No edit may move the control that made it. Each part therefore depends only on the parts above it, the
// status banner is always visible, and the notices come last.
class OutcomePage : public Page {
    Q_OBJECT

public:
    explicit OutcomePage(session::Session& session);
    [[nodiscard]] QString getNextDisabledReason() const override;

protected:
    void refresh(session::Changes changes) override;

private:
    struct TotalLabels {
        QLabel* count = nullptr;
        QLabel* fractionLabel = nullptr;
    };

    void addTaskButtons();
    QWidget* makeQuestionCard();
    QWidget* makeForecastRow();
    QWidget* makeTotalsRow();
    void startOutlineJob();
    // Whether the displayed counts or outline precede the latest edit.
    [[nodiscard]] bool isStale() const;
    void updateControls();
    void showTotals();
    void showStatus();
    void showForecastPlan(const workforce::ForecastPlan& plan);
    void showForecastProblem(const workforce::ForecastProblem& problem);
    void showNotices();

    QButtonGroup* taskButtons_;
    OutcomeColumnSection* columnSection_;
    QuestionSentence* sentence_;
    QLabel* headingLabel_; // replaces `sentence_` without a forecast
    widgets::Banner* statusBanner_;
    TimelineCard* timelineCard_;
    ExitReasonCard* reasonCard_;
    QWidget* forecastRow_ = nullptr;
    QWidget* totalsRow_ = nullptr;
    std::array<TotalLabels, 3> totals_; // left, stayed, excluded
    widgets::NoticeList* noticeList_;
    std::optional<workforce::ForecastOutline> outline_;
    common::Job outlineJob_{this};
};

} // namespace attrition::ui::pages
