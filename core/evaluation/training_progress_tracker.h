#pragma once

#include "core/evaluation/training.h"

#include <chrono>

namespace attrition::evaluation {

// Aggregates task progress, weighted by estimated cost, and extrapolates the remaining time linearly.
class TrainingProgressTracker {
public:
    void addTask(const std::string& id, double cost);
    const TrainingProgress& updateTask(std::size_t taskIndex, double fraction);

private:
    TrainingProgress progress_;
    std::vector<double> costs_;
    std::chrono::steady_clock::time_point startTime_ = std::chrono::steady_clock::now();
};

} // namespace attrition::evaluation
