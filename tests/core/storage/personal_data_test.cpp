#include "core/risk/scoring/file_scoring.h"
#include "core/risk/scoring/risk_export.h"
#include "core/storage/study_file.h"
#include "core/study/personal_data.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "tests/support/read_file.h"
#include "tests/support/staff_file.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace attrition::storage {
namespace {

// Every personal value contains 73519, and one is a stray cell that an import notice quotes.
test::StaffFile makePersonalFile() {
    test::StaffFile file(300);
    file.addColumn("Steuer-ID", [](int row) { return QString("73519000%1").arg(100 + row); })
        .addColumn("Handy",
                   [](int row) { return row == 3 ? "ask 73519" : QString("17351900%1").arg(100 + row); })
        .addColumn("Other", [](int row) { return QString("u73519.%1@example.org").arg(row); });
    return file;
}

class PersonalDataTest : public testing::Test {
protected:
    study::Study saveAndReopen(const study::Study& study) {
        saveStudy(study, studyPath);
        return openStudy(studyPath);
    }
    QByteArray exportAllColumns(const risk::RiskList& list) {
        const QString path = directory.filePath("risks.csv");
        const RowIndices columns = makeRowIndices(list.getTable().columns.size());
        risk::exportRisks(path, list, list.rankedRows, std::vector<risk::TopReasons>(list.size()),
                          std::vector<std::size_t>(columns.begin(), columns.end()));
        return test::readFile(path);
    }

    QTemporaryDir directory;
    QString studyPath = directory.filePath("staff.attrition");
};

TEST_F(PersonalDataTest, IsNeitherSavedNorExportedAndTheReopenedStudyTrainsTheSame) {
    study::Study study = test::makeTrainedStudy(makePersonalFile().makeStudy(), {"lr"});
    const QByteArray scoredCsv = makePersonalFile().toCsv() + "\n73519,1,2,3,4,5,6,7,8,9,10,11,12\n";
    study.scoringInput = std::make_shared<const study::ScoringInput>(
        study::ScoringInput{data::importBytes(scoredCsv, {.skipMalformedRows = true})});
    EXPECT_FALSE(
        exportAllColumns(risk::scoreActiveEmployees(study, study.getSelectedModel())).contains("73519"));

    study::Study reopened = saveAndReopen(study);
    EXPECT_FALSE(test::readFile(studyPath).contains("73519"));
    EXPECT_EQ(risk::scoreFile(reopened, reopened.getSelectedModel(), *reopened.scoringInput).list.risks,
              risk::scoreFile(study, study.getSelectedModel(), *study.scoringInput).list.risks);
    reopened.schema = workforce::reinferSchema(reopened.getTable(), reopened.schema);
    EXPECT_EQ(reopened.schema, study.schema);
    EXPECT_EQ(test::makeTrainedStudy(reopened, {"lr"}).getSelectedModel()->heldOutScores,
              study.getSelectedModel()->heldOutScores);
}

TEST_F(PersonalDataTest, TheOnlyIdentifierIsSavedAsPseudonymsThatStillMatchALaterFile) {
    test::StaffFile file = makePersonalFile();
    file.removeColumn("Employee ID");
    study::Study study = test::makeTrainedStudy(file.makeStudy(), {"lr"});
    for (std::size_t row = 0; row < file.rows.size(); ++row) {
        file.getCell(row, "Pay") = QString::number(file.getCell(row, "Pay").toInt() + 1);
    }
    study.scoringInput =
        std::make_shared<const study::ScoringInput>(study::ScoringInput{file.toImportResult()});
    EXPECT_FALSE(
        exportAllColumns(risk::scoreActiveEmployees(study, study.getSelectedModel())).contains("73519"));

    const study::Study reopened = saveAndReopen(saveAndReopen(study));
    EXPECT_FALSE(test::readFile(studyPath).contains("73519000"));
    EXPECT_EQ(workforce::reinferSchema(reopened.getTable(), reopened.schema), study.schema);
    for (const data::ImportResult& laterFile : {file.toImportResult(), reopened.scoringInput->file}) {
        const risk::RiskList list = risk::scoreFile(reopened, reopened.getSelectedModel(), {laterFile}).list;
        EXPECT_EQ(list.scoringData.folds, study.results->experiment.split.foldByRow);
        EXPECT_EQ(list.getEmployeeId(0), "1");
    }
}

TEST_F(PersonalDataTest, AFormat1StudyKeepsItsIdAndGainsTheNotice) {
    study::Study study = makePersonalFile().removeColumn("Employee ID").makeStudy();
    study.schema.notices.clear();
    study = study::migratePersonalData(study);
    EXPECT_EQ(study::findListedIdColumn(study), study.getTable().findColumn("Steuer-ID"));
    EXPECT_THAT(findNoticeText(study.schema.notices, "personal-data"), testing::HasSubstr("Handy"));
}

TEST_F(PersonalDataTest, AnIdThatTheUserChoseIsSavedAndListed) {
    study::Study study = makePersonalFile().makeStudy();
    study.schema = workforce::overrideEncoding(study.getTable(), study.schema,
                                               study.getTable().findColumn("Steuer-ID").value(),
                                               workforce::ColumnEncoding::Id);
    const study::Study reopened = saveAndReopen(test::makeTrainedStudy(study, {"lr"}));
    EXPECT_TRUE(risk::scoreActiveEmployees(reopened, reopened.getSelectedModel())
                    .getEmployeeId(0)
                    .startsWith("73519"));
    EXPECT_FALSE(test::readFile(studyPath).contains("example.org"));
}

} // namespace
} // namespace attrition::storage
