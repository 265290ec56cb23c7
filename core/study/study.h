#pragma once

// The complete document state as one value. The window, the command line and the report are views of it. Its
// large members are shared and immutable, so a copy is cheap and safe to pass to another thread. edits.h has
// the functions that change it.

#include "core/data/import/importer.h"
#include "core/ml/model_selection/search/search_options.h"
#include "core/ml/model_selection/trained_model.h"
#include "core/study/analysis_results.h"
#include "core/study/report_settings.h"
#include "core/workforce/sampling/workforce.h"
#include "core/workforce/schema/dataset_schema.h"
#include "core/workforce/sources/source.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace attrition::study {

struct TrainingOptions {
    std::vector<std::string> learnerIds; // empty for the default models
    ml::SearchDepth searchDepth = ml::SearchDepth::Standard;
    ml::TuningMetric metric = ml::TuningMetric::Auc;
    std::map<std::string, ml::Grid> gridOverrides; // by learner ID
    int foldCount = 10;
    double testFraction = 0.3;
    std::optional<data::ColumnId> splitColumn; // rows with the value "test" in it form the test set
    Seed seed = 1;
    int threadCount = 0; // 0 for every core
    ValidationScheme validation = ValidationScheme::None;
    int validationRepeats = 0; // for repeated k-fold or bootstrap; 0 derives it from a cost budget
    bool operator==(const TrainingOptions&) const = default;
};

using ModelPtr = std::shared_ptr<const ml::TrainedModel>;

struct FailedModel {
    std::string id;
    Message reason;
};

// A forecast's model, fitted again on every landmark to score the current employees.
struct Refit {
    ModelPtr model;
    std::vector<float> currentRisks;
    double defaultCutoff = 0; // flags the top decile of them
};

// In a forecast, `experiment` and the models are the back-test's, and risks come from `refits`.
struct TrainingResult {
    ml::Experiment experiment;
    std::vector<ModelPtr> models; // in catalog order
    ModelPtr blend;               // not in `models`; may be null
    std::vector<FailedModel> failures;

    // Determined by cross-validation only.
    std::optional<std::string> recommendedId; // nullopt if no model beats chance
    std::vector<std::string> tiedModelIds;    // statistically tied with the recommended model

    std::shared_ptr<const evaluation::ValidationResult> validation; // null unless requested

    std::optional<ml::Experiment> refitExperiment;
    // By model ID, including the blend. risk::getRefit() builds them.
    std::map<std::string, std::shared_ptr<LazyValue<Refit>>> refits;

    // The experiment whose folds decide which fit scores an employee.
    [[nodiscard]] const ml::Experiment& getScoringExperiment() const {
        return refitExperiment ? *refitExperiment : experiment;
    }
    [[nodiscard]] ModelPtr findModel(std::string_view id) const; // includes the blend; null if absent
    // The recommended model, else the one with the highest cross-validation score.
    [[nodiscard]] ModelPtr getPreferredModel() const;
};

struct RetentionCosts {
    double exitCost = 30'000;
    double interventionCost = 3'000;
    double successRate = 0.3; // probability that an intervention prevents an exit
    bool operator==(const RetentionCosts&) const = default;
};

// The risk from which an employee is flagged. The default, nullopt, is 0.5 for classification. In a forecast
// it flags the top decile, so it depends on the model and on who is scored.
using Cutoff = std::optional<double>;
constexpr double defaultClassificationCutoff = 0.5;

// Settings for acting on predictions. Changing them requires no retraining.
struct DecisionSettings {
    Cutoff cutoff;
    RetentionCosts costs;
    std::optional<double> annualTurnoverRate;
    std::vector<data::ColumnId> actionableColumns;
    int interventionCapacity = 25; // the number of employees that the capacity preset flags
    bool operator==(const DecisionSettings&) const = default;
};

// What the tables show besides their fixed columns. Columns are named, because they apply to a scored file
// too.
struct ViewSettings {
    QStringList listColumnNames;              // added to the employee list and its export
    QString groupColumnName;                  // for risk by group; empty for the default
    std::vector<std::string> extraMetricKeys; // added to the model comparison
    bool operator==(const ViewSettings&) const = default;

    // The indexes of the list columns that `table` has.
    [[nodiscard]] std::vector<std::size_t> findListColumns(const data::Table& table) const;
};

// The unit of a scored file's column: its values are `factor` times what the study's table would hold.
struct ColumnScale {
    QString columnName;
    double factor = 1; // positive; 1 confirms that a column which looks rescaled is not
    bool operator==(const ColumnScale&) const = default;
};

// A later file to score. Its risks are not stored: they are recomputed with the selected model.
struct ScoringInput {
    data::ImportResult file;
    OptionalDate asOfDate; // nullopt to derive it from the file
    std::vector<ColumnScale> columnScales;
};

struct Study {
    data::ImportResult source;              // its table is null until a file is open
    std::vector<workforce::Source> sources; // that `source` combines; empty if it is a single file
    workforce::DatasetSchema schema;
    std::shared_ptr<const workforce::Workforce> workforce; // null until built from the schema
    TrainingOptions training;                      // those that produced the results, if there are any
    std::shared_ptr<const TrainingResult> results; // null until a model is trained
    DecisionSettings decisions;
    AnalysisResults analyses;
    std::optional<TrainingOptions> nextTraining; // set only if it differs from the options of the results
    std::optional<std::string> selectedModelId;  // nullopt to follow the recommendation
    std::shared_ptr<const ScoringInput> scoringInput; // may be null
    ViewSettings views;
    ReportSettings report;

    [[nodiscard]] const data::Table& getTable() const { return *source.table; }
    [[nodiscard]] const TrainingOptions& getNextTrainingOptions() const {
        return nextTraining ? *nextTraining : training;
    }
    // The model of every view and export: the selected one if the results have it, else the preferred one.
    // Null without a trained model.
    [[nodiscard]] ModelPtr getSelectedModel() const;
    // Null for classification, and until the workforce is built.
    [[nodiscard]] const workforce::Forecast* getForecast() const {
        return workforce ? workforce->forecast.get() : nullptr;
    }
};

} // namespace attrition::study
