#pragma once

#include "core/workforce/schema_inference/question_outline.h"
#include "ui/session/session.h"

#include <QWidget>

class QComboBox;

namespace attrition::ui::pages {

class DateField;

// "Who will [resign] within [12 months] of [30 Sep 2025]?", in the word order of the translation.
class QuestionSentence : public QWidget {
    Q_OBJECT

public:
    explicit QuestionSentence(session::Session& session);
    // `outline` may precede the session's latest edit.
    void updateControls(const workforce::ForecastOutline& outline);

private:
    void layOutSentence();

    session::Session& session_;
    QComboBox* scopeComboBox_;
    QComboBox* horizonComboBox_;
    DateField* asOfDateField_;
    int shownHorizonMonths_ = 0;
};

} // namespace attrition::ui::pages
