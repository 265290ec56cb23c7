#include "core/risk/scoring/employee_query.h"
#include "core/risk/scoring/risk_export.h"
#include "tests/support/staff_file.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace attrition::risk {
namespace {

class EmployeeQueryTest : public ::testing::Test {
protected:
    static constexpr std::size_t teamColumn = 1;
    static constexpr std::size_t commuteColumn = 4;

    static const RiskList& getRiskList() {
        static const RiskList riskList = [] {
            test::StaffFile file(300);
            for (std::size_t row = 0; row < file.rows.size(); row += 5) {
                file.getCell(row, "Team") = "İşletme";
                file.getCell(row, "Commute") = "";
            }
            const study::Study study = test::makeTrainedStudy(file.makeStudy(), {"cart"});
            return scoreActiveEmployees(study, study.results->getPreferredModel());
        }();
        return riskList;
    }
    static QString getCellText(RowIndex employee, std::size_t column) {
        return getRiskList().getTable().columns[column].getText(getRiskList().tableRows[employee]);
    }
};

TEST_F(EmployeeQueryTest, SearchMatchesAllWordsCaseInsensitivelyInBothLanguages) {
    const RowIndices matches =
        queryEmployees(getRiskList(), {.searchText = "IŞLETME", .searchColumns = {teamColumn}});
    ASSERT_FALSE(matches.empty());
    for (const RowIndex employee : getRiskList().rankedRows) {
        EXPECT_EQ(std::ranges::count(matches, employee) == 1, getCellText(employee, teamColumn) == "İşletme");
    }
    EXPECT_EQ(
        queryEmployees(getRiskList(), {.searchText = getRiskList().getEmployeeId(matches.back()) + " işletme",
                                       .searchColumns = {teamColumn}}),
        RowIndices{matches.back()});
    EXPECT_TRUE(queryEmployees(getRiskList(), {.searchText = "işletme"}).empty());
}

TEST_F(EmployeeQueryTest, BandFiltersPartitionTheList) {
    using Filter = EmployeeQuery::Filter;
    RowIndices employees;
    for (const Filter filter : {Filter::High, Filter::Raised, Filter::Low}) {
        std::ranges::copy(queryEmployees(getRiskList(), {.filter = filter}), std::back_inserter(employees));
    }
    EXPECT_EQ(employees, getRiskList().rankedRows);
}

TEST_F(EmployeeQueryTest, SortsNumericallyWithMissingLastInBothDirections) {
    for (const bool descending : {false, true}) {
        const RowIndices sorted = queryEmployees(getRiskList(), {.sortKey = EmployeeQuery::SortKey::Column,
                                                                 .sortColumn = commuteColumn,
                                                                 .descending = descending});
        EXPECT_TRUE(std::ranges::is_sorted(sorted, {}, [&](RowIndex employee) {
            const QString text = getCellText(employee, commuteColumn);
            return text.isEmpty() ? 1000 : descending ? -text.toInt() : text.toInt();
        }));
    }
}

TEST_F(EmployeeQueryTest, ExportRoundTripsWithVerbatimIds) {
    const QTemporaryDir directory;
    const std::vector<TopReasons> reasons =
        computeReasons(getRiskList(), makeRowIndices(getRiskList().size()));
    for (const char* name : {"risks.csv", "risks.xlsx"}) {
        exportRisks(directory.filePath(name), getRiskList(), getRiskList().rankedRows, reasons,
                    std::vector{teamColumn});
        const data::Table table = *data::importFile(directory.filePath(name)).table;
        const RowIndex highestRiskEmployee = getRiskList().rankedRows.front();
        ASSERT_EQ(table.getRowCount(), getRiskList().size());
        EXPECT_EQ(table.columns[0].name, "Employee ID");
        EXPECT_EQ(table.columns[0].getText(0), getCellText(highestRiskEmployee, 0));
        EXPECT_EQ(table.columns[1].getText(0), getCellText(highestRiskEmployee, teamColumn));
        EXPECT_NEAR(table.columns[table.findColumn("risk").value()].getValue(0),
                    getRiskList().risks[highestRiskEmployee], 1e-6);
        EXPECT_EQ(table.columns[table.findColumn("reason_1").value()].getText(0),
                  getRiskList().formatReason(highestRiskEmployee, reasons[highestRiskEmployee][0],
                                             ValueDisclosure::Withheld));
    }
}

} // namespace
} // namespace attrition::risk
