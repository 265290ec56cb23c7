#include "tests/bench/features/command_timing.h"
#include "tests/ui/support/window_test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace attrition::bench {
namespace {

class CommandLineBench : public ui::WindowTest, public testing::WithParamInterface<TableShape> {
protected:
    static QByteArray timeCommand(const std::string& label, const QStringList& arguments) {
        return measureCommand(GetParam(), label, arguments);
    }

    QString tablePath = writeFile("staff.csv", generateCsv(GetParam()));
    QString studyPath = getTempPath("staff.attrition");
};

TEST_P(CommandLineBench, EveryCommand) {
    timeCommand("inspect", {"inspect", tablePath, "--json"});
    const QJsonDocument trainingOutput = QJsonDocument::fromJson(
        timeCommand("train and save", {"train", tablePath, "--json", "--out", studyPath}));
    for (const auto& entry : trainingOutput["models"].toArray()) {
        const QJsonObject model = entry.toObject();
        printMeasurement(GetParam(), "tuning " + model["id"].toString().toStdString(),
                         model["training_seconds"].toDouble(),
                         QStringLiteral("final fit %1 s, AUC %2")
                             .arg(model["fit_seconds"].toDouble(), 0, 'f', 3)
                             .arg(model["auc"].toDouble(), 0, 'f', 3)
                             .toStdString());
    }
    const QStringList scoreArguments{"score", studyPath, tablePath, "--out"};
    timeCommand("score", scoreArguments + QStringList{getTempPath("risks.csv"), "--reasons", "0"});
    timeCommand("score with reasons", scoreArguments + QStringList{getTempPath("risks.csv")});
    timeCommand("score to a workbook",
                scoreArguments + QStringList{getTempPath("risks.xlsx"), "--reasons", "0"});
    // Employees that are not in the study, so that no model has to refit its folds.
    TableShape newHireShape = GetParam();
    newHireShape.rowCount = 1000;
    const QString newHiresPath = writeFile("hires.csv", generateCsv(newHireShape).replace("\n1", "\n9"));
    for (const auto& entry : trainingOutput["models"].toArray()) {
        const QString id = entry.toObject()["id"].toString();
        timeCommand("1,000 people with reasons from " + id.toStdString(),
                    {"score", studyPath, newHiresPath, "--model", id, "--out", getTempPath("risks.csv")});
    }
    for (const char* analysis : {"fewer-columns", "more-data", "segments"}) {
        timeCommand(analysis, {analysis, studyPath});
    }
    timeCommand("train lr, nb, lda and ada with repeated k-fold",
                {"train", tablePath, "--models", "lr,nb,lda,ada", "--validation", "repeated"});
    timeCommand("report", {"report", studyPath, "--out", getTempPath("report.pdf")});
}

INSTANTIATE_TEST_SUITE_P(Table, CommandLineBench, testing::ValuesIn(getTableShapes()),
                         [](const auto& instance) { return instance.param.name; });

} // namespace
} // namespace attrition::bench
