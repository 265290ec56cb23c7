#include "core/workforce/leakage/univariate_auc.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "tests/support/staff_table_builder.h"

#include <gmock/gmock.h>

#include <cmath>

namespace attrition::workforce {
namespace {

using testing::HasSubstr;

ColumnSchema inferAddedColumn(const QString& name, const std::function<QString(int)>& generateCell) {
    return InferredDataset(StaffTableBuilder::makeDefault(1000).addColumn(name, generateCell))[name];
}

StaffTableBuilder makeTableWithDates() {
    StaffTableBuilder builder = StaffTableBuilder::makeDefault();
    builder.addColumn("Hire date", [](int row) {
        return StaffTableBuilder::formatDay(-StaffTableBuilder::generateNoise(row, 3000));
    });
    return builder.addColumn("Exit date", [](int row) {
        return StaffTableBuilder::isLeaver(row)
                   ? StaffTableBuilder::formatDay(StaffTableBuilder::generateNoise(row, 700, 2))
                   : QString();
    });
}

TEST(LeakageDetection, DetectsAPerfectPredictor) {
    const InferredDataset dataset(StaffTableBuilder::makeDefault().addColumn(
        "Access", [](int row) { return StaffTableBuilder::isLeaver(row) ? "Off" : "On"; }));
    EXPECT_EQ(dataset["Access"].exclusion, ExclusionReason::TargetLeakage);
    EXPECT_THAT(findNoticeText(dataset.schema.notices, "leaks"), HasSubstr("Access"));
}

TEST(LeakageDetection, DetectsMissingnessEvenInFreeText) {
    EXPECT_EQ(inferAddedColumn("Bonus",
                               [](int row) {
                                   return StaffTableBuilder::isLeaver(row) ? QString()
                                                                           : QString::number(row % 50);
                               })
                  .exclusion,
              ExclusionReason::TargetLeakage);
    EXPECT_EQ(inferAddedColumn("Remark",
                               [](int row) {
                                   return StaffTableBuilder::isLeaver(row)
                                              ? QString("Talk number %1").arg(row)
                                              : "";
                               })
                  .exclusion,
              ExclusionReason::TargetLeakage);
}

TEST(LeakageDetection, DetectsANonMonotonicNumericPredictor) {
    const auto generateMidRangeCell = [](int row) {
        return QString::number(StaffTableBuilder::generateNoise(row, 100) +
                               (StaffTableBuilder::isLeaver(row) ? 100 : row % 2 * 200));
    };
    EXPECT_EQ(inferAddedColumn("Points", generateMidRangeCell).exclusion, ExclusionReason::TargetLeakage);
}

TEST(LeakageDetection, MatchesColumnNamesRegardlessOfValues) {
    for (const char* name :
         {"TermReason", "İşten Ayrılma Nedeni", "termtype_desc", "Reason for leaving", "cikis_kodu"}) {
        EXPECT_EQ(inferAddedColumn(name, [](int row) { return QString(QChar('a' + row % 3)); }).exclusion,
                  ExclusionReason::TargetLeakage)
            << name;
    }
    for (const char* name : {"Long term incentive type", "Department type", "Contract type"}) {
        EXPECT_TRUE(inferAddedColumn(name, [](int row) { return QString(QChar('a' + row % 3)); }).isUsed())
            << name;
    }
}

TEST(LeakageDetection, DetectsAFlagOnASubsetOfLeavers) {
    const auto generateSubsetFlag = [](int row) { return row % 8 == 0 ? "1" : "0"; };
    EXPECT_EQ(inferAddedColumn("Voluntary", generateSubsetFlag).exclusion, ExclusionReason::TargetLeakage);
    EXPECT_EQ(inferAddedColumn("Flag", generateSubsetFlag).leakageStatus, LeakageStatus::Confirmed);
    EXPECT_FALSE(inferAddedColumn("Payout", [](int row) {
                     return row % 12 == 0 ? QString::number(row) : "";
                 }).isUsed());
}

void expectLeakage(const ColumnSchema& column, LeakageCause cause) {
    EXPECT_EQ(column.exclusion, ExclusionReason::TargetLeakage);
    EXPECT_EQ(column.leakageCause, cause);
}

TEST(LeakageDetection, DetectsAValueAssignedAtTheExit) {
    for (const char* marker : {"", "0", "9999"}) {
        SCOPED_TRACE(marker);
        expectLeakage(
            inferAddedColumn("Kolom",
                             [&](int row) { return row % 12 == 0 ? marker : QString::number(1 + row % 7); }),
            LeakageCause::Exit);
    }
    // Two thirds of the leavers have a zero, and so do 5% of the stayers.
    expectLeakage(inferAddedColumn(
                      "Verlof",
                      [](int row) {
                          const bool isPaidOut = StaffTableBuilder::isLeaver(row) && row % 3 != 0;
                          return QString::number(isPaidOut ? 0 : StaffTableBuilder::generateNoise(row, 20));
                      }),
                  LeakageCause::Exit);
}

TEST(LeakageDetection, KeepsAValueThatSomeStayersShare) {
    EXPECT_TRUE(inferAddedColumn("Contract", [](int row) {
                    return row % 8 == 0 || row % 25 == 1 ? "Seasonal" : "Permanent";
                }).isUsed());
    EXPECT_TRUE(inferAddedColumn("Tenure", [](int row) {
                    return QString::number(row % 8 == 0 ? 0 : 1 + row % 9);
                }).isUsed());
}

TEST(LeakageDetection, DetectsPayFrozenAtTheExit) {
    const auto makePayGenerator = [](double basePay, double yearlyRise) {
        return [=](int row) {
            const int yearsSinceExit = StaffTableBuilder::isLeaver(row) ? row / 4 % 5 : 0;
            return QString::number(basePay * (1 + StaffTableBuilder::generateNoise(row, 500) / 500.0) /
                                       std::pow(1 + yearlyRise, yearsSinceExit),
                                   'f', 2);
        };
    };
    expectLeakage(inferAddedColumn("Stundenlohn", makePayGenerator(20, 0.3)), LeakageCause::Calendar);
    expectLeakage(inferAddedColumn("Stipendio", makePayGenerator(3000, 0.4)), LeakageCause::Calendar);
    EXPECT_TRUE(inferAddedColumn("Wage", makePayGenerator(3000, 0.02)).isUsed());
    EXPECT_TRUE(inferAddedColumn("Engagement", makePayGenerator(4, 0.3)).isUsed());
}

TEST(LeakageDetection, DetectsBalancesAndCountersThatDifferForLeavers) {
    const auto generateLowerForLeavers = [](int row) {
        return QString::number(
            StaffTableBuilder::generateNoise(row, StaffTableBuilder::isLeaver(row) ? 18 : 30));
    };
    for (const char* name : {"Unused vacation", "İzin Bakiyesi", "Resturlaub", "Solde de congés"}) {
        expectLeakage(inferAddedColumn(name, generateLowerForLeavers), LeakageCause::Exit);
    }
    for (const char* name : {"Courses YTD", "Bu Yılki Eğitim", "Horas este año"}) {
        expectLeakage(inferAddedColumn(name, generateLowerForLeavers), LeakageCause::Calendar);
    }
    EXPECT_TRUE(inferAddedColumn("Work-life balance", generateLowerForLeavers).isUsed());
    EXPECT_TRUE(inferAddedColumn("Courses YTD", [](int row) { return QString::number(row % 7); }).isUsed());
}

TEST(LeakageDetection, KeepsAStrongPredictorWithAWarning) {
    const auto makeShiftedGenerator = [](int shift) {
        return [shift](int row) {
            return QString::number(StaffTableBuilder::generateNoise(row, 100) +
                                   (StaffTableBuilder::isLeaver(row) ? shift : 0));
        };
    };
    const InferredDataset dataset(StaffTableBuilder::makeDefault(2000)
                                      .addColumn("Strong", makeShiftedGenerator(73))
                                      .addColumn("Fair", makeShiftedGenerator(55)));
    EXPECT_TRUE(dataset["Strong"].isUsed());
    EXPECT_THAT(findNoticeText(dataset.schema.notices, "suspected-leaks"), HasSubstr("Strong"));
    EXPECT_EQ(dataset["Fair"].leakageStatus, LeakageStatus::None);
}

TEST(LeakageDetection, HighCardinalityNoiseHasChanceAuc) {
    for (Seed seed = 0; seed < 10; ++seed) {
        std::vector<double> values;
        std::vector<Label> labels;
        for (int row = 0; row < 600; ++row) {
            values.push_back(StaffTableBuilder::generateNoise(row, 500, seed));
            labels.push_back(StaffTableBuilder::isLeaver(row) ? 1 : 0);
        }
        EXPECT_NEAR(computeUnivariateAuc(values, labels, false), 0.5, 0.12);
    }
}

TEST(LeakageDetection, InfersTheExitDateFromMissingness) {
    StaffTableBuilder builder = makeTableWithDates();
    builder.header.back() = "Datum 2";
    const InferredDataset dataset(builder);
    EXPECT_EQ(dataset["Datum 2"].semanticType, SemanticType::ExitDate);
    EXPECT_EQ(dataset["Datum 2"].exclusion, ExclusionReason::TargetLeakage);
}

TEST(LeakageDetection, DetectsTenureLeakageFromALateAsOfDate) {
    InferredDataset dataset(makeTableWithDates());
    EXPECT_TRUE(dataset["Hire date"].isUsed());
    dataset.schema = overrideAsOfDate(dataset.table, dataset.schema, fromDayNumber(25'000));
    EXPECT_EQ(dataset["Hire date"].exclusion, ExclusionReason::TargetLeakage);
}

TEST(LeakageDetection, ExcludesADateRedundantWithADurationColumn) {
    for (const char* name : {"Tenure", "Meses"}) {
        const InferredDataset dataset(makeTableWithDates().addNumericColumn(
            name, [](int row) { return (700 + StaffTableBuilder::generateNoise(row, 3000)) / 365; }));
        EXPECT_EQ(dataset["Hire date"].exclusion, ExclusionReason::Redundant) << name;
        EXPECT_TRUE(dataset[name].isUsed());
    }
}

} // namespace
} // namespace attrition::workforce
