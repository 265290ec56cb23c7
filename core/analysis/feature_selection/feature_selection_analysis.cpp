#include "core/analysis/feature_selection/feature_selection_analysis.h"

#include "core/base/parallel.h"
#include "core/ml/learners/catalog.h"
#include "core/study/class_count_message.h"
#include "core/study/edits.h"
#include "core/workforce/sampling/table_encoding.h"
#include "core/workforce/schema_inference/column_override.h"
#include "core/workforce/schema_inference/schema_notices.h"

#include <algorithm>
#include <map>
#include <set>

namespace attrition::analysis {
namespace {

ml::Estimator makeSurrogateBooster() {
    const ml::Learner& boosting = ml::getLearner("gbm");
    return {boosting, ml::Params::fromDefaults(boosting.getInfo().params)
                          .withValue("n_estimators", std::int64_t{25})
                          .withValue("learning_rate", 0.3)
                          .withValue("max_depth", std::int64_t{3})};
}

// The index of the first feature of each used column.
RowIndices findFirstFeatures(const workforce::Workforce& workforce) {
    RowIndices indices = makeRowIndices(workforce.features.size());
    std::erase_if(indices, [&](RowIndex index) {
        return workforce::findFirstFeature(workforce.features, index) != index;
    });
    return indices;
}

// The used columns that `features` are derived from, including those that define a pay's peers.
ml::ColumnSet findSourceColumns(const workforce::Workforce& workforce, RowSpan firstFeatures,
                                const ml::ColumnSet& features) {
    const auto findColumn = [&](std::uint32_t feature) {
        const std::size_t firstFeature = workforce::findFirstFeature(workforce.features, feature);
        return static_cast<std::uint32_t>(std::ranges::find(firstFeatures, firstFeature) -
                                          firstFeatures.begin());
    };
    std::set<std::uint32_t> columns(std::from_range, features | std::views::transform(findColumn));
    if (workforce.forecast) {
        for (const workforce::PayScale& scale : workforce.forecast->payScales) {
            if (columns.contains(findColumn(scale.featureIndex))) {
                columns.insert_range(scale.peerFeatureIndices | std::views::transform(findColumn));
            }
        }
    }
    return {std::from_range, columns};
}

// Keeps one point for each number of columns: all features, else the sufficient subset, else the largest.
void convertFeaturesToColumns(ml::FeatureSelectionCurve& curve, const workforce::Workforce& workforce,
                              RowSpan firstFeatures) {
    std::map<std::size_t, ml::FeatureSelectionCurve::Point> pointByColumnCount;
    std::optional<std::size_t> sufficientCount;
    for (std::size_t index = 0; index < curve.points.size(); ++index) {
        ml::FeatureSelectionCurve::Point point = curve.points[index];
        point.columns = findSourceColumns(workforce, firstFeatures, point.columns);
        const std::size_t columnCount = point.columns.size();
        if (columnCount != sufficientCount || index + 1 == curve.points.size()) {
            pointByColumnCount[columnCount] = std::move(point);
        }
        sufficientCount = index == curve.sufficientIndex ? columnCount : sufficientCount;
    }
    curve.points.assign_range(pointByColumnCount | std::views::values);
    if (sufficientCount) {
        curve.sufficientIndex =
            std::distance(pointByColumnCount.begin(), pointByColumnCount.find(*sufficientCount));
    }
}

OptionalDate findBacktestDate(const study::Study& study) {
    const workforce::Forecast* forecast = study.getForecast();
    return forecast != nullptr && forecast->period.hasBacktest
               ? OptionalDate(forecast->period.getBacktestDate())
               : std::nullopt;
}

Message summarizeFeatureSelection(const FeatureSelectionResult& result) {
    const ml::FeatureSelectionCurve& curve = result.curve;
    if (!curve.sufficientIndex) {
        return Message("FewerColumns",
                       "No set of columns does clearly better than chance, so there is none to "
                       "recommend.");
    }
    const Decimal fullAuc{curve.points.back().auc, 3};
    if (!result.hasSufficientSubset()) {
        return Message("FewerColumns",
                       "Keep every column: no smaller set is as good as all of them (AUC %1).")
            .arg(fullAuc);
    }
    const ml::FeatureSelectionCurve::Point& sufficientPoint = curve.points[*curve.sufficientIndex];
    return Message("FewerColumns", "You need only %1 of the %2 columns: AUC %3, against %4 with all of them.")
        .arg(sufficientPoint.columns.size())
        .arg(result.columnNames.size())
        .arg(Decimal{sufficientPoint.auc, 3})
        .arg(fullAuc);
}

std::vector<Notice> buildFeatureSelectionNotices(const FeatureSelectionResult& result) {
    std::vector<Notice> notices;
    if (result.curve.isSampled) {
        notices.push_back(
            {"sampled", Message("FewerColumns", "To save time, a sample of %1 training rows was used, "
                                                "so the scores may be a little lower than on Results.")
                            .arg(result.curve.rowCount)});
    }
    if (result.curve.usedSurrogate) {
        notices.push_back(
            {"stand-in", Message("FewerColumns", "To save time, a small boosted model guided the "
                                                 "search. The scores are those of: %1.")
                             .arg(result.modelName)});
    }
    if (result.columnNames.size() > ml::maxSearchedFeatures) {
        notices.push_back(
            {"screened", Message("FewerColumns", "In each fold, the search was among the %1 columns "
                                                 "most related to leaving.")
                             .arg(ml::maxSearchedFeatures)});
    }
    return notices;
}

} // namespace

std::span<const SelectionMethodInfo> getSelectionMethods() {
    static const std::vector<SelectionMethodInfo> methods{
        {ml::SelectionMethod::Correlation, "correlation", Message("FewerColumns", "Correlation"),
         Message("FewerColumns",
                 "Picks columns that go with leaving but not with each other. The quickest.")},
        {ml::SelectionMethod::Elimination, "elimination", Message("FewerColumns", "Recursive elimination"),
         Message("FewerColumns", "Starts with every column and keeps dropping those that matter least.")},
        {ml::SelectionMethod::Genetic, "genetic", Message("FewerColumns", "Genetic search"),
         Message("FewerColumns", "Mixes and varies good sets of columns over many rounds.")},
    };
    return methods;
}

const SelectionMethodInfo& getSelectionMethodInfo(ml::SelectionMethod method) {
    return getSelectionMethods()[static_cast<std::size_t>(method)];
}

Message FeatureSelectionResult::formatColumnNames(std::size_t pointIndex) const {
    return pointIndex + 1 == curve.points.size()
               ? Message("FewerColumns", "All columns")
               : Message("FewerColumns", "%1").arg(gatherRows(columnNames, curve.points[pointIndex].columns));
}

FeatureSelectionResult runFeatureSelection(const study::Study& study, const ml::TrainedModel& model,
                                           ml::SelectionMethod method, const TaskContext& context) {
    FeatureSelectionResult result{model.id, model.name, method};
    const RowIndices firstFeatures = findFirstFeatures(*study.workforce);
    for (const RowIndex index : firstFeatures) {
        const workforce::FeatureSpec& feature = study.workforce->features[index];
        result.columnNames.push_back(study.getForecast() != nullptr
                                         ? Message::fromVerbatim(feature.columnName.toStdString())
                                         : feature.displayName);
    }
    runWithThreadLimit(study.training.threadCount, [&] {
        result.curve = study::translateClassCountError([&] {
            return ml::computeFeatureSelectionCurve(study.results->experiment, ml::Estimator(model),
                                                    ml::getFeatureSelector(method), makeSurrogateBooster(),
                                                    context);
        });
    });
    // If no model beat chance, a subset that does so would be a multiple-comparisons artifact.
    if (!study.results->recommendedId) {
        result.curve.sufficientIndex.reset();
    }
    convertFeaturesToColumns(result.curve, *study.workforce, firstFeatures);
    result.summary = summarizeFeatureSelection(result);
    result.notices = buildFeatureSelectionNotices(result);
    if (const auto biasNotice = getSelectionBiasNotice(study)) {
        result.notices.push_back(*biasNotice);
    }
    return result;
}

study::Study applyFeatureSelection(study::Study study, const TaskContext& context) {
    const auto analysis = study.analyses.featureSelection;
    if (!analysis->hasSufficientSubset()) {
        throw UserError(analysis->summary);
    }
    const study::AppliedFeatureSelection* previousSelection = study::findAppliedSelection(study);
    study::AppliedFeatureSelection selection{analysis,
                                             previousSelection != nullptr ? previousSelection->droppedColumns
                                                                          : std::vector<data::ColumnId>(),
                                             {},
                                             findBacktestDate(study)};
    if (!selection.backtestDate) {
        selection.testTableRows = gatherRows(study.workforce->trainingRows.tableRows,
                                             study.results->experiment.split.getTestRows());
        std::ranges::sort(selection.testTableRows);
    }
    // The test set may have influenced the previous selection.
    if (previousSelection != nullptr) {
        if (!previousSelection->fixesTestRows()) {
            selection.testTableRows.clear();
        }
        selection.backtestDate = selection.backtestDate && previousSelection->backtestDate
                                     ? std::max(selection.backtestDate, previousSelection->backtestDate)
                                     : std::nullopt;
    }

    workforce::DatasetSchema schema = study.schema;
    const ml::ColumnSet& keptColumns = analysis->curve.points[*analysis->curve.sufficientIndex].columns;
    const RowIndices firstFeatures = findFirstFeatures(*study.workforce);
    for (std::uint32_t index = 0; index < firstFeatures.size(); ++index) {
        if (const workforce::FeatureSpec& feature = study.workforce->features[firstFeatures[index]];
            !std::ranges::binary_search(keptColumns, index)) {
            // A sensitive column reverts to audit-only, so that fairness can still be checked.
            const std::size_t columnIndex = study.getTable().getIndex(feature.columnId);
            const workforce::ColumnSchema column = schema.columns[columnIndex];
            workforce::assignColumnEncoding(study.getTable(), schema, columnIndex,
                                            column.isSensitive ? column.encoding
                                                               : workforce::ColumnEncoding::Ignore,
                                            column.isSensitive ? column.levelOrder : QStringList(), false);
            schema.columns[columnIndex].reason =
                Message("FewerColumns", "The search for fewer columns found that it is not needed.");
            selection.droppedColumns.push_back(feature.columnId);
        }
    }
    workforce::updateSchemaNotices(study.getTable(), schema);
    return study::buildWorkforce(
        study::setReducedSchema(std::move(study), std::move(schema),
                                std::make_shared<const study::AppliedFeatureSelection>(std::move(selection))),
        context);
}

std::optional<Notice> getSelectionBiasNotice(const study::Study& study) {
    const study::AppliedFeatureSelection* selection = study::findAppliedSelection(study);
    if (selection == nullptr) {
        return std::nullopt;
    }
    const FeatureSelectionResult& analysis = *selection->analysis;
    const Decimal unbiasedAuc{analysis.curve.points[*analysis.curve.sufficientIndex].auc, 3};
    if (const OptionalDate backtestDate = findBacktestDate(study); backtestDate || selection->backtestDate) {
        return Notice{
            "columns-chosen",
            selection->backtestDate && selection->backtestDate <= backtestDate
                ? Message("FewerColumns",
                          "The columns were chosen on the years before the back-test, so cross-validation "
                          "figures now flatter, while the back-test stays fair. Choosing inside "
                          "the folds, %1 had an AUC of %2.")
                      .arg(analysis.modelName)
                      .arg(unbiasedAuc)
                : Message("FewerColumns", "The columns were chosen on data that the models are now "
                                          "tested on, so all these scores flatter, the test scores too."),
            Notice::Level::Warning};
    }
    if (!selection->fixesTestRows()) {
        return Notice{"columns-chosen",
                      Message("FewerColumns",
                              "The columns were chosen on an earlier file. As far as it held the same "
                              "people, all these scores flatter, the test scores too."),
                      Notice::Level::Warning};
    }
    return Notice{
        "columns-chosen",
        Message("FewerColumns",
                "The columns were chosen on the training rows, so cross-validation figures now flatter. "
                "The test rows had no say and stay the same, so the test scores are fair. Choosing inside "
                "the folds, %1 had an AUC of %2.")
            .arg(analysis.modelName)
            .arg(unbiasedAuc),
        Notice::Level::Warning};
}

} // namespace attrition::analysis
