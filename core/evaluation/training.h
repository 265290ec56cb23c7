#pragma once

#include "core/study/study.h"

#include <functional>

namespace attrition::evaluation {

constexpr int minFoldCount = 2;
constexpr int maxFoldCount = 50;
constexpr double minTestFraction = 0.05;
constexpr double maxTestFraction = 0.9;

struct TrainingProgress {
    struct Entry {
        std::string id;
        double fraction = 0; // 0 to 1
    };
    std::vector<Entry> models;
    double fraction = 0; // weighted by estimated cost
    std::optional<double> remainingSeconds;
};

// Both are called on worker threads, one call at a time.
struct TrainingObserver {
    std::function<void(const TrainingProgress&)> onProgress;
    // Called after each model finishes or fails, with valid results for the models finished so far.
    std::function<void(std::shared_ptr<const study::TrainingResult>)> onResults;
};

// Splits the rows. Throws a UserError that names the cause if they cannot be trained on. Fast.
ml::Experiment makeExperiment(const study::Study& study);

// Requires study.workforce. One model's failure does not stop the others. Throws on cancellation.
std::shared_ptr<const study::TrainingResult> trainModels(const study::Study& study,
                                                         const TrainingObserver& observer = {},
                                                         const std::stop_token& stopToken = {});

// Returns `study` with the results of trainModels() for its next training options.
study::Study trainStudy(study::Study study, const TrainingObserver& observer = {});

} // namespace attrition::evaluation
