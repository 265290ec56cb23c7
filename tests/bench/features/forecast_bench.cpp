#include "core/text/date_conversion.h"
#include "tests/bench/features/command_timing.h"
#include "tests/support/simulated_company.h"
#include "tests/ui/support/window_test.h"

namespace attrition::bench {
namespace {

// The shape's row count is the headcount.
class ForecastBench : public ui::WindowTest, public testing::WithParamInterface<TableShape> {
protected:
    QStringList writeSources(const test::SimulatedCompany& company) {
        const std::string& name = GetParam().name;
        if (name.starts_with("staff")) {
            return {writeFile("staff.csv", company.exportStaff().toCsv())};
        }
        if (name.starts_with("histories")) {
            return {writeFile("staff.csv", company.exportRoster().toCsv()),
                    writeFile("pay.csv", company.exportPayHistory().toCsv()),
                    writeFile("survey.csv", company.exportSurveyHistory().toCsv()),
                    writeFile("reviews.csv", company.exportReviewHistory().toCsv()),
                    writeFile("time.csv", company.exportTimeHistory().toCsv())};
        }
        QStringList paths;
        for (int month = -119; month <= 0; ++month) {
            const Date date = addMonths(test::SimulatedCompany::endDate, month);
            paths << writeFile(text::toQDate(date).toString("'staff' yyyy-MM'.csv'"),
                               company.exportSnapshot(date).toCsv());
        }
        return paths;
    }
};

TEST_P(ForecastBench, FromFilesToAForecast) {
    const QStringList paths = writeSources(test::SimulatedCompany({.headcount = GetParam().rowCount}));
    const QString studyPath = getTempPath("staff.attrition");
    measureCommand(GetParam(), "inspect", QStringList{"inspect", "--json"} + paths);
    measureCommand(GetParam(), "train and save", QStringList{"train", "--json", "--out", studyPath} + paths);
    measureCommand(GetParam(), "score with reasons", {"score", studyPath, "--out", getTempPath("risks.csv")});
    measureCommand(GetParam(), "report", {"report", studyPath, "--out", getTempPath("report.pdf")});
}

INSTANTIATE_TEST_SUITE_P(Company, ForecastBench,
                         testing::Values(TableShape{"staff", 4'000}, TableShape{"staff_large", 100'000},
                                         TableShape{"histories", 4'000},
                                         TableShape{"histories_large", 40'000},
                                         TableShape{"snapshots", 4'000}),
                         [](const auto& instance) { return instance.param.name; });

} // namespace
} // namespace attrition::bench
