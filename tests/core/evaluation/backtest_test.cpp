#include "core/evaluation/backtest.h"
#include "core/evaluation/forecast_summary.h"
#include "core/risk/scoring/risk_list.h"
#include "core/storage/stored_study.h"
#include "core/text/date_conversion.h"
#include "core/text/render.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "tests/support/simulated_company.h"
#include "tests/support/staff_file.h"

#include <gmock/gmock.h>

namespace attrition::evaluation {
namespace {

using test::SimulatedCompany;
using RiskById = std::map<QString, double>;

study::Study trainForecast(const StaffTableBuilder& table, std::vector<std::string> models = {"lr"},
                           OptionalDate asOfDate = std::nullopt) {
    study::Study study = table.makeStudy();
    if (asOfDate) {
        study.schema = workforce::overrideAsOfDate(study.getTable(), study.schema, asOfDate);
    }
    return test::makeTrainedStudy(std::move(study), std::move(models));
}

RiskById getRisksById(const study::Study& study, const std::string& modelId = "lr") {
    const risk::RiskList list = risk::scoreActiveEmployees(study, study.results->findModel(modelId));
    RiskById risks;
    for (RowIndex employee = 0; employee < list.size(); ++employee) {
        risks[list.getEmployeeId(employee)] = list.risks[employee];
    }
    return risks;
}

// The AUC that `risks` would reach on average if exits followed `trueRisks`.
double computeExpectedAuc(const RiskById& risks, const RiskById& trueRisks) {
    std::multimap<double, double> trueRiskByRisk;
    for (const auto& [id, risk] : risks) {
        trueRiskByRisk.emplace(risk, trueRisks.at(id));
    }
    double concordance = 0;
    double stayerCount = 0;
    for (const double trueRisk : trueRiskByRisk | std::views::values) {
        concordance += trueRisk * stayerCount;
        stayerCount += 1 - trueRisk;
    }
    return concordance / (stayerCount * (static_cast<double>(risks.size()) - stayerCount));
}

double sumRisks(const RiskById& risks) {
    return std::ranges::fold_left(risks | std::views::values, 0.0, std::plus());
}

class SimulatedForecast : public testing::Test {
protected:
    static const SimulatedCompany& getCompany() {
        static const SimulatedCompany company({.headcount = 2000});
        return company;
    }
    static const study::Study& getStudy() {
        static const study::Study study = trainForecast(getCompany().exportStaff(), {"lr", "cart"});
        return study;
    }
};

TEST_F(SimulatedForecast, RisksAreCalibratedAndTheIntervalHoldsTheTrueCount) {
    const RiskById trueRisks = getCompany().computeTrueRisks();
    const RiskById risks = getRisksById(getStudy());
    ASSERT_TRUE(std::ranges::equal(risks | std::views::keys, trueRisks | std::views::keys));
    for (const bool isHigh : {true, false}) {
        double predictedCount = 0;
        double trueCount = 0;
        for (const auto& [id, risk] : risks) {
            predictedCount += (risk > 0.2) == isHigh ? risk : 0;
            trueCount += (risk > 0.2) == isHigh ? trueRisks.at(id) : 0;
        }
        EXPECT_NEAR(predictedCount / trueCount, 1, 0.12) << isHigh;
    }
    const risk::ExitForecast exits = risk::forecastExits(getStudy(), *getStudy().results->findModel("lr"));
    EXPECT_NEAR(exits.expectedCount, sumRisks(risks), 1e-6);
    EXPECT_THAT(sumRisks(trueRisks),
                testing::AllOf(testing::Gt(exits.lowerCount), testing::Lt(exits.upperCount)));
    EXPECT_LT(exits.upperCount, 1.5 * exits.lowerCount);
}

TEST_F(SimulatedForecast, ReportedAucIsCloseToTheRealizedOne) {
    const double realizedAuc = computeExpectedAuc(getRisksById(getStudy()), getCompany().computeTrueRisks());
    EXPECT_GT(realizedAuc, 0.66);
    EXPECT_NEAR(ModelComparison(*getStudy().results).findEvaluation("lr")->getTestRanking().computeAuc(),
                realizedAuc, 0.04);
}

TEST_F(SimulatedForecast, BacktestLearnsOnlyFromHorizonsThatEndedByItsDate) {
    const workforce::TrainingRows& rows = getStudy().workforce->trainingRows;
    const ml::Split& split = getStudy().results->experiment.split;
    const Date backtestDate = addMonths(SimulatedCompany::endDate, -12);
    EXPECT_THAT(gatherRows(rows.recordDates, split.getTrainingRows()),
                testing::Each(testing::Le(addMonths(backtestDate, -12))));
    EXPECT_THAT(gatherRows(rows.recordDates, split.getTestRows()), testing::Each(backtestDate));
    EXPECT_EQ(split.getTestRows().size(), getCompany().computeTrueRisks(backtestDate).size());
    const ml::Split& refitSplit = getStudy().results->getScoringExperiment().split;
    std::map<workforce::EmployeeId, ml::FoldIndex> foldByEmployee;
    for (const auto [id, fold] : std::views::zip(rows.employeeIds, refitSplit.foldByRow)) {
        ASSERT_GE(fold, 0);
        ASSERT_EQ(foldByEmployee.emplace(id, fold).first->second, fold);
    }
}

TEST_F(SimulatedForecast, DefaultCutoffFlagsTheTopDecileAndNobodyFlaggedIsLow) {
    study::Study study = getStudy();
    for (const study::Cutoff cutoff : {study::Cutoff(0.05), study::Cutoff()}) {
        study.decisions.cutoff = cutoff;
        const risk::RiskList list = risk::scoreActiveEmployees(study, study.results->findModel("lr"));
        EXPECT_NE(list.bands.classifyRisk(list.resolveCutoff(cutoff)), risk::RiskBand::Low);
        EXPECT_DOUBLE_EQ(list.bands.highThreshold, 2 * study.workforce->getBaseRate());
        EXPECT_EQ(std::ranges::count_if(list.risks, [&](float risk) { return risk >= list.defaultCutoff; }),
                  200);
    }
}

TEST_F(SimulatedForecast, StudyKeepsItsRisksAndBuildsOtherRefitsAfterOpening) {
    const study::Study reopened = storage::decodeStudy(storage::encodeStudy(getStudy()));
    for (const char* modelId : {"lr", "cart", "blend"}) {
        EXPECT_EQ(getRisksById(reopened, modelId), getRisksById(getStudy(), modelId)) << modelId;
    }
    EXPECT_EQ(getRisksById(storage::decodeStudy(storage::encodeStudy(reopened)), "blend"),
              getRisksById(reopened, "blend"));
}

TEST(Forecast, WithoutSignalRecommendsNothingAndExpectsTheBaseRate) {
    for (Seed seed = 1; seed <= 3; ++seed) {
        const SimulatedCompany company({.headcount = 800, .signal = 0, .seed = seed});
        const study::Study study = trainForecast(company.exportStaff(), {"lr", "cart", "knn"});
        EXPECT_FALSE(study.results->recommendedId);
        const ForecastSummary summary =
            summarizeForecast(study, ModelComparison(*study.results).models.front());
        EXPECT_TRUE(summary.exits.isFromBaseRate);
        EXPECT_NEAR(summary.exits.expectedCount / sumRisks(company.computeTrueRisks()), 1, 0.15);
        EXPECT_THAT(text::renderText(summary.backtestSentence).toStdString(), testing::HasSubstr("chance"));
    }
}

TEST(Forecast, RowsAfterTheAsOfDateNeverChangeARisk) {
    for (Seed seed = 1; seed <= 4; ++seed) {
        const SimulatedCompany company({.headcount = 250, .historyYears = 4, .seed = seed});
        const Date asOfDate =
            addMonths(SimulatedCompany::endDate, -1 - static_cast<int>(Random(seed).nextBelow(18)));
        for (const auto exportTable :
             {&SimulatedCompany::exportStaff, &SimulatedCompany::exportMonthlyRows}) {
            EXPECT_EQ(getRisksById(
                          trainForecast((company.*exportTable)(SimulatedCompany::endDate), {"lr"}, asOfDate)),
                      getRisksById(trainForecast((company.*exportTable)(asOfDate), {"lr"}, asOfDate)))
                << "seed " << seed;
        }
    }
}

TEST(Forecast, RowOrderChangesNoRisk) {
    StaffTableBuilder staff = SimulatedCompany({.headcount = 300}).exportStaff();
    const RiskById expected = getRisksById(trainForecast(staff));
    Random(1).shuffle(staff.rows);
    EXPECT_EQ(getRisksById(trainForecast(staff)), expected);
}

TEST(Forecast, InflationChangesNoRelativePayAndHistoriesRaiseTheAuc) {
    const SimulatedCompany company({.headcount = 600, .historyYears = 3, .yearlyRise = 0.6});
    const study::Study study = trainForecast(company.exportMonthlyRows());
    const workforce::FeatureSpec& pay =
        study.workforce->features[test::findFeatureIndex(study, "Monthly pay")];
    EXPECT_GT(pay.min, 0.5);
    EXPECT_LT(pay.max, 1.7);
    EXPECT_GT(
        computeExpectedAuc(getRisksById(study), company.computeTrueRisks()),
        computeExpectedAuc(getRisksById(trainForecast(company.exportStaff())), company.computeTrueRisks()) +
            0.03);
}

// Unrounded, an age that is counted back would be a fraction only for leavers.
TEST(Forecast, AgeInNumbersIsCountedBackWhetherOrNotItStopsAtTheExit) {
    for (const bool stopsAtExit : {true, false}) {
        StaffTableBuilder staff = SimulatedCompany({.headcount = 2000, .signal = 0}).exportRoster();
        const auto parseDate = [&](int row, const QString& name) {
            return QDate::fromString(staff.getCell(row, name), Qt::ISODate);
        };
        std::vector<QDate> birthDates;
        staff.addNumericColumn("Age", [&](int row) {
            const QDate exitDate = parseDate(row, "Exit date");
            birthDates.push_back(parseDate(row, "Birth date"));
            return static_cast<int>(
                birthDates.back().daysTo(stopsAtExit && exitDate.isValid() ? exitDate : QDate(2025, 9, 30)) /
                365.25);
        });
        const study::Study study = trainForecast(staff.removeColumn("Birth date"));
        const workforce::TrainingRows& rows = study.workforce->trainingRows;
        for (const auto [row, date, age] :
             std::views::zip(rows.tableRows, rows.recordDates,
                             rows.data.frame.columns[test::findFeatureIndex(study, "Age")].values)) {
            ASSERT_EQ(age, std::round(age));
            ASSERT_NEAR(age + 0.5, birthDates[row].daysTo(text::toQDate(date)) / 365.25, 1.01) << stopsAtExit;
        }
    }
}

} // namespace
} // namespace attrition::evaluation
