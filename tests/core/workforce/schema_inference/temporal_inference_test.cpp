#include "core/workforce/lexicon/exit_types.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "core/workforce/schema_inference/temporal_inference.h"
#include "tests/support/simulated_company.h"

#include <gmock/gmock.h>

namespace attrition::workforce {
namespace {

const StaffTableBuilder& getSimulatedStaff() {
    static const StaffTableBuilder staff = test::SimulatedCompany({.headcount = 500}).exportStaff();
    return staff;
}

std::vector<std::optional<ExitType>> recognizeValues(const QString& columnName, const QStringList& values) {
    const data::Table table = StaffTableBuilder::makeEmpty(static_cast<int>(values.size()))
                                  .addColumn(columnName, [&](int row) { return values[row]; })
                                  .buildTable();
    const auto typeByLevel = recognizeExitTypes(table.columns[0]);
    std::vector<std::optional<ExitType>> types;
    types.reserve(table.getRowCount());
    for (std::size_t row = 0; row < table.getRowCount(); ++row) {
        types.push_back(typeByLevel[table.columns[0].getLevel(row)]);
    }
    return types;
}

TEST(TemporalInference, DatedTableIsAForecastAndUndatedIsNot) {
    EXPECT_EQ(getSimulatedStaff().makeStudy().schema.task, Task::Forecast);
    EXPECT_EQ(StaffTableBuilder(getSimulatedStaff()).removeColumn("Exit date").makeStudy().schema.task,
              Task::Classification);
}

TEST(TemporalInference, ProposesEachKind) {
    const InferredDataset dataset(getSimulatedStaff(), Task::Forecast);
    for (const auto& [name, kind] : {std::pair("Hire date", TemporalKind::DerivedFromDate),
                                     {"Department", TemporalKind::Static},
                                     {"Commute km", TemporalKind::Static},
                                     {"Grade", TemporalKind::LatestValueOnly},
                                     {"Monthly pay", TemporalKind::LatestValueOnly},
                                     {"Engagement", TemporalKind::LatestValueOnly},
                                     {"Leave balance", TemporalKind::PostExit}}) {
        EXPECT_EQ(dataset[name].temporalKind, kind) << name;
        EXPECT_EQ(dataset[name].isUsed(), isKnownAtPastDates(kind)) << name;
    }
    EXPECT_EQ(dataset.schema.forecast.getScope(), ExitScope::Resignations);
}

TEST(TemporalInference, CategoryThatShowsTheExitYearHasDriftedWhateverItsName) {
    StaffTableBuilder staff = getSimulatedStaff();
    staff.addColumn("Unit", [&](int row) {
        const QString exitDate = staff.getCell(row, "Exit date");
        return QStringLiteral("%1 %2")
            .arg(exitDate.isEmpty() || exitDate > "2023" ? "New" : "Old")
            .arg(row % 3);
    });
    EXPECT_FALSE(InferredDataset(staff, Task::Forecast)["Unit"].isUsed());
}

TEST(TemporalInference, TenureUnderAnotherNameIsNotStatic) {
    StaffTableBuilder staff = getSimulatedStaff();
    const auto getYear = [&](int row, const QString& name) {
        return staff.getCell(row, name).isEmpty() ? 2025 : staff.getCell(row, name).left(4).toInt();
    };
    const auto getTenure = [&](int row) { return getYear(row, "Exit date") - getYear(row, "Hire date"); };
    staff.addNumericColumn("Seniority", getTenure)
        .addColumn("Stage",
                   [&](int row) {
                       return getTenure(row) < 2 ? "Explorer" : getTenure(row) < 4 ? "Builder" : "Anchor";
                   })
        .addNumericColumn("Experience at hire",
                          [](int row) { return StaffTableBuilder::generateNoise(row, 20); });
    const InferredDataset dataset(staff, Task::Forecast);
    EXPECT_FALSE(dataset["Seniority"].isUsed() || dataset["Stage"].isUsed());
    EXPECT_TRUE(dataset["Hire date"].isUsed() && dataset["Experience at hire"].isUsed());
}

TEST(TemporalInference, UnknownNumberIsUsedOnlyOnceMarkedStatic) {
    StaffTableBuilder staff = getSimulatedStaff();
    staff.addNumericColumn("X7", [](int row) { return StaffTableBuilder::generateNoise(row, 50); });
    const InferredDataset dataset(staff, Task::Forecast);
    const auto markStatic = [&](const QString& name) {
        // Inference runs again, which must keep the user's kind.
        return overrideAsOfDate(dataset.table,
                                overrideTemporalKind(dataset.table, dataset.schema,
                                                     dataset.getColumnIndex(name), TemporalKind::Static),
                                test::SimulatedCompany::endDate);
    };
    EXPECT_EQ(dataset["X7"].exclusion, ExclusionReason::LatestValueOnly);
    EXPECT_TRUE(markStatic("X7").columns.back().isUsed());
    EXPECT_FALSE(markStatic("X7").hasOptimisticColumn());
    EXPECT_TRUE(markStatic("Monthly pay").hasOptimisticColumn());
    EXPECT_TRUE(
        includeColumn(dataset.table, dataset.schema, dataset.getColumnIndex("X7")).hasOptimisticColumn());
}

TEST(TemporalInference, PayHasAHistoryOnlyIfItChangesBetweenAnEmployeesRows) {
    StaffTableBuilder rows =
        test::SimulatedCompany({.headcount = 150, .historyYears = 3}).exportMonthlyRows();
    EXPECT_EQ(InferredDataset(rows, Task::Forecast)["Monthly pay"].temporalKind, TemporalKind::TimeVarying);
    std::map<QString, QString> latestPay;
    for (const std::size_t row : std::views::iota(std::size_t{0}, rows.rows.size()) | std::views::reverse) {
        QString& pay = rows.getCell(row, "Monthly pay");
        pay = latestPay.emplace(rows.rows[row].front(), pay).first->second;
    }
    EXPECT_FALSE(InferredDataset(rows, Task::Forecast)["Monthly pay"].isUsed());
}

TEST(ExitTypes, AreRecognizedInWordsAndSgkCodes) {
    using enum ExitType;
    EXPECT_THAT(
        recognizeValues("Exit reason", {"Resigned in probation", "Involuntary", "Voluntary retirement",
                                        "End of contract", "Better offer", "Transfer", "Deceased", "XQ"}),
        testing::ElementsAre(Resignation, Dismissal, Retirement, EndOfContract, Resignation, Transfer, Other,
                             std::nullopt));
    EXPECT_THAT(
        recognizeValues("Ayrılma Nedeni", {"İSTİFA", "Sözleşmenin işveren tarafından feshi", "Emeklilik",
                                           "Belirli süreli sözleşmenin sona ermesi", "Askerlik"}),
        testing::ElementsAre(Resignation, Dismissal, Retirement, EndOfContract, Other));
    EXPECT_THAT(recognizeValues("SGK Çıkış Kodu", {"03", "25", "04", "08", "16", "05", "12"}),
                testing::ElementsAre(Resignation, Resignation, Dismissal, Retirement, Transfer, EndOfContract,
                                     Other));
    for (const QStringList& values :
         {QStringList{"Baja voluntaria", "Despido", "Jubilación"},
          QStringList{"Eigenkündigung", "Kündigung durch Arbeitgeber", "Altersrente"},
          QStringList{"Pedido de demissão", "Dispensa sem justa causa", "Aposentadoria"},
          QStringList{"Démission", "Licenciement", "Départ à la retraite"}}) {
        EXPECT_THAT(recognizeValues("Reason", values),
                    testing::ElementsAre(Resignation, Dismissal, Retirement));
    }
    EXPECT_THAT(recognizeValues("Exit code", {"3", "4", "8"}), testing::Each(std::nullopt));
}

} // namespace
} // namespace attrition::workforce
