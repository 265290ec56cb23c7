#include "core/data/file_io/atomic_file.h"
#include "core/evaluation/model_evaluation.h"
#include "core/ml/learners/catalog.h"
#include "core/storage/encryption.h"
#include "core/storage/stored_study.h"
#include "core/storage/study_file.h"
#include "tests/support/read_file.h"
#include "tests/support/staff_file.h"

#include <QCborMap>
#include <QCryptographicHash>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace attrition::storage {
namespace {

// Every saved fit must give its held-out rows the scores that were stored beside it.
void expectHeldOutScoresReproduced(const study::Study& study, float tolerance) {
    const ml::Experiment& experiment = study.results->experiment;
    for (const study::ModelPtr& model : study.results->models) {
        for (ml::FoldIndex fold = ml::testFold;
             fold < (model->foldCache->tryGet() ? experiment.split.foldCount : 0); ++fold) {
            const RowIndices rows = experiment.split.getFoldRows(fold);
            EXPECT_THAT(
                ml::Scorer::create(*model, experiment, fold, {}).score(experiment.data->frame, rows, {}),
                testing::Pointwise(testing::FloatNear(tolerance), gatherRows(model->heldOutScores, rows)))
                << model->id;
        }
    }
}

class StudyFileTest : public testing::Test {
protected:
    static const study::Study& getStudy() {
        static const study::Study trainedStudy = [] {
            std::vector<std::string> ids;
            for (const ml::CatalogEntry& entry : ml::getLearnerCatalog()) {
                ids.push_back(entry.learner->getInfo().id);
            }
            study::Study untrainedStudy = test::StaffFile(300, 1, 1000, 2).makeStudy();
            untrainedStudy.decisions = {.cutoff = 0.3,
                                        .annualTurnoverRate = 0.12,
                                        .actionableColumns = {data::ColumnId{2}, data::ColumnId{3}}};
            untrainedStudy.training.gridOverrides = {{"mlp", {{"hidden_layer_sizes", {std::vector{4, 3}}}}},
                                                     {"rf", {{"n_estimators", {std::int64_t{10}}}}}};
            return test::makeTrainedStudy(untrainedStudy, ids);
        }();
        return trainedStudy;
    }

    [[nodiscard]] std::string getOpenError(const QByteArray& bytes, const QString& password = {}) const {
        data::writeFileAtomically({path}, bytes);
        try {
            (void)openStudy(path, password);
        } catch (const UserError& error) {
            return error.message().source;
        }
        return {};
    }

    [[nodiscard]] QByteArray saveToBytes() const {
        saveStudy(getStudy(), path);
        return test::readFile(path);
    }

    QTemporaryDir directory;
    QString path = directory.filePath("staff.attrition");
};

TEST_F(StudyFileTest, RoundTripsWithIdenticalPredictions) {
    const QByteArray saved = saveToBytes();
    const study::Study opened = openStudy(path);
    EXPECT_EQ(opened.schema, getStudy().schema);
    EXPECT_EQ(opened.training, getStudy().training);
    EXPECT_EQ(opened.decisions, getStudy().decisions);
    EXPECT_EQ(opened.getTable().columns[0].getText(0), "001000");
    ASSERT_TRUE(opened.results->blend && opened.results->getPreferredModel()->foldCache->tryGet());
    expectHeldOutScoresReproduced(opened, 0);
    saveStudy(opened, path);
    EXPECT_EQ(test::readFile(path), saved);
}

TEST_F(StudyFileTest, KeepsLargeFoldModelsOnceTheyHaveBeenUsed) {
    const study::Study small = test::makeTrainedStudy(test::StaffFile(300).makeStudy(), {"lr", "knn"});
    ASSERT_FALSE(small.results->findModel("knn")->foldCache->tryGet());
    (void)ml::Scorer::create(*small.results->findModel("knn"), small.results->experiment, 0, {});
    saveStudy(small, path);
    EXPECT_TRUE(openStudy(path).results->findModel("knn")->foldCache->tryGet());
}

TEST_F(StudyFileTest, StoresEveryUserChoice) {
    study::Study edited = getStudy();
    edited.nextTraining = {.splitColumn = data::ColumnId{1}, .seed = 7};
    edited.selectedModelId = "cart";
    edited.decisions.interventionCapacity = 40;
    edited.views = {{"Team"}, "Overtime", {"brier"}};
    edited.report = {"Title", "Company", "logo.png", "bytes", study::PaperFormat::Letter, {{"card", false}}};
    // The scored table has other columns than the study's.
    edited.scoringInput = std::make_shared<const study::ScoringInput>(study::ScoringInput{
        data::importBytes("Pay,Team\n1,A\n2,B\n"), std::chrono::sys_days(std::chrono::days(20'000))});
    saveStudy(edited, path);

    const study::Study opened = openStudy(path);
    EXPECT_EQ(opened.nextTraining, edited.nextTraining);
    EXPECT_EQ(opened.getSelectedModel()->id, "cart");
    EXPECT_EQ(opened.decisions, edited.decisions);
    EXPECT_EQ(opened.views, edited.views);
    EXPECT_EQ(opened.report, edited.report);
    ASSERT_TRUE(opened.scoringInput);
    EXPECT_EQ(opened.scoringInput->asOfDate, edited.scoringInput->asOfDate);
    EXPECT_EQ(opened.scoringInput->file.table->columns.at(1).getText(1), "B");
}

TEST_F(StudyFileTest, CanBeSavedBeforeTraining) {
    saveStudy(test::StaffFile(30).makeStudy(), path);
    const study::Study opened = openStudy(path);
    EXPECT_EQ(opened.getTable().getRowCount(), 30U);
    EXPECT_FALSE(opened.results);
}

TEST_F(StudyFileTest, IsReadableOnlyByItsOwner) {
    data::writeFileAtomically({path, {}, data::FileAccess::Default}, "");
    saveStudy(getStudy(), path);
    EXPECT_FALSE(QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
}

TEST_F(StudyFileTest, IsRejectedWhenCorruptOrTruncated) {
    const QByteArray originalBytes = saveToBytes();
    Random random(1);
    for (int trial = 0; trial < 10; ++trial) {
        QByteArray damaged = originalBytes;
        const qsizetype offset = 8 + (trial == 0 ? 0 : random.nextBelow(originalBytes.size() - 8));
        damaged[offset] = static_cast<char>(damaged[offset] ^ (1 << random.nextBelow(8)));
        EXPECT_THAT(getOpenError(damaged), testing::HasSubstr("damaged"));
        EXPECT_THAT(getOpenError(originalBytes.first(offset)), testing::HasSubstr("damaged"));
    }
}

TEST_F(StudyFileTest, EncryptedFileDistinguishesAWrongPasswordFromCorruption) {
    saveStudy(getStudy(), path, "\u015Fifre");
    const QByteArray bytes = test::readFile(path);
    EXPECT_FALSE(bytes.contains("Overtime"));
    EXPECT_EQ(QDir(directory.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    EXPECT_EQ(openStudy(path, "s\u0327ifre").schema, getStudy().schema);
    EXPECT_THAT(getOpenError(bytes), testing::HasSubstr("is encrypted"));
    EXPECT_THAT(getOpenError(bytes, "sifre"), testing::HasSubstr("password is wrong"));
    // The flag, the salt, the stream header and the ciphertext.
    for (const qsizetype offset : {11, 12, 30, 100}) {
        QByteArray damaged = bytes;
        damaged[offset] = static_cast<char>(damaged[offset] ^ 0x80);
        EXPECT_THAT(getOpenError(damaged, "\u015Fifre"), testing::HasSubstr("damaged"));
    }
}

TEST(Encryption, RejectsTruncationAtAChunkBoundary) {
    const QByteArray plaintext((1 << 20) + 3, 'a');
    const QByteArray ciphertext = encryptBytes(plaintext, "password");
    EXPECT_TRUE(decryptBytes(ciphertext, "password") == plaintext);
    constexpr qsizetype lastChunkSize = 3 + 17;
    EXPECT_THAT([&] { decryptBytes(ciphertext.chopped(lastChunkSize), "password"); },
                testing::ThrowsMessage<UserError>(testing::HasSubstr("damaged")));
}

TEST_F(StudyFileTest, IsRejectedWhenItsVersionIsNewer) {
    QByteArray later = saveToBytes().chopped(32);
    later[8] = static_cast<char>(studyFormatVersion + 1);
    EXPECT_THAT(getOpenError(later + QCryptographicHash::hash(later, QCryptographicHash::Sha256)),
                testing::HasSubstr("later version"));
}

TEST_F(StudyFileTest, IsRejectedWhenInconsistent) {
    study::Study mismatched = getStudy();
    mismatched.source = test::StaffFile(20).toImportResult();
    EXPECT_THROW((void)decodeStudy(encodeStudy(mismatched)), UserError);
}

// The files in tests/studies were written by released versions and are never written again.
TEST(ReleasedStudies, OpenAndReproduceTheirScores) {
    for (quint32 version = 1; version <= studyFormatVersion; ++version) {
        const study::Study study =
            openStudy(QStringLiteral(ATTRITION_SOURCE_DIR "/tests/studies/format-%1.attrition").arg(version));
        ASSERT_GE(study.results->models.size(), 11U);
        ASSERT_TRUE(study.results->blend);
        // Processors round differently, so a study from another machine matches within a tolerance, not
        // bitwise.
        expectHeldOutScoresReproduced(study, 1e-3F);
        EXPECT_THAT(
            evaluation::buildVerdict(study, evaluation::ModelComparison(*study.results)).headline.source,
            testing::HasSubstr("is recommended"));
    }
}

} // namespace
} // namespace attrition::storage
