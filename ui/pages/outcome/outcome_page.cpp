#include "ui/pages/outcome/outcome_page.h"

#include "core/text/render.h"
#include "core/workforce/schema_inference/temporal_inference.h"
#include "ui/charts/description/scale.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/pages/outcome/exit_reason_card.h"
#include "ui/pages/outcome/outcome_column_section.h"
#include "ui/pages/outcome/question_sentence.h"
#include "ui/pages/outcome/timeline_card.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QPushButton>

namespace attrition::ui::pages {

OutcomePage::OutcomePage(session::Session& session)
    : Page(session, session::Change::Schema | session::Change::Workforce, tr("Outcome"),
           tr("Confirm the question that the models will answer.")),
      taskButtons_(new QButtonGroup(this)), columnSection_(new OutcomeColumnSection(session)),
      sentence_(new QuestionSentence(session)),
      headingLabel_(common::makeLineLabel({}, common::TextStyle::Heading)),
      statusBanner_(common::nameWidget(new widgets::Banner, "outcomeQuestion")),
      timelineCard_(new TimelineCard(session)), reasonCard_(new ExitReasonCard(session)),
      noticeList_(new widgets::NoticeList) {
    addTaskButtons();
    getBodyLayout()->addWidget(columnSection_);
    getBodyLayout()->addWidget(makeQuestionCard());
    getBodyLayout()->addWidget(makeForecastRow());
    getBodyLayout()->addWidget(makeTotalsRow());
    getBodyLayout()->addWidget(noticeList_);
    getBodyLayout()->addStretch(1);
    connect(columnSection_, &OutcomeColumnSection::countsChanged, this, &OutcomePage::updateControls);
    connect(&outlineJob_, &common::Job::runningChanged, this, &OutcomePage::updateControls);
}

void OutcomePage::addTaskButtons() {
    const auto addButton = [this](workforce::Task task, const char* objectName, const QString& name,
                                  const QString& help) {
        QPushButton* button = common::makePushButton(name, objectName);
        button->setCheckable(true);
        common::setWidgetHelp(button, help);
        taskButtons_->addButton(button, static_cast<int>(task));
        getHeaderActionLayout()->addWidget(button);
    };
    addButton(workforce::Task::Forecast, "taskForecast", tr("Forecast"),
              tr("Who will leave next, tested on a period that the models have not seen."));
    addButton(workforce::Task::Classification, "taskClassification", tr("Classification"),
              tr("How past leavers differ from those who stayed. It needs no dates."));
    connect(taskButtons_, &QButtonGroup::idClicked, this, [this](int id) {
        const workforce::DatasetSchema& schema = getStudy().schema;
        const auto task = static_cast<workforce::Task>(id);
        if (schema.allowsForecast && task != schema.forecast.requestedTask.value_or(schema.task)) {
            workforce::ForecastSettings settings = schema.forecast;
            settings.requestedTask = task;
            getSession().setForecastSettings(settings);
        }
    });
}

QWidget* OutcomePage::makeQuestionCard() {
    auto* card = new widgets::Card;
    statusBanner_->reserveLines(3);
    card->getBodyLayout()->addWidget(sentence_);
    card->getBodyLayout()->addWidget(headingLabel_);
    card->getBodyLayout()->addWidget(statusBanner_);
    return card;
}

QWidget* OutcomePage::makeForecastRow() {
    forecastRow_ = new QWidget;
    forecastRow_->setFixedHeight(340);
    auto* rowLayout = new QHBoxLayout(forecastRow_);
    rowLayout->setContentsMargins({});
    rowLayout->setSpacing(common::spacing::medium);
    rowLayout->addWidget(timelineCard_, 1);
    rowLayout->addWidget(reasonCard_);
    return forecastRow_;
}

QWidget* OutcomePage::makeTotalsRow() {
    totalsRow_ = new QWidget;
    auto* rowLayout = new QHBoxLayout(totalsRow_);
    rowLayout->setContentsMargins({});
    rowLayout->setSpacing(common::spacing::medium);
    const std::array titles{tr("Left"), tr("Stayed"), tr("Left out")};
    const std::array objectNames{"leftCount", "stayedCount", "leftOutCount"};
    for (std::size_t index = 0; index < totals_.size(); ++index) {
        auto* card = new widgets::Card(titles.at(index));
        totals_.at(index) = {
            common::nameWidget(common::makeLineLabel({}, common::TextStyle::Figure), objectNames.at(index)),
            common::makeLineLabel({}, common::TextStyle::Muted)};
        card->getBodyLayout()->addWidget(totals_.at(index).count);
        card->getBodyLayout()->addWidget(totals_.at(index).fractionLabel);
        rowLayout->addWidget(card, 1);
    }
    return totalsRow_;
}

void OutcomePage::refresh(session::Changes changes) {
    if (changes & session::Change::Schema) {
        startOutlineJob();
        columnSection_->updateControls();
    }
    updateControls();
}

void OutcomePage::startOutlineJob() {
    if (getSession().isInferringSchema()) {
        outlineJob_.cancel();
    } else if (getStudy().schema.task == workforce::Task::Forecast) {
        outlineJob_.start([table = getStudy().source.table, schema = getStudy().schema](
                              const TaskContext&) { return workforce::outlineForecast(*table, schema); },
                          [this](workforce::ForecastOutline outline) { outline_ = std::move(outline); });
    } else {
        outline_.reset();
        outlineJob_.cancel();
    }
}

bool OutcomePage::isStale() const {
    return getSession().isInferringSchema() || outlineJob_.isRunning() || columnSection_->isCounting();
}

void OutcomePage::updateControls() {
    const workforce::DatasetSchema& schema = getStudy().schema;
    const bool isForecast = schema.task == workforce::Task::Forecast;
    taskButtons_->button(static_cast<int>(workforce::Task::Forecast))->setEnabled(schema.allowsForecast);
    taskButtons_
        ->button(static_cast<int>(schema.allowsForecast ? schema.forecast.requestedTask.value_or(schema.task)
                                                        : schema.task))
        ->setChecked(true);
    headingLabel_->setText(isForecast ? tr("Reading the dates…")
                                      : tr("Who resembles the people who have left?"));
    headingLabel_->setVisible(!outline_);
    sentence_->setVisible(outline_.has_value());
    forecastRow_->setVisible(outline_.has_value());
    if (outline_) {
        sentence_->updateControls(*outline_);
        timelineCard_->updateControls(*outline_);
        reasonCard_->updateControls(*outline_);
    }
    totalsRow_->setVisible(!isForecast && columnSection_->getCounts());
    showTotals();
    // A stale problem must not offer its alternative, which would revert the latest edit.
    statusBanner_->setEnabled(!isStale());
    if (!isStale()) {
        showStatus();
        showNotices();
    }
    Q_EMIT nextButtonChanged();
}

void OutcomePage::showTotals() {
    const workforce::OutcomeCounts counts = columnSection_->getCounts().value_or(workforce::OutcomeCounts());
    const std::array rowCounts{counts.leftCount, counts.stayedCount, counts.excludedCount};
    const auto totalRowCount =
        static_cast<double>(std::max<std::size_t>(getStudy().getTable().getRowCount(), 1));
    for (std::size_t index = 0; index < rowCounts.size(); ++index) {
        const auto count = static_cast<double>(rowCounts.at(index));
        totals_.at(index).count->setText(charts::formatCount(rowCounts.at(index)));
        totals_.at(index).fractionLabel->setText(
            tr("%1 of the rows").arg(text::renderText(Percent{count / totalRowCount, 1})));
    }
}

void OutcomePage::showStatus() {
    if (const QString error = columnSection_->getValidationError(); !error.isEmpty()) {
        statusBanner_->showMessage(widgets::Severity::Warning, error);
    } else if (outline_) {
        outline_->plan ? showForecastPlan(*outline_->plan) : showForecastProblem(outline_->plan.error());
    } else {
        statusBanner_->showMessage(
            widgets::Severity::Info,
            tr("Classification describes the past: its scores say how well the models tell past leavers from "
               "stayers, not how well they foresee who leaves next.") +
                u'\n' +
                (getStudy().schema.allowsForecast
                     ? tr("This file has the dates for a forecast, which does that.")
                     : text::renderText(workforce::describeMissingDates())));
    }
}

void OutcomePage::showForecastPlan(const workforce::ForecastPlan& plan) {
    QStringList sentences{tr("Current employees who get a risk: %1. Past exits of this kind, since %2: %3.")
                              .arg(charts::formatCount(outline_->currentEmployeeCount),
                                   text::renderText(outline_->windowStart),
                                   charts::formatCount(outline_->predictedExitCount))};
    for (const Notice& notice : plan.notices) {
        sentences << text::renderText(notice.text);
    }
    if (plan.period.hasBacktest) {
        sentences << tr("The models are tested on the last %1 months, which they do not see beforehand.")
                         .arg(plan.period.horizonMonths);
    }
    statusBanner_->showMessage(plan.period.hasBacktest ? widgets::Severity::Info : widgets::Severity::Warning,
                               sentences.join(u' '));
}

void OutcomePage::showForecastProblem(const workforce::ForecastProblem& problem) {
    statusBanner_->showMessage(widgets::Severity::Error, text::renderText(problem.description));
    // A date of the user's own is the likeliest cause, so discarding it is offered too.
    if (getStudy().schema.asOfDate) {
        statusBanner_->addButton(tr("Use %1").arg(text::renderText(outline_->latestDataDate)),
                                 "useLatestDate", [this] { getSession().setAsOfDate(std::nullopt); });
    }
    if (problem.alternative) {
        statusBanner_->addButton(
            text::renderText(problem.alternativeLabel), "forecastAlternative",
            [this, settings = *problem.alternative] { getSession().setForecastSettings(settings); });
    }
}

void OutcomePage::showNotices() {
    std::vector<Notice> notices = getStudy().schema.notices;
    if (getStudy().workforce) {
        notices.append_range(getStudy().workforce->notices);
    }
    std::erase_if(notices, [](const Notice& notice) {
        return !std::ranges::contains(std::array{"repeated-ids", "exit-period", "new-outcome-values",
                                                 "planned-exits", "active-with-past-exit", "other-exits"},
                                      notice.code);
    });
    if (outline_) {
        notices.append_range(outline_->notices);
    }
    noticeList_->setNotices(notices);
}

QString OutcomePage::getNextDisabledReason() const {
    if (!columnSection_->getValidationError().isEmpty()) {
        return columnSection_->getCounts() ? tr("Mark who left and who stayed.")
                                           : tr("Choose the column that says who left.");
    }
    if (isStale()) {
        // If inference has failed, the window shows the error instead.
        return getSession().isInferringSchema() ? QString() : tr("Counting the exits…");
    }
    return outline_ && !outline_->plan ? tr("This question cannot be answered from the file.") : QString();
}

} // namespace attrition::ui::pages
