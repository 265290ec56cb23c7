#include "core/storage/stored_study.h"

#include "core/storage/stored_analyses.h"
#include "core/storage/stored_import.h"
#include "core/storage/stored_sources.h"
#include "core/storage/stored_workforce.h"

namespace attrition::storage {
namespace codec {

template <>
inline constexpr auto storedFields<ml::GridAxis> =
    std::tuple{codec::field("name", &ml::GridAxis::name), codec::field("values", &ml::GridAxis::values)};

template <>
inline constexpr auto storedFields<study::TrainingOptions> = std::tuple{
    codec::field("learner_ids", &study::TrainingOptions::learnerIds),
    codec::field("search_depth", &study::TrainingOptions::searchDepth),
    codec::field("tuning_metric", &study::TrainingOptions::metric),
    codec::field("parameter_grids", &study::TrainingOptions::gridOverrides),
    codec::field("fold_count", &study::TrainingOptions::foldCount),
    codec::field("test_fraction", &study::TrainingOptions::testFraction),
    codec::field("split_column_id", &study::TrainingOptions::splitColumn),
    codec::field("seed", &study::TrainingOptions::seed),
    codec::field("thread_count", &study::TrainingOptions::threadCount),
    codec::field("validation_scheme", &study::TrainingOptions::validation),
    codec::field("validation_repeat_count", &study::TrainingOptions::validationRepeats),
};

template <>
inline constexpr auto storedFields<study::RetentionCosts> = std::tuple{
    codec::field("departure", &study::RetentionCosts::exitCost),
    codec::field("intervention", &study::RetentionCosts::interventionCost),
    codec::field("success_rate", &study::RetentionCosts::successRate),
};

template <>
inline constexpr auto storedFields<study::DecisionSettings> = std::tuple{
    codec::field("threshold", &study::DecisionSettings::cutoff),
    codec::field("costs", &study::DecisionSettings::costs),
    codec::field("annual_turnover_rate", &study::DecisionSettings::annualTurnoverRate),
    codec::field("actionable_column_ids", &study::DecisionSettings::actionableColumns),
    codec::field("intervention_capacity", &study::DecisionSettings::interventionCapacity),
};

template <>
inline constexpr auto storedFields<study::ViewSettings> = std::tuple{
    codec::field("list_column_names", &study::ViewSettings::listColumnNames),
    codec::field("group_column_name", &study::ViewSettings::groupColumnName),
    codec::field("extra_metric_keys", &study::ViewSettings::extraMetricKeys),
};

template <>
inline constexpr auto storedFields<study::ReportSettings> = std::tuple{
    codec::field("title", &study::ReportSettings::title),
    codec::field("company", &study::ReportSettings::company),
    codec::field("logo_file_name", &study::ReportSettings::logoFileName),
    codec::field("logo_png", &study::ReportSettings::logoPng),
    codec::field("paper_format", &study::ReportSettings::paper),
    codec::field("section_overrides", &study::ReportSettings::sectionOverrides),
};

template <>
inline constexpr auto storedFields<study::ColumnScale> = std::tuple{
    codec::field("column_name", &study::ColumnScale::columnName),
    codec::field("factor", &study::ColumnScale::factor),
};

template <>
inline constexpr auto storedFields<study::ScoringInput> = std::tuple{
    codec::field("import_result", &study::ScoringInput::file),
    codec::field("as_of_date", &study::ScoringInput::asOfDate),
    codec::field("column_scales", &study::ScoringInput::columnScales),
};

template <>
inline constexpr auto storedFields<study::Study> = std::tuple{
    codec::field("import_result", &study::Study::source),
    codec::field("sources", &study::Study::sources),
    codec::field("schema", &study::Study::schema),
    codec::field("workforce", &study::Study::workforce),
    codec::field("training_options", &study::Study::training),
    codec::separateField(&study::Study::results),
    codec::field("decision_settings", &study::Study::decisions),
    codec::field("analysis_results", &study::Study::analyses),
    codec::field("next_training_options", &study::Study::nextTraining),
    codec::field("selected_model_id", &study::Study::selectedModelId),
    codec::field("scoring_input", &study::Study::scoringInput),
    codec::field("view_settings", &study::Study::views),
    codec::field("report_settings", &study::Study::report),
};

} // namespace codec

namespace {

constexpr QLatin1String trainingResultKey("training_result");

} // namespace

QCborValue encodeStudy(const study::Study& study) {
    QCborMap stored = codec::encode(study).toMap();
    stored.insert(trainingResultKey, study.results ? encodeResults(*study.results) : nullptr);
    return stored;
}

study::Study decodeStudy(const QCborValue& stored) {
    auto study = codec::decodeAs<study::Study>(stored);
    requireConsistent(study);
    // The training result points into the workforce, so it is decoded last.
    if (const QCborValue results = stored[trainingResultKey]; codec::hasValue(results)) {
        codec::require(study.workforce != nullptr);
        study.results = std::make_shared<study::TrainingResult>(decodeResults(results, study));
    }
    requireConsistentAnalyses(study);
    return study;
}

} // namespace attrition::storage
