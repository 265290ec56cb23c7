#pragma once

// Estimates from a learning curve whether more training data would improve the model.

#include "core/ml/model_selection/learning_curve.h"
#include "core/study/study.h"

namespace attrition::analysis {

struct LearningCurveResult {
    std::string modelId;
    Message modelName;
    ml::LearningCurve curve;
    double employeesPerRow = 1; // below 1 if an employee has several rows
    bool needsMoreData = false;
    bool isOverfitting = false;
    Message summary; // one sentence
    std::vector<Notice> notices;

    [[nodiscard]] double getEmployeeCount(const ml::LearningCurve::Point& point) const {
        return std::round(point.meanRowCount * employeesPerRow);
    }
};

// Requires study.results, which must contain `model`.
LearningCurveResult analyzeLearningCurve(const study::Study& study, const ml::TrainedModel& model,
                                         const TaskContext& context);

} // namespace attrition::analysis
