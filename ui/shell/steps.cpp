#include "ui/shell/steps.h"

#include "ui/pages/columns/columns_page.h"
#include "ui/pages/data/data_page.h"
#include "ui/pages/drivers/drivers_page.h"
#include "ui/pages/explore/explore_page.h"
#include "ui/pages/fairness/fairness_page.h"
#include "ui/pages/fewer_columns/fewer_columns_page.h"
#include "ui/pages/more_data/more_data_page.h"
#include "ui/pages/outcome/outcome_page.h"
#include "ui/pages/people/people_page.h"
#include "ui/pages/predict/predict_page.h"
#include "ui/pages/report/report_page.h"
#include "ui/pages/results/results_page.h"
#include "ui/pages/score/score_page.h"
#include "ui/pages/segments/segments_page.h"
#include "ui/pages/train/train_page.h"
#include "ui/pages/welcome/welcome_page.h"

#include <QCoreApplication>

#include <algorithm>
#include <vector>

namespace attrition::ui::shell {
namespace {

template <typename PageType>
Step makeStep(const char* id, const char* name, StepGroup group, session::Stage requiredStage) {
    return {id, name, group, requiredStage,
            [](session::Session& session) -> pages::Page* { return new PageType(session); }};
}

} // namespace

std::span<const Step> getSteps() {
    using enum StepGroup;
    static const std::vector<Step> allSteps{
        makeStep<pages::WelcomePage>("welcome", QT_TRANSLATE_NOOP("Steps", "Welcome"), Start,
                                     session::Stage::Empty),

        makeStep<pages::DataPage>("data", QT_TRANSLATE_NOOP("Steps", "Data"), Build, session::Stage::Empty),

        makeStep<pages::OutcomePage>("outcome", QT_TRANSLATE_NOOP("Steps", "Outcome"), Build,
                                     session::Stage::Table),

        makeStep<pages::ColumnsPage>("columns", QT_TRANSLATE_NOOP("Steps", "Columns"), Build,
                                     session::Stage::Outcome),

        makeStep<pages::ExplorePage>("explore", QT_TRANSLATE_NOOP("Steps", "Explore"), Build,
                                     session::Stage::Workforce),

        makeStep<pages::TrainPage>("train", QT_TRANSLATE_NOOP("Steps", "Train"), Build,
                                   session::Stage::Workforce),

        makeStep<pages::ResultsPage>("results", QT_TRANSLATE_NOOP("Steps", "Results"), Build,
                                     session::Stage::Results),

        makeStep<pages::DriversPage>("drivers", QT_TRANSLATE_NOOP("Steps", "Drivers"), Use,
                                     session::Stage::Results),

        makeStep<pages::PeoplePage>("people", QT_TRANSLATE_NOOP("Steps", "People"), Use,
                                    session::Stage::Results),

        makeStep<pages::PredictPage>("predict", QT_TRANSLATE_NOOP("Steps", "Predict"), Use,
                                     session::Stage::Results),

        makeStep<pages::ReportPage>("report", QT_TRANSLATE_NOOP("Steps", "Report"), Use,
                                    session::Stage::Results),

        makeStep<pages::ScorePage>("score", QT_TRANSLATE_NOOP("Steps", "Score a new file"), Advanced,
                                   session::Stage::Results),

        makeStep<pages::FairnessPage>("fairness", QT_TRANSLATE_NOOP("Steps", "Fairness"), Advanced,
                                      session::Stage::Results),

        makeStep<pages::FewerColumnsPage>("fewer-columns", QT_TRANSLATE_NOOP("Steps", "Fewer columns"),
                                          Advanced, session::Stage::Results),

        makeStep<pages::SegmentsPage>("segments", QT_TRANSLATE_NOOP("Steps", "Segments"), Advanced,
                                      session::Stage::Workforce),

        makeStep<pages::MoreDataPage>("more-data", QT_TRANSLATE_NOOP("Steps", "More data?"), Advanced,
                                      session::Stage::Results),
    };
    return allSteps;
}

QString Step::getName() const {
    return QCoreApplication::translate("Steps", sourceText);
}

const Step* findStep(const QString& id) {
    const auto found = std::ranges::find(getSteps(), id, &Step::id);
    return found != getSteps().end() ? &*found : nullptr;
}

const Step* getPreviousStep(const Step& step) {
    return &step == getSteps().data() || step.group == StepGroup::Advanced ? nullptr : &step - 1;
}

const Step* getNextStep(const Step& step) {
    return &step == &getSteps().back() || (&step + 1)->group == StepGroup::Advanced ? nullptr : &step + 1;
}

} // namespace attrition::ui::shell
