// Frozen: this file describes format 1 as it was released, and names no type in memory.

#include "core/storage/format_1.h"

#include "core/storage/migration.h"
#include "core/storage/require.h"

#include <QCborArray>
#include <QCborMap>
#include <QtEndian>

namespace attrition::storage::migration {
namespace {

QCborValue convertMessage(const QCborValue& stored) {
    static const Converter argument = mapVariant({{"string"},
                                                  {"integer"},
                                                  {"decimal"},
                                                  {"percent", mapRecord({{"share", "fraction"}})},
                                                  {"date", mapRecord({{"sinceEpoch", "days_since_epoch"}})},
                                                  {"messages", convertMessage}});
    static const Converter message = mapRecord({{"arguments", "arguments", mapItems(argument)}});
    return message(stored);
}

QCborValue convertModelArrays(const QCborValue& stored) {
    static const Converter convertTypes = mapValues(mapVariant(
        {{"float32_array"}, {"float64_array"}, {"int32_array"}, {"uint16_array"}, {"uint8_array"}}));
    static const Converter renameArrays = mapRecord({{"leavers", "positives"}, {"stayers", "negatives"}});
    return renameArrays(convertTypes(stored));
}

// A column's ID is its index in format 1, so a single column reference needs no conversion.
Converter addColumnIds(const Converter& convert) {
    return [=](const QCborValue& stored) {
        codec::require(stored.isArray());
        QCborArray columns;
        for (const QCborValue column : stored.toArray()) {
            QCborMap fields = convert(column).toMap();
            fields.insert(QLatin1String("id"), columns.size());
            columns.append(fields);
        }
        return columns;
    };
}

QCborValue unpackColumnIds(const QCborValue& stored) {
    constexpr qsizetype indexSize = sizeof(qint64);
    const QByteArray bytes = stored.toByteArray();
    codec::require(stored.isByteArray() && bytes.size() % indexSize == 0);
    QCborArray ids;
    for (qsizetype offset = 0; offset < bytes.size(); offset += indexSize) {
        ids.append(qFromLittleEndian<qint64>(bytes.constData() + offset));
    }
    return ids;
}

// Converts a map, then moves `keys` into a new map under `parentKey`.
Converter nestFields(const char* parentKey, const std::vector<const char*>& keys, const Converter& convert) {
    return [=](const QCborValue& stored) -> QCborValue {
        if (!stored.isMap()) {
            return stored;
        }
        QCborMap result = convert(stored).toMap();
        QCborMap nested;
        for (const char* key : keys) {
            nested.insert(QLatin1String(key), result.take(QLatin1String(key)));
        }
        result.insert(QLatin1String(parentKey), nested);
        return result;
    };
}

Converter createFormat1Converter() {
    const Converter noticeLevel = mapEnum({"info", "warning"});
    const Converter columnType = mapEnum({"number", "category", "date", "text"});
    const Converter decimalSeparator = mapEnum({"point", "comma"});
    const Converter dateOrder = mapEnum({"day_first", "month_first", "year_first"});
    const Converter skipReason =
        mapEnum({"title", "note", "total", "repeated_header", "too_many_cells", "unclosed_quote"});
    const Converter encoding =
        mapEnum({"numeric", "label", "ordinal", "one_hot", "date", "identifier", "ignored"});
    const Converter exclusionReason =
        mapEnum({"none", "outcome", "identifier", "name", "free_text", "constant", "empty", "target_leakage",
                 "sensitive", "date", "user", "period", "redundant_date"});
    const Converter semanticType = mapEnum(
        {"none", "age", "tenure", "birth_date", "hire_date", "exit_date", "review_date", "record_date"});
    const Converter missingValuePolicy = mapEnum({"mean", "median", "drop_row"});
    const Converter outcomeLabel = mapEnum({"negative", "positive", "excluded"});
    const Converter leakageStatus = mapEnum({"none", "suspected", "detected"});
    const Converter featureKind = mapEnum({"numeric", "ordinal", "one_hot"});
    const Converter searchDepth = mapEnum({"none", "standard", "full"});
    const Converter tuningMetric = mapEnum({"auc", "accuracy", "f1", "average_precision"});
    const Converter validationScheme =
        mapEnum({"none", "holdout", "repeated_k_fold", "leave_one_out", "bootstrap", "latest_period"});
    const Converter imputation = mapEnum({"mean", "median"});
    const Converter selectionMethod = mapEnum({"correlation", "elimination", "genetic"});
    const Converter clusteringMethod = mapEnum({"k_means", "k_medians"});
    const Converter parameterValue = mapVariant({{"integer"}, {"real"}, {"string"}, {"int32_array"}});

    const Converter date = mapRecord({{"sinceEpoch", "days_since_epoch"}});
    const Converter notice =
        mapRecord({{"text", "message", convertMessage}, {"level", "level", noticeLevel}});
    const Converter parameters = mapRecord({{"values", "values", mapValues(parameterValue)}});

    const Converter stringPool = mapRecord({{"ends", "end_offsets"}});
    const Converter column = mapRecord({{"type", "type", columnType},
                                        {"cells", "raw_value_indices"},
                                        {"spellings", "raw_values", stringPool},
                                        {"values", "numeric_values"},
                                        {"levels", "level_indices"},
                                        {"levelSpellings", "level_raw_value_indices"}});
    const Converter table = mapRecord({{"columns", "columns", addColumnIds(column)}});
    const Converter columnFormat = mapRecord({{"column", "column_name"},
                                              {"type", "type", columnType},
                                              {"decimalMark", "decimal_separator", decimalSeparator},
                                              {"dateOrder", "date_order", dateOrder}});
    const Converter ambiguity = mapRecord({{"other", "alternative_format", columnFormat},
                                           {"readAs", "parsed_value", convertMessage},
                                           {"otherwise", "alternative_value", convertMessage},
                                           {"guessed", "is_guessed"}});
    const Converter columnReport = mapRecord({{"reading", "format", columnFormat},
                                              {"ambiguity", "ambiguity", ambiguity},
                                              {"blankCount", "missing_count"},
                                              {"problemCount", "invalid_count"},
                                              {"problems", "invalid_cells"}});
    const Converter skippedRow = mapRecord({{"kind", "reason", skipReason}});
    const Converter importOptions = mapRecord({{"skipBrokenRows", "skip_malformed_rows"},
                                               {"headerLine", "header_line"},
                                               {"decimalMark", "decimal_separator", decimalSeparator},
                                               {"dateOrder", "date_order", dateOrder},
                                               {"columns", "column_formats", columnFormat},
                                               {"earlier", "previous_formats", columnFormat}});
    const Converter importResult = mapRecord({{"fileName", "file_name"},
                                              {"table", "table", table},
                                              {"notices", "notices", notice},
                                              {"options", "options", importOptions},
                                              {"sheets", "sheet_names"},
                                              {"headerLine", "header_line"},
                                              {"columns", "column_reports", columnReport},
                                              {"skipped", "skipped_rows", skippedRow}});

    const Converter columnSchema = mapRecord({{"role", "encoding", encoding},
                                              {"order", "level_order"},
                                              {"exclusion", "exclusion_reason", exclusionReason},
                                              {"meaning", "semantic_type", semanticType},
                                              {"sensitive", "is_sensitive"},
                                              {"reason", "rationale", convertMessage},
                                              {"leak", "leakage", leakageStatus},
                                              {"identifies", "is_identifier"},
                                              {"unitsPerYear", "units_per_year"},
                                              {"repairable", "is_repairable"},
                                              {"chosenByUser", "is_user_defined"}});
    const Converter outcome = mapRecord({{"column", "column_id"},
                                         {"filledMeansLeft", "non_empty_is_positive"},
                                         {"left", "positive_values"},
                                         {"leftOut", "excluded_values"},
                                         {"reason", "rationale", convertMessage},
                                         {"blank", "missing_label", outcomeLabel}});
    const Converter schema = mapRecord({{"outcome", "outcome", outcome},
                                        {"columns", "columns", columnSchema},
                                        {"personId", "employee_id_column_id"},
                                        {"personIdChosenByUser", "is_employee_id_user_defined"},
                                        {"asOf", "as_of_date", date},
                                        {"missingNumbers", "missing_value_policy", missingValuePolicy},
                                        {"repairImpossibleCells", "repair_invalid_cells"},
                                        {"keepCopiesTogether", "group_duplicates"},
                                        {"useSensitive", "use_sensitive_columns"},
                                        {"notices", "notices", notice}});
    const Converter frameColumn = mapRecord({{"kind", "kind", featureKind}, {"levelCount", "level_count"}});
    const Converter frame = mapRecord({{"rows", "row_count"}, {"columns", "columns", frameColumn}});
    const Converter labeledFrame = mapRecord({{"frame", "frame", frame}});
    const Converter feature = mapRecord({{"column", "column_id"},
                                         {"columnName", "column_name"},
                                         {"name", "name", convertMessage},
                                         {"role", "encoding", encoding},
                                         {"meaning", "semantic_type", semanticType},
                                         {"sensitive", "is_sensitive"},
                                         {"typical", "typical_value"},
                                         {"wholeNumbers", "is_integer"}});
    const Converter repair =
        mapRecord({{"tableRow", "table_row"}, {"column", "column_id"}, {"reason", "reason", convertMessage}});
    const Converter workforce =
        nestFields("training_rows", {"data", "table_rows", "employee_ids", "record_dates"},
                   mapRecord({{"data", "data", labeledFrame},
                              {"predictors", "features", feature},
                              {"tableRows", "table_rows"},
                              {"persons", "employee_ids"},
                              {"recordDays", "record_dates"},
                              {"latestRows", "latest_rows"},
                              {"supersededRows", "superseded_rows"},
                              {"latestDate", "latest_date", date},
                              {"asOf", "as_of_date", date},
                              {"leftName", "positive_class_name", convertMessage},
                              {"stayedName", "negative_class_name", convertMessage},
                              {"repairs", "repairs", repair},
                              {"notices", "notices", notice}}));

    const Converter validatedModel =
        mapRecord({{"id", "model_id"}, {"name", "name", convertMessage}, {"aucInterval", "auc_interval"}});
    const Converter validation = mapRecord({{"scheme", "scheme", validationScheme},
                                            {"fits", "fit_count"},
                                            {"description", "description", convertMessage},
                                            {"models", "models", validatedModel},
                                            {"notices", "notices", notice}});
    const Converter selectionPoint = mapRecord({{"columns", "feature_indices"}, {"error", "standard_error"}});
    const Converter selectionCurve = mapRecord({{"points", "points", selectionPoint},
                                                {"enough", "selected_point_index"},
                                                {"rows", "row_count"},
                                                {"sampled", "is_sampled"},
                                                {"usedStandIn", "uses_surrogate_model"}});
    const Converter featureSelection = mapRecord({{"modelId", "model_id"},
                                                  {"modelName", "model_name", convertMessage},
                                                  {"method", "method", selectionMethod},
                                                  {"curve", "curve", selectionCurve},
                                                  {"columnNames", "feature_names", convertMessage},
                                                  {"reading", "summary", convertMessage},
                                                  {"notices", "notices", notice}});
    const Converter appliedSelection = mapRecord({{"analysis", "analysis", featureSelection},
                                                  {"dropped", "dropped_column_ids", unpackColumnIds},
                                                  {"testTableRows", "test_table_rows"}});
    const Converter learningPoint = mapRecord({{"rows", "row_count"},
                                               {"trainingAuc", "training_auc"},
                                               {"heldOutAuc", "held_out_auc"},
                                               {"error", "standard_error"}});
    const Converter learningPoints = mapRecord({{"points", "points", learningPoint},
                                                {"lastGain", "last_gain"},
                                                {"lastGainError", "last_gain_standard_error"},
                                                {"beatsChance", "is_above_chance"},
                                                {"sampled", "is_sampled"}});
    const Converter learningCurve = mapRecord({{"modelId", "model_id"},
                                               {"modelName", "model_name", convertMessage},
                                               {"curve", "curve", learningPoints},
                                               {"peoplePerRow", "employees_per_row"},
                                               {"moreWouldHelp", "benefits_from_more_data"},
                                               {"overfits", "is_overfitting"},
                                               {"reading", "summary", convertMessage},
                                               {"notices", "notices", notice}});
    const Converter clusteringOptions =
        mapRecord({{"method", "method", clusteringMethod}, {"count", "cluster_count"}});
    const Converter cluster = mapRecord({{"description", "description", convertMessage},
                                         {"people", "employee_count"},
                                         {"left", "positive_count"},
                                         {"across", "x_coordinates"},
                                         {"up", "y_coordinates"}});
    const Converter axis =
        mapRecord({{"ledBy", "top_features", convertMessage}, {"variance", "explained_variance_ratio"}});
    const Converter clustering = mapRecord({{"options", "options", clusteringOptions},
                                            {"proposedCount", "suggested_cluster_count"},
                                            {"segments", "clusters", cluster},
                                            {"across", "x_axis", axis},
                                            {"up", "y_axis", axis},
                                            {"reading", "summary", convertMessage},
                                            {"notices", "notices", notice}});
    const Converter analysisResults =
        mapRecord({{"fewerColumns", "feature_selection", featureSelection},
                   {"learningCurve", "learning_curve", learningCurve},
                   {"segments", "clustering", clustering},
                   {"columnChoice", "applied_feature_selection", appliedSelection}});

    const Converter block = mapRecord({{"oneHot", "is_one_hot"}, {"firstFeature", "first_feature"}});
    const Converter layout = mapRecord({{"blocks", "blocks", block}, {"centre", "center"}});
    const Converter step = mapRecord({{"fill", "fill_value"}, {"codes", "level_codes"}});
    const Converter preprocessor = mapRecord({{"steps", "steps", step}, {"layout", "layout", layout}});
    const Converter serializedModel = mapRecord({{"arrays", "arrays", convertModelArrays}});
    const Converter pipeline =
        mapRecord({{"recipe", "preprocessor", preprocessor}, {"model", "model", serializedModel}});
    const Converter candidate = mapRecord({{"params", "parameters", parameters}, {"folds", "fold_count"}});
    const Converter calibrator =
        mapRecord({{"scoresAreShares", "scores_are_probabilities"}, {"softening", "smoothing"}});
    const Converter model = mapRecord({{"name", "name", convertMessage},
                                       {"params", "parameters", parameters},
                                       {"searched", "searched_parameters"},
                                       {"candidates", "candidates", candidate},
                                       {"final", "final_pipeline", pipeline},
                                       {"folds", "fold_pipelines", pipeline},
                                       {"calibrator", "calibrator", calibrator},
                                       {"heldOutScores", "held_out_scores"},
                                       {"trainingAuc", "training_auc"},
                                       {"fitSeconds", "fit_seconds"},
                                       {"trainingSeconds", "training_seconds"},
                                       {"outOfBagAccuracy", "out_of_bag_accuracy"},
                                       {"notices", "notices", notice},
                                       {"members", "member_ids"},
                                       {"nestedScores", "nested_scores"},
                                       {"weights", "member_weights"}});
    const Converter split = mapRecord({{"foldCount", "fold_count"}, {"foldOf", "fold_indices"}});
    const Converter failure = mapRecord({{"id", "model_id"}, {"reason", "reason", convertMessage}});
    const Converter trainingResult = mapRecord({{"models", "models", model},
                                                {"blend", "blend", model},
                                                {"failures", "failures", failure},
                                                {"recommended", "recommended_model_id"},
                                                {"tiedWithBest", "tied_model_ids"},
                                                {"validation", "validation", validation},
                                                {"split", "split", split},
                                                {"fill", "imputation", imputation}});

    const Converter gridAxis = mapRecord({{"values", "values", mapItems(parameterValue)}});
    const Converter trainingOptions = mapRecord({{"models", "learner_ids"},
                                                 {"search", "search_depth", searchDepth},
                                                 {"metric", "tuning_metric", tuningMetric},
                                                 {"overrides", "parameter_grids", mapValues(gridAxis)},
                                                 {"folds", "fold_count"},
                                                 {"testShare", "test_fraction"},
                                                 {"splitColumn", "split_column_id"},
                                                 {"threads", "thread_count"},
                                                 {"validation", "validation_scheme", validationScheme},
                                                 {"validationRepeats", "validation_repeat_count"}});
    const Converter costs = mapRecord({{"successRate", "success_rate"}});
    const Converter decisionSettings =
        mapRecord({{"cutoff", "threshold"},
                   {"costs", "costs", costs},
                   {"yearlyLeavingRate", "annual_turnover_rate"},
                   {"changeableColumns", "actionable_column_ids", unpackColumnIds}});
    return mapRecord({{"source", "import_result", importResult},
                      {"plan", "schema", schema},
                      {"cohort", "workforce", workforce},
                      {"training", "training_options", trainingOptions},
                      {"results", "training_result",
                       nestFields("experiment", {"split", "imputation", "seed"}, trainingResult)},
                      {"decisions", "decision_settings", decisionSettings},
                      {"insights", "analysis_results", analysisResults}});
}

} // namespace

QCborValue migrateFormat1(const QCborValue& body) {
    return createFormat1Converter()(body);
}

} // namespace attrition::storage::migration
