#include "core/analysis/clustering/segmentation.h"
#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "core/analysis/learning_curve/learning_curve_analysis.h"
#include "core/data/import/importer.h"
#include "core/evaluation/validation.h"
#include "core/evaluation/validation_plan.h"
#include "core/ml/learners/catalog.h"
#include "core/storage/stored_study.h"
#include "core/study/settings_transfer.h"
#include "core/text/render.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "tests/support/staff_file.h"

#include <QCborMap>
#include <QDate>

#include <gmock/gmock.h>

#include <set>

namespace attrition::test {
namespace {

using testing::HasSubstr;

// Each employee has one row per year for up to four years; only the last row can be an exit.
StaffFile makePanelStaffFile() {
    StaffFile file(240);
    const std::vector<QStringList> employees = std::exchange(file.rows, {});
    file.header << "Record date";
    for (std::size_t employee = 0; employee < employees.size(); ++employee) {
        const int yearCount = employees[employee].back() == u"Left" ? 1 + static_cast<int>(employee % 4) : 4;
        for (int year = 1; year <= yearCount; ++year) {
            QStringList& row = file.rows.emplace_back(employees[employee]);
            row.back() = year == yearCount ? row.back() : "Active";
            row << QDate(2019 + year, 12, 31).toString(Qt::ISODate);
        }
    }
    return file;
}

StaffFile makeNoisyStaffFile(int employeeCount, Seed seed, double signal, int noiseColumnCount) {
    StaffFile file(employeeCount, seed, 1000, signal);
    Random random(seed + 99);
    for (int column = 0; column < noiseColumnCount; ++column) {
        file.header << QStringLiteral("Measure %1").arg(column);
        for (QStringList& row : file.rows) {
            row << QString::number(random.nextBelow(90));
        }
    }
    return file;
}

study::Study addFeatureSelection(study::Study study,
                                 ml::SelectionMethod method = ml::SelectionMethod::Elimination) {
    study.analyses.featureSelection = std::make_shared<const analysis::FeatureSelectionResult>(
        analysis::runFeatureSelection(study, *study.results->getPreferredModel(), method, {}));
    return study;
}

std::string getTrainingErrorText(const study::Study& study) {
    try {
        makeTrainedStudy(study, {"lr"});
    } catch (const UserError& error) {
        return text::renderText(error.message()).toStdString();
    }
    return {};
}

TEST(ValidationSchemes, TrainingAndHeldOutEmployeesAreDisjoint) {
    study::Study study = makePanelStaffFile().makeStudy();
    study.schema = workforce::overrideForecastSettings(study.getTable(), study.schema,
                                                       {.requestedTask = workforce::Task::Classification});
    study = makeTrainedStudy(study, {"lr"});
    const workforce::Workforce& workforce = *study.workforce;
    for (const evaluation::ValidationSchemeInfo& scheme : evaluation::getValidationSchemes().subspan(1)) {
        study.training.validation = scheme.value;
        const std::vector<ml::FoldRows> splits = evaluation::planValidation(study, 1e12).makeSplits(0);
        EXPECT_FALSE(splits.empty()) << scheme.key;
        for (const ml::FoldRows& split : splits) {
            const auto employees = gatherRows(workforce.trainingRows.employeeIds, split.training);
            const std::set trainingEmployees(employees.begin(), employees.end());
            EXPECT_TRUE(std::ranges::none_of(split.heldOut, [&](RowIndex row) {
                return trainingEmployees.contains(workforce.trainingRows.employeeIds[row]);
            })) << scheme.key;
            if (scheme.value == study::ValidationScheme::LatestPeriod) {
                EXPECT_LT(std::ranges::max(gatherRows(workforce.trainingRows.recordDates, split.training)),
                          std::ranges::min(gatherRows(workforce.trainingRows.recordDates, split.heldOut)));
            }
        }
    }
}

TEST(ValidationSchemes, AddsAnEstimateAndChangesNoScore) {
    study::Study study = StaffFile(250).makeStudy();
    const study::Study baseline = makeTrainedStudy(study, {"lr", "cart"});
    for (const evaluation::ValidationSchemeInfo& scheme : evaluation::getValidationSchemes().subspan(1, 4)) {
        study.training.validation = scheme.value;
        const auto results = makeTrainedStudy(study, {"lr", "cart"}).results;
        EXPECT_EQ(results->findModel("lr")->heldOutScores, baseline.results->findModel("lr")->heldOutScores);
        EXPECT_EQ(results->recommendedId, baseline.results->recommendedId);
        const auto& models = results->validation->models;
        ASSERT_EQ(models.size(), results->blend ? 3U : 2U);
        const evaluation::ValidatedModel& lr =
            *std::ranges::find(models, "lr", &evaluation::ValidatedModel::id);
        EXPECT_NEAR(lr.auc, 0.79, 0.12) << scheme.key;
        EXPECT_LT(lr.aucInterval.lower, lr.auc - 0.02) << scheme.key;
    }
}

TEST(ValidationSchemes, LeaveOneOutScoresChanceForAConstantModel) {
    study::Study study = StaffFile(150, 1, 1000, 0).makeStudy();
    study.training.validation = study::ValidationScheme::LeaveOneOut;
    study.training.gridOverrides["cart"] = {{"min_samples_split", {std::int64_t{500}}}};
    EXPECT_DOUBLE_EQ(makeTrainedStudy(study, {"cart"}).results->validation->models[0].auc, 0.5);
}

TEST(ValidationSchemes, RejectsInapplicableSchemes) {
    study::Study study = StaffFile(600).makeStudy();
    study.training.validation = study::ValidationScheme::LeaveOneOut;
    EXPECT_THAT(getTrainingErrorText(study), HasSubstr("up to 500 people"));
    study.training.validation = study::ValidationScheme::LatestPeriod;
    EXPECT_THAT(getTrainingErrorText(study), HasSubstr("needs a record date"));
}

TEST(StudyFeatureSelection, EveryMethodFindsTheTwoInformativeColumns) {
    const study::Study study = makeTrainedStudy(makeNoisyStaffFile(900, 1, 1, 4).makeStudy(), {"lr"});
    for (const analysis::SelectionMethodInfo& method : analysis::getSelectionMethods()) {
        const auto selection = addFeatureSelection(study, method.value).analyses.featureSelection;
        ASSERT_TRUE(selection->hasSufficientSubset()) << method.key;
        EXPECT_EQ(
            text::renderText(selection->formatColumnNames(*selection->curve.sufficientIndex)).toStdString(),
            "Overtime, Pay")
            << method.key;
    }
}

TEST(StudyFeatureSelection, ScoresChanceAndSelectsNoSubsetOnNoise) {
    for (const analysis::SelectionMethodInfo& method : analysis::getSelectionMethods()) {
        double mean = 0;
        for (Seed seed = 1; seed <= 4; ++seed) {
            const study::Study study = addFeatureSelection(
                makeTrainedStudy(makeNoisyStaffFile(400, seed, 0, 60).makeStudy(), {"nb"}), method.value);
            const ml::FeatureSelectionCurve& curve = study.analyses.featureSelection->curve;
            mean += curve.points[4].auc / 4;
            EXPECT_FALSE(curve.sufficientIndex);
            EXPECT_THROW(analysis::applyFeatureSelection(study, {}), UserError);
        }
        EXPECT_NEAR(mean, 0.5, 0.07) << method.key;
    }
}

TEST(StudyFeatureSelection, IsIndependentOfTestLabels) {
    study::Study study = addFeatureSelection(makeTrainedStudy(StaffFile(400).makeStudy(), {"lr"}));
    auto results = std::make_shared<study::TrainingResult>(*study.results);
    auto data = std::make_shared<ml::LabeledFrame>(*results->experiment.data);
    for (const RowIndex row : results->experiment.split.getTestRows()) {
        data->labels[row] ^= 1U;
    }
    results->experiment.data = data;
    study.results = results;
    EXPECT_EQ(
        storage::encodeStudy(addFeatureSelection(study)).toMap().value(QLatin1String("analysis_results")),
        storage::encodeStudy(study).toMap().value(QLatin1String("analysis_results")));
}

TEST(StudyFeatureSelection, RetrainingKeepsTestRowsForAnySeedAndWarnsOfSelectionBias) {
    const study::Study before = addFeatureSelection(makeTrainedStudy(StaffFile(700).makeStudy(), {"lr"}));
    study::Study after =
        storage::decodeStudy(storage::encodeStudy(analysis::applyFeatureSelection(before, {})));
    after.training.seed = 77;
    after.results = evaluation::trainModels(after);
    EXPECT_LT(after.workforce->features.size(), before.workforce->features.size());
    EXPECT_EQ(after.results->experiment.split.getTestRows(), before.results->experiment.split.getTestRows());
    EXPECT_THAT(text::renderText(analysis::getSelectionBiasNotice(after).value().text).toStdString(),
                HasSubstr("flatter"));
    after.schema = before.schema;
    EXPECT_FALSE(analysis::getSelectionBiasNotice(after));
}

TEST(StudyFeatureSelection, NewFileIsResplitAndWarnsOfBiasedTestScores) {
    const study::Study reduced = analysis::applyFeatureSelection(
        addFeatureSelection(makeTrainedStudy(StaffFile(700).makeStudy(), {"lr"})), {});
    study::Study later = study::transferSettings(reduced, StaffFile(900).makeStudy().source, {});
    later.workforce = std::make_shared<const workforce::Workforce>(
        workforce::buildWorkforce(later.getTable(), later.schema, {}));
    later = storage::decodeStudy(storage::encodeStudy(later));
    EXPECT_EQ(later.workforce->features.size(), reduced.workforce->features.size());
    EXPECT_NEAR(static_cast<double>(evaluation::trainModels(later)->experiment.split.getTestRows().size()),
                0.3 * 900, 10);
    EXPECT_THAT(text::renderText(analysis::getSelectionBiasNotice(later).value().text).toStdString(),
                HasSubstr("test scores too"));
}

TEST(StudyAnalyses, RunWithEveryModelAndTheBlend) {
    std::vector<std::string> ids;
    for (const ml::CatalogEntry& entry : ml::getLearnerCatalog()) {
        ids.push_back(entry.learner->getInfo().id);
    }
    study::Study study = StaffFile(300).makeStudy();
    study.training.gridOverrides = {
        {"mlp", {{"max_iter", {std::int64_t{20}}}}},
        {"rf", {{"n_estimators", {std::int64_t{10}}}, {"max_features", {std::int64_t{7}}}}}};
    study = makeTrainedStudy(study, ids);
    std::vector<study::ModelPtr> models = study.results->models;
    models.push_back(study.results->blend);
    for (const study::ModelPtr& model : models) {
        ASSERT_TRUE(model);
        EXPECT_GT(analysis::runFeatureSelection(study, *model, ml::SelectionMethod::Correlation, {})
                      .curve.points[1]
                      .auc,
                  0.55)
            << model->id;
        EXPECT_GT(analysis::analyzeLearningCurve(study, *model, {}).curve.points.back().heldOutAuc, 0.55)
            << model->id;
    }
}

TEST(StudyLearningCurve, DetectsOverfittingAndPlateau) {
    study::Study study = StaffFile(3000).makeStudy();
    study.training.gridOverrides["cart"] = {{"max_depth", {std::int64_t{30}}},
                                            {"min_samples_split", {std::int64_t{2}}}};
    study = makeTrainedStudy(study, {"lr", "cart"});
    const analysis::LearningCurveResult linearCurve =
        analysis::analyzeLearningCurve(study, *study.results->findModel("lr"), {});
    EXPECT_FALSE(linearCurve.needsMoreData || linearCurve.isOverfitting);
    EXPECT_NEAR(linearCurve.getEmployeeCount(linearCurve.curve.points.back()), 2400, 2);
    EXPECT_THAT(text::renderText(linearCurve.summary).toStdString(), HasSubstr("levelled off"));
    EXPECT_TRUE(analysis::analyzeLearningCurve(study, *study.results->findModel("cart"), {}).isOverfitting);
}

TEST(StudyLearningCurve, RecommendsMoreDataForManyFeatures) {
    const study::Study study = makeTrainedStudy(makeNoisyStaffFile(500, 1, 1, 50).makeStudy(), {"lr"});
    EXPECT_TRUE(analysis::analyzeLearningCurve(study, *study.results->getPreferredModel(), {}).needsMoreData);
}

TEST(StudyAnalyses, RoundTripAndAreIndependentOfThreadCount) {
    const auto runAnalyses = [](int threadCount) {
        study::Study study = StaffFile(300).makeStudy();
        study.training.threadCount = threadCount;
        study.training.validation = study::ValidationScheme::Bootstrap;
        study = addFeatureSelection(makeTrainedStudy(study, {"lr"}), ml::SelectionMethod::Genetic);
        study.analyses.learningCurve = std::make_shared<const analysis::LearningCurveResult>(
            analysis::analyzeLearningCurve(study, *study.results->getPreferredModel(), {}));
        study.analyses.segments =
            std::make_shared<const analysis::Segmentation>(analysis::findSegments(*study.workforce, {}));
        return study;
    };
    const study::Study singleThreaded = runAnalyses(1);
    const study::Study reopened =
        storage::decodeStudy(QCborValue::fromCbor(storage::encodeStudy(runAnalyses(3)).toCbor()));
    EXPECT_EQ(storage::encodeStudy(reopened).toMap().value(QLatin1String("analysis_results")),
              storage::encodeStudy(singleThreaded).toMap().value(QLatin1String("analysis_results")));
    EXPECT_EQ(storage::encodeResults(*reopened.results).toMap().value(QLatin1String("validation")),
              storage::encodeResults(*singleThreaded.results).toMap().value(QLatin1String("validation")));
}

TEST(StudyAnalyses, StopWhenCancelled) {
    study::Study study = makeTrainedStudy(StaffFile(300).makeStudy(), {"lr"});
    study.training.validation = study::ValidationScheme::Holdout;
    std::stop_source source;
    source.request_stop();
    const TaskContext canceledContext{source.get_token()};
    const ml::TrainedModel& model = *study.results->getPreferredModel();
    EXPECT_THROW(evaluation::runValidation(study, *study.results, canceledContext), CancelledError);
    EXPECT_THROW(analysis::runFeatureSelection(study, model, ml::SelectionMethod::Genetic, canceledContext),
                 CancelledError);
    EXPECT_THROW(analysis::analyzeLearningCurve(study, model, canceledContext), CancelledError);
    EXPECT_THROW(analysis::findSegments(*study.workforce, {}, canceledContext), CancelledError);
}

} // namespace
} // namespace attrition::test
