#pragma once

// The trained models. stored_results.cpp stores the separate fields, which are pointers in memory.

#include "core/storage/stored_analyses.h"
#include "core/storage/stored_common.h"
#include "core/study/study.h"

namespace attrition::storage::codec {

template <>
inline constexpr auto storedFields<ml::FeatureLayout::Block> = std::tuple{
    field("is_one_hot", &ml::FeatureLayout::Block::isOneHot),
    field("first_feature", &ml::FeatureLayout::Block::firstFeature),
    field("width", &ml::FeatureLayout::Block::width),
};

template <>
inline constexpr auto storedFields<ml::FeatureLayout> = std::tuple{
    field("blocks", &ml::FeatureLayout::blocks),
    field("center", &ml::FeatureLayout::center),
    field("scale", &ml::FeatureLayout::scale),
};

template <>
inline constexpr auto storedFields<ml::Preprocessor::ColumnTransform> =
    std::tuple{field("fill_value", &ml::Preprocessor::ColumnTransform::imputedValue),
               field("level_codes", &ml::Preprocessor::ColumnTransform::codes)};

template <>
inline constexpr auto storedFields<ml::Preprocessor> = std::tuple{
    field("steps", &ml::Preprocessor::columnTransforms), field("layout", &ml::Preprocessor::layout)};

template <>
inline constexpr auto storedFields<ml::SerializedModel> =
    std::tuple{field("arrays", &ml::SerializedModel::arrays)};

template <>
inline constexpr auto storedFields<ml::Pipeline> =
    std::tuple{field("preprocessor", &ml::Pipeline::preprocessor), separateField(&ml::Pipeline::model)};

template <>
inline constexpr auto storedFields<ml::CandidateResult> = std::tuple{
    field("parameters", &ml::CandidateResult::params),
    field("score", &ml::CandidateResult::score),
    field("fold_count", &ml::CandidateResult::foldCount),
};

template <>
inline constexpr auto storedFields<ml::Calibrator> = std::tuple{
    field("scores_are_probabilities", &ml::Calibrator::scoresAreProbabilities),
    field("slope", &ml::Calibrator::slope),
    field("intercept", &ml::Calibrator::intercept),
    field("smoothing", &ml::Calibrator::smoothing),
};

template <>
inline constexpr auto storedFields<ml::TrainedModel> = std::tuple{
    field("id", &ml::TrainedModel::id),
    field("name", &ml::TrainedModel::name),
    separateField(&ml::TrainedModel::learner),
    field("parameters", &ml::TrainedModel::params),
    field("searched_parameters", &ml::TrainedModel::searchedParams),
    field("candidates", &ml::TrainedModel::candidates),
    separateField(&ml::TrainedModel::finalPipeline),
    separateField(&ml::TrainedModel::foldCache),
    field("calibrator", &ml::TrainedModel::calibrator),
    field("held_out_scores", &ml::TrainedModel::heldOutScores),
    field("training_auc", &ml::TrainedModel::trainingAuc),
    field("fit_seconds", &ml::TrainedModel::fitSeconds),
    field("training_seconds", &ml::TrainedModel::trainingSeconds),
    field("out_of_bag_accuracy", &ml::TrainedModel::outOfBagAccuracy),
    field("notices", &ml::TrainedModel::notices),
    separateField(&ml::TrainedModel::members),
    field("nested_scores", &ml::TrainedModel::nestedScores),
};

template <>
inline constexpr auto storedFields<ml::Split> =
    std::tuple{field("fold_count", &ml::Split::foldCount), field("fold_indices", &ml::Split::foldByRow)};

template <>
inline constexpr auto storedFields<ml::Experiment> = std::tuple{
    separateField(&ml::Experiment::data),
    field("split", &ml::Experiment::split),
    field("imputation", &ml::Experiment::imputation),
    field("seed", &ml::Experiment::seed),
};

template <>
inline constexpr auto storedFields<study::FailedModel> =
    std::tuple{field("model_id", &study::FailedModel::id), field("reason", &study::FailedModel::reason)};

template <>
inline constexpr auto storedFields<study::Refit> = std::tuple{
    separateField(&study::Refit::model),
    field("current_risks", &study::Refit::currentRisks),
    field("default_threshold", &study::Refit::defaultCutoff),
};

template <>
inline constexpr auto storedFields<study::TrainingResult> = std::tuple{
    field("experiment", &study::TrainingResult::experiment),
    separateField(&study::TrainingResult::models),
    separateField(&study::TrainingResult::blend),
    field("failures", &study::TrainingResult::failures),
    field("recommended_model_id", &study::TrainingResult::recommendedId),
    field("tied_model_ids", &study::TrainingResult::tiedModelIds),
    field("validation", &study::TrainingResult::validation),
    field("refit_experiment", &study::TrainingResult::refitExperiment),
    separateField(&study::TrainingResult::refits),
};

} // namespace attrition::storage::codec
