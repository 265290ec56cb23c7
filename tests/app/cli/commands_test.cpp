// End-to-end tests that run the attrition-cli executable as a subprocess.

#include "core/data/file_io/atomic_file.h"
#include "core/storage/study_file.h"
#include "core/study/edits.h"
#include "tests/support/read_file.h"
#include "tests/support/simulated_company.h"
#include "tests/support/staff_file.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <set>

namespace attrition {
namespace {

using testing::HasSubstr;

struct ProcessResult {
    int exitCode = 0;
    QByteArray standardOutput;
    std::string standardError;

    [[nodiscard]] QJsonDocument parseJson() const { return QJsonDocument::fromJson(standardOutput); }
};

class CliTest : public testing::Test {
protected:
    CliTest() { writeFile("staff.csv", test::StaffFile(400).toCsv()); }

    void writeFile(const QString& name, const QByteArray& bytes) const {
        data::writeFileAtomically({directory.filePath(name)}, bytes);
    }

    [[nodiscard]] QByteArray readFile(const QString& name) const {
        return test::readFile(directory.filePath(name));
    }

    [[nodiscard]] ProcessResult runCli(const QString& arguments) const {
        QProcess process;
        process.setWorkingDirectory(directory.path());
        process.setProcessEnvironment(environment);
        process.start(ATTRITION_CLI, QProcess::splitCommand(arguments));
        EXPECT_TRUE(process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit);
        return {process.exitCode(), process.readAllStandardOutput(),
                process.readAllStandardError().toStdString()};
    }

    void expectUserError(const QString& arguments, const std::string& expectedMessage) const {
        const ProcessResult result = runCli(arguments);
        EXPECT_EQ(result.exitCode, 2) << arguments.toStdString();
        EXPECT_THAT(result.standardError, HasSubstr(expectedMessage));
    }

    QTemporaryDir directory;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
};

TEST_F(CliTest, ScoreNamesTheHorizonOfAForecastAndReplacesItsOwnList) {
    writeFile("dated.csv", test::SimulatedCompany().exportStaff().toCsv());
    ASSERT_EQ(runCli("train dated.csv --models lr --search none --horizon 6 --out s.attrition").exitCode, 0);
    for (int run = 0; run < 2; ++run) {
        const ProcessResult result = runCli("score s.attrition --lang en --reasons 0 --out risks.csv");
        ASSERT_EQ(result.exitCode, 0) << result.standardError;
        EXPECT_THAT(result.standardOutput.toStdString(), HasSubstr("In the next 6 months expect"));
    }
    EXPECT_THAT(
        readFile("risks.csv").toStdString(),
        testing::AllOf(HasSubstr("ID,risk,band,reason_1,reason_2,reason_3,notes,horizon_months,exit_types"),
                       HasSubstr(",6,resignation")));
}

TEST_F(CliTest, ScoreCombinesSeveralFiles) {
    const test::SimulatedCompany company({.headcount = 300});
    writeFile("roster.csv", company.exportRoster().toCsv());
    writeFile("survey.csv", company.exportSurveyHistory().toCsv());
    ASSERT_EQ(runCli("train roster.csv survey.csv --models lr --search none --out s.attrition").exitCode, 0);
    const ProcessResult result =
        runCli("score s.attrition survey.csv roster.csv --reasons 0 --out risks.csv");
    EXPECT_EQ(result.exitCode, 0);
    expectUserError("score s.attrition roster.csv --out risks.csv", "Engagement");
}

TEST_F(CliTest, PasswordFileEncryptsAndDecryptsInEveryStudyCommand) {
    writeFile("windows.txt", "\xEF\xBB\xBF"
                             "two words\r\nsecond line");
    writeFile("unix.txt", "two words");
    writeFile("wrong.txt", "two\n");
    writeFile("empty.txt", "\n");
    expectUserError("train staff.csv --out s.attrition --password-file empty.txt", "is empty");
    expectUserError("train staff.csv --out s.attrition --password-file absent.txt", "cannot be read");
    ASSERT_EQ(
        runCli("train staff.csv --models lr --search none --out s.attrition --password-file windows.txt")
            .exitCode,
        0);
    EXPECT_EQ(runCli("segments s.attrition --out s.attrition --password-file unix.txt").exitCode, 0);
    for (const QString command : {"score", "report", "segments", "more-data", "fewer-columns"}) {
        const QString arguments = command + " s.attrition --out new.csv";
        expectUserError(arguments, "Give it with --password-file");
        expectUserError(arguments + " --password-file wrong.txt", "password is wrong");
    }
}

TEST_F(CliTest, ScoreRefusesAnotherScaleUntilConvertedAndCountsOnlyCurrentEmployees) {
    test::StaffFile file(400);
    for (std::size_t row = 0; row < file.rows.size(); ++row) {
        file.getCell(row, "Pay") = QString::number(12 * file.getCell(row, "Pay").toInt());
    }
    writeFile("yearly.csv", file.toCsv());
    ASSERT_EQ(runCli("train staff.csv --models lr --search none --out s.attrition").exitCode, 0);
    const QString command = "score s.attrition yearly.csv --reasons 0 --out risks.csv";
    expectUserError(command, R"(--divide "Pay=12")");
    expectUserError(command + " --multiply Pay=12", "After --divide and --multiply");
    expectUserError(command + " --divide Pay=0", "positive number");
    const QByteArray expectedSummary =
        runCli("score s.attrition --reasons 0 --out own.csv").standardOutput.split('\n').front();
    EXPECT_THAT(runCli(command + " --divide Pay=12").standardOutput.toStdString(),
                testing::AllOf(HasSubstr("High risk"), HasSubstr(expectedSummary.toStdString())));
}

TEST_F(CliTest, InspectPrintsTableAndInferredSchema) {
    const QJsonDocument json = runCli("inspect staff.csv --json --column Commute=ignore").parseJson();
    EXPECT_EQ(json["rows"], 400);
    EXPECT_EQ(json["outcome"]["column"], "Status");
    EXPECT_EQ(json["outcome"]["left"], QJsonArray{"Left"});
    EXPECT_EQ(json["preview"][0][0], "001000");
    EXPECT_EQ(json["columns"][1]["levels"].toArray().size(), 4);
    EXPECT_EQ(json["columns"][4]["used"], false);
    EXPECT_EQ(json["columns"][6]["role"], "label");
    EXPECT_EQ(json["columns"][6]["reason"], "sensitive");
    EXPECT_EQ(runCli("inspect staff.csv --json --use-sensitive").parseJson()["columns"][6]["used"], true);
}

TEST_F(CliTest, ScoreAndReportLoadTrainedStudy) {
    const QJsonDocument json = runCli("train staff.csv --json --out s.attrition").parseJson();
    EXPECT_EQ(json["models"].toArray().size(), 9);
    EXPECT_NEAR(json["test_rows"].toInt(), 120, 1);
    EXPECT_TRUE(json["recommended"].isString());
    EXPECT_GT(json["blend"]["auc"].toDouble(), 0.7);

    EXPECT_EQ(runCli("score s.attrition staff.csv --out risks.csv --model blend").exitCode, 0);
    EXPECT_THAT(
        readFile("risks.csv").toStdString(),
        testing::StartsWith("\uFEFFEmployee ID,risk,band,reason_1,reason_2,reason_3,notes\r\n001000,0."));
    EXPECT_EQ(runCli("report s.attrition --out report.pdf").exitCode, 0);
    EXPECT_TRUE(readFile("report.pdf").startsWith("%PDF"));
}

TEST_F(CliTest, ScoresEverySpellingOfBooleansAlikeAndKeepsRepair) {
    const auto writeTable = [&](const char* trueText, const char* falseText) {
        QByteArray csv = "Employee ID,Remote,Rating,Attrition\n";
        for (int row = 0; row < 200; ++row) {
            csv += "E" + QByteArray::number(row + 1) + ',' + (row % 2 == 0 ? trueText : falseText) + ',' +
                   QByteArray::number(row % 11 == 0 ? 999 : row % 5) + (row % 4 == 0 ? ",Yes\n" : ",No\n");
        }
        writeFile("flags.csv", csv);
    };
    const std::pair<const char*, const char*> spellings[] = {
        {"TRUE", "FALSE"}, {"1", "0"}, {"1.0", "0.0"}, {"WAHR", "FALSCH"}};
    for (const auto& [trainingTrue, trainingFalse] : std::span(spellings).first(2)) {
        writeTable(trainingTrue, trainingFalse);
        ASSERT_EQ(
            runCli("train flags.csv --models lr --search none --repair Rating --out s.attrition").exitCode,
            0);
        std::set<QByteArray> riskLists;
        for (const auto& [trueText, falseText] : spellings) {
            writeTable(trueText, falseText);
            const auto result = runCli("score s.attrition flags.csv --reasons 0 --out risks.csv");
            EXPECT_THAT(result.standardError, HasSubstr("count as blank: 19 in all"));
            riskLists.insert(readFile("risks.csv"));
        }
        EXPECT_EQ(riskLists.size(), 1U) << trainingTrue;
    }
}

TEST_F(CliTest, ScoreUsesTheSelectedModelAndListColumns) {
    study::Study study = test::makeTrainedStudy(test::StaffFile(300).makeStudy(), {"cart", "lr"});
    const std::string otherId = study.getSelectedModel()->id == "lr" ? "cart" : "lr";
    study = study::setViewSettings(study::selectModel(study, otherId), {.listColumnNames = {"Team"}});
    storage::saveStudy(study, directory.filePath("s.attrition"));

    ASSERT_EQ(runCli("score s.attrition --reasons 0 --out default.csv").exitCode, 0);
    ASSERT_EQ(
        runCli("score s.attrition --reasons 0 --out explicit.csv --model " + QString::fromStdString(otherId))
            .exitCode,
        0);
    EXPECT_EQ(readFile("default.csv"), readFile("explicit.csv"));
    EXPECT_THAT(readFile("default.csv").toStdString(), HasSubstr("Employee ID,Team,risk"));
}

TEST_F(CliTest, ScoresMatchAcrossInstructionSets) {
    // This network is ill-conditioned: a rounding difference changes the fitted weights.
    const QJsonDocument trained =
        runCli("train staff.csv --json --search none --folds 3 --out s.attrition --set "
               "mlp.solver=lbfgs --set mlp.hidden_layer_sizes=20,20")
            .parseJson();
    ASSERT_NE(trained["recommended"], "mlp");
    const auto scoreWithAllModels = [&] {
        std::vector<double> risks;
        for (const auto& model : trained["models"].toArray()) {
            const QString id = model.toObject()["id"].toString();
            EXPECT_EQ(
                runCli("score s.attrition staff.csv --reasons 0 --out risks.csv --model " + id).exitCode, 0);
            for (const QByteArray& line : readFile("risks.csv").trimmed().split('\n').sliced(1)) {
                risks.push_back(line.split(',').at(1).toDouble());
            }
        }
        return risks;
    };
    const std::vector<double> expectedRisks = scoreWithAllModels();
    ASSERT_EQ(expectedRisks.size(), 9U * 400);
    environment.insert("GLIBC_TUNABLES", "glibc.cpu.hwcaps=-AVX2");
    EXPECT_THAT(scoreWithAllModels(), testing::Pointwise(testing::DoubleNear(1e-3), expectedRisks));
}

TEST_F(CliTest, TrainAppliesParameterOverrides) {
    const QJsonValue model =
        runCli("train staff.csv --json --models mlp --search none --folds 2 --set mlp.hidden_layer_sizes=3,2 "
               "--set mlp.alpha=1|2|3 --set mlp.max_iter=2")
            .parseJson()["models"][0];
    EXPECT_EQ(model["params"]["hidden_layer_sizes"], (QJsonArray{3, 2}));
    EXPECT_EQ(model["candidates"], 3);
    EXPECT_EQ(model["notices"][0]["code"], "not-converged");
}

TEST_F(CliTest, TrainSelectsTestRowsBySplitColumn) {
    test::StaffFile file(400);
    file.header << "part";
    for (std::size_t row = 0; row < 400; ++row) {
        file.rows[row] << (row < 77 ? "test" : "train");
    }
    writeFile("split.csv", file.toCsv());
    EXPECT_EQ(runCli("train split.csv --json --models lr --split-column part").parseJson()["test_rows"], 77);
}

TEST_F(CliTest, AnalysisResultsAreSavedForReport) {
    EXPECT_TRUE(runCli("train staff.csv --json --models lr --validation repeated --out s.attrition")
                    .parseJson()["validation"]
                    .isObject());
    for (const QString command : {"fewer-columns", "more-data", "segments"}) {
        const qsizetype previousSize = readFile("s.attrition").size();
        EXPECT_FALSE(runCli(command + " s.attrition --json --out s.attrition").parseJson().object().isEmpty())
            << command.toStdString();
        EXPECT_GT(readFile("s.attrition").size(), previousSize);
    }
    EXPECT_THAT(runCli("report s.attrition --out report.pdf").standardError,
                testing::Not(HasSubstr("left out")));
}

TEST_F(CliTest, ImportOptionsResolveAmbiguousInput) {
    writeFile("open.csv", "Pay;Start\n1.234;03/04/2021\n2.345;05/06/2021\n3.456;07/08/2021\n");
    EXPECT_THAT(runCli("inspect open.csv").standardError, HasSubstr("--date-order"));
    const QJsonValue usColumns =
        runCli("inspect open.csv --json --decimal point --date-order mdy").parseJson()["columns"];
    EXPECT_EQ(usColumns[0]["min"], 1.234);
    EXPECT_EQ(usColumns[1]["min"], "2021-03-04");
    const QJsonValue turkishColumns =
        runCli("inspect open.csv --json --decimal comma --date-order dmy").parseJson()["columns"];
    EXPECT_EQ(turkishColumns[0]["min"], 1234);
    EXPECT_EQ(turkishColumns[1]["min"], "2021-04-03");

    writeFile("broken.csv", test::StaffFile(20).toCsv() + "1,2,3,4,5,6,7,8,9,10\n" +
                                test::StaffFile(1).rows[0].join(u',').toUtf8());
    expectUserError("inspect broken.csv", "Line 22");
    EXPECT_EQ(runCli("inspect broken.csv --json --skip-broken-rows").parseJson()["rows"], 21);
}

TEST_F(CliTest, LangOptionSelectsTurkish) {
    EXPECT_THAT(runCli("train staff.csv --models lr --lang tr").standardOutput.toStdString(),
                HasSubstr("Önerilen model: Lojistik regresyon."));
}

TEST_F(CliTest, InvalidInputExitsWithCodeTwoAndMessage) {
    writeFile("empty.csv", "");
    writeFile("few.csv", test::StaffFile(30).toCsv());
    expectUserError("train empty.csv", "empty");
    expectUserError("train few.csv", "Too few leavers");
    expectUserError("train absent.csv", "absent.csv");
    expectUserError("train staff.csv --outcome Gone", "Gone");
    expectUserError("train staff.csv --left Retired", "Retired");
    expectUserError("train staff.csv --models lr,magic", "magic");
    expectUserError("train staff.csv --set lr.C=-1", "-1");
    expectUserError("train staff.csv --folds 1", "--folds");
    expectUserError("train staff.csv --column Team=number", "Team");
    expectUserError("report staff.csv --out report.pdf", "not an Attrition Lab study");
    expectUserError("frobnicate", "frobnicate");
}

TEST_F(CliTest, OverwritesOnlyOutputOfSameFormat) {
    writeFile("other.csv", test::StaffFile(50).toCsv());
    for (int attempt = 0; attempt < 2; ++attempt) {
        for (const char* line :
             {"train staff.csv --models lr --out s.attrition", "report s.attrition --out r.pdf",
              "score s.attrition --out risks.csv", "score s.attrition --out risks.xlsx"}) {
            ASSERT_EQ(runCli(line).exitCode, 0) << line;
        }
    }
    const auto readAllFiles = [&] {
        return QList{readFile("staff.csv"), readFile("other.csv"), readFile("s.attrition"),
                     readFile("r.pdf")};
    };
    const QList<QByteArray> originalFiles = readAllFiles();
    for (const char* line : {"train staff.csv --out ./staff.csv", "report s.attrition --out staff.csv",
                             "report s.attrition --out s.attrition", "train staff.csv --out r.pdf",
                             "score s.attrition --out staff.csv", "score s.attrition --out other.csv",
                             "score s.attrition other.csv --out other.csv"}) {
        expectUserError(line, "was not replaced");
    }
    EXPECT_EQ(readAllFiles(), originalFiles);
}

TEST_F(CliTest, TrainValidatesOutputPathBeforeImport) {
    expectUserError("train absent.csv --out missing/s.attrition", "missing” does not exist");
}

} // namespace
} // namespace attrition
