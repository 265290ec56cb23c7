#include "core/analysis/learning_curve/learning_curve_analysis.h"

#include "core/base/parallel.h"
#include "core/study/class_count_message.h"

#include <algorithm>

namespace attrition::analysis {
namespace {

constexpr double minUsefulAucGain = 0.01;
constexpr double overfittingGapThreshold = 0.05;

Message summarizeLearningCurve(const LearningCurveResult& result) {
    const ml::LearningCurve::Point& lastPoint = result.curve.points.back();
    const auto formatScores = [&](const Message& sentence) {
        return sentence.arg(Decimal{lastPoint.trainingAuc, 2}).arg(Decimal{lastPoint.heldOutAuc, 2});
    };
    if (!result.curve.beatsChance) {
        return formatScores(
            result.isOverfitting
                ? Message("MoreData",
                          "It cannot be said yet: on new people the model does no better than chance "
                          "(AUC %2), and its %1 on those it learned from is overfitting.")
                : Message("MoreData",
                          "It cannot be said yet: the model is not overfitting (AUC %1 on those it "
                          "learned from), but on new people it does no better than chance (%2)."));
    }
    if (result.needsMoreData) {
        return formatScores(
            result.isOverfitting
                ? Message("MoreData",
                          "Probably yes: the score on new people is still rising, and the model is "
                          "overfitting (AUC %1 on those it learned from, %2 on new people), which "
                          "more data reduces.")
                : Message("MoreData",
                          "Probably yes: the score on new people is still rising, though there "
                          "is little overfitting (AUC %1 on those it learned from, %2 on new people)."));
    }
    return formatScores(
        result.isOverfitting
            ? Message("MoreData",
                      "Probably not much: the score on new people is no longer clearly rising, and as "
                      "the model is overfitting (AUC %1 on those it learned from, %2 on new people), "
                      "a simpler one may do as well.")
            : Message("MoreData",
                      "Probably not: the score on new people has levelled off with little overfitting "
                      "(AUC %1 on those it learned from, %2 on new people), so new columns would help "
                      "more than more people."));
}

} // namespace

LearningCurveResult analyzeLearningCurve(const study::Study& study, const ml::TrainedModel& model,
                                         const TaskContext& context) {
    LearningCurveResult result{model.id, model.name};
    runWithThreadLimit(study.training.threadCount, [&] {
        result.curve = study::translateClassCountError([&] {
            return ml::computeLearningCurve(study.results->experiment, ml::Estimator(model), context);
        });
    });
    const ml::LearningCurve& curve = result.curve;
    // In a forecast, recent hires have no training row.
    std::vector<workforce::EmployeeId> employeeIds = study.workforce->trainingRows.employeeIds;
    std::ranges::sort(employeeIds);
    const auto employeeCount = std::ranges::unique(employeeIds).begin() - employeeIds.begin();
    result.employeesPerRow = static_cast<double>(employeeCount) / static_cast<double>(employeeIds.size());
    result.needsMoreData =
        curve.beatsChance && curve.lastGain > std::max(minUsefulAucGain, curve.lastGainError);
    result.isOverfitting =
        curve.points.back().trainingAuc - curve.points.back().heldOutAuc > overfittingGapThreshold;
    result.summary = summarizeLearningCurve(result);
    if (curve.isSampled) {
        result.notices.push_back(
            {"sampled",
             Message("MoreData", "To save time, the curve stops at %1 of the %2 people in the table.")
                 .arg(std::llround(result.getEmployeeCount(curve.points.back())))
                 .arg(employeeCount)});
    }
    if (study.getForecast() != nullptr) {
        result.notices.push_back(
            {"same-years",
             Message("MoreData", "The curve adds people, not years, and scores other people over "
                                 "the same years. Its scores therefore differ from the back-test’s.")});
    }
    return result;
}

} // namespace attrition::analysis
