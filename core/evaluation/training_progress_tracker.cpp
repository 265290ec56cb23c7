#include "core/evaluation/training_progress_tracker.h"

#include <algorithm>

namespace attrition::evaluation {

void TrainingProgressTracker::addTask(const std::string& id, double cost) {
    progress_.models.push_back({id});
    costs_.push_back(std::max(cost, 1.0));
}

const TrainingProgress& TrainingProgressTracker::updateTask(std::size_t taskIndex, double fraction) {
    progress_.models[taskIndex].fraction = std::max(progress_.models[taskIndex].fraction, fraction);
    double completedCost = 0;
    for (std::size_t index = 0; index < costs_.size(); ++index) {
        completedCost += costs_[index] * progress_.models[index].fraction;
    }
    progress_.fraction = completedCost / std::accumulate(costs_.begin(), costs_.end(), 0.0);

    const double elapsedSeconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - startTime_).count();
    if (progress_.fraction > 0.02 || (progress_.fraction > 0 && elapsedSeconds > 5)) {
        progress_.remainingSeconds = elapsedSeconds * (1 - progress_.fraction) / progress_.fraction;
    }
    return progress_;
}

} // namespace attrition::evaluation
