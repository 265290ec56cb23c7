#include "core/analysis/clustering/segmentation.h"
#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "core/analysis/learning_curve/learning_curve_analysis.h"
#include "core/evaluation/validation.h"
#include "core/storage/message_catalog.h"
#include "core/storage/stored_study.h"
#include "core/storage/study_file.h"
#include "tests/support/read_file.h"

#include <QCborArray>
#include <QCborMap>
#include <QJsonDocument>
#include <QSet>

#include <gmock/gmock.h>

namespace attrition::storage {
namespace {

constexpr const char* format1File = ATTRITION_SOURCE_DIR "/tests/studies/format-1-analyses.attrition";
// format1File, opened and saved by the first program that wrote format 2.
constexpr const char* format2File = ATTRITION_SOURCE_DIR "/tests/studies/format-2.attrition";

QCborValue readBody(const char* path) {
    return QCborValue::fromCbor(test::readFile(path).sliced(12).chopped(32));
}

// Calls `edit(map, path)` for each map in `value`, children first. A path such as "/schema/columns" has no
// indices.
QCborValue editMaps(const QCborValue& value, const auto& edit, const QString& path = {}) {
    if (value.isArray()) {
        QCborArray items;
        for (const QCborValue item : value.toArray()) {
            items.append(editMaps(item, edit, path));
        }
        return items;
    }
    if (!value.isMap()) {
        return value;
    }
    QCborMap map = value.toMap();
    for (const QCborValue& key : map.keys()) {
        map.insert(key, editMaps(map.value(key), edit, path + u'/' + key.toString()));
    }
    edit(map, path);
    return map;
}

// Sets `key` in each map at `path` of the format 2 file. An undefined `value` removes the key.
QCborValue replaceField(const QString& path, const QString& key, const QCborValue& value) {
    return editMaps(readBody(format2File), [&](QCborMap& map, const QString& mapPath) {
        if (mapPath == path && value.isUndefined()) {
            map.remove(key);
        } else if (mapPath == path) {
            map.insert(key, value);
        }
    });
}

void expectUnchangedStudy(const QCborValue& body) {
    EXPECT_TRUE(encodeStudy(decodeStudy(body)).toCbor() == encodeStudy(openStudy(format2File)).toCbor());
}

TEST(StudyFormat, Format1MigratesToTheSameStudyAsFormat2) {
    expectUnchangedStudy(encodeStudy(openStudy(format1File)));
}

TEST(StudyFormat, Format1KeepsSettingsAndAnalyses) {
    const study::Study study = openStudy(format1File);
    EXPECT_EQ(study.schema.imputation, workforce::ImputationStrategy::Median);
    EXPECT_EQ(study.schema.employeeIdColumn, data::ColumnId{0});
    EXPECT_EQ(study.getTable().getColumn(study.schema.outcome->columnId).name, "Status");
    EXPECT_EQ(study.decisions.cutoff, 0.4);
    EXPECT_EQ(study.results->experiment.imputation, ml::NumericImputation::Median);
    EXPECT_EQ(study.results->validation->scheme, study::ValidationScheme::Bootstrap);
    EXPECT_EQ(study.analyses.segments->options.method, analysis::ClusteringMethod::KMedians);
    EXPECT_EQ(study.analyses.featureSelection->method, ml::SelectionMethod::Correlation);
    EXPECT_FALSE(study.analyses.learningCurve->curve.points.empty());
    EXPECT_FALSE(study.analyses.appliedSelection->droppedColumns.empty());
}

// Unknown keys are ignored, so a renamed key would otherwise lose its value without an error.
TEST(StudyFormat, EveryReleasedKeyIsStillWritten) {
    const auto collectKeys = [](const QCborValue& body) {
        QSet<QString> keys;
        editMaps(body, [&](const QCborMap& map, const QString& path) {
            for (const QCborValue& key : map.keys()) {
                keys.insert(path + u'/' + key.toString());
            }
        });
        return keys;
    };
    const QSet<QString> missing =
        collectKeys(readBody(format2File)) - collectKeys(encodeStudy(openStudy(format2File)));
    EXPECT_EQ(missing.values().join(u' ').toStdString(), "");
}

TEST(StudyFormat, IgnoresUnknownKeys) {
    expectUnchangedStudy(replaceField("/schema/columns", "later_field", 1));
}

TEST(StudyFormat, AbsentFieldTakesItsDefault) {
    EXPECT_EQ(decodeStudy(replaceField("/decision_settings", "threshold", {})).decisions.cutoff,
              study::DecisionSettings().cutoff);
    EXPECT_EQ(decodeStudy(replaceField("", "decision_settings", {})).decisions, study::DecisionSettings());
}

TEST(StudyFormat, RejectsAbsentRequiredData) {
    for (const auto& [path, key] : {std::pair{"", "import_result"},
                                    {"", "schema"},
                                    {"", "workforce"},
                                    {"/schema", "outcome"},
                                    {"/import_result", "column_reports"},
                                    {"/import_result/table/columns", "id"},
                                    {"/workforce", "training_rows"},
                                    {"/training_result", "experiment"},
                                    {"/training_result", "models"},
                                    {"/training_result/models", "final_pipeline"},
                                    {"/training_result/models/final_pipeline", "preprocessor"},
                                    {"/training_result/models/final_pipeline", "model"}}) {
        EXPECT_THROW((void)decodeStudy(replaceField(path, key, {})), UserError) << path << '/' << key;
    }
}

TEST(StudyFormat, RejectsInvalidValues) {
    EXPECT_THROW((void)decodeStudy(replaceField("/schema/columns", "encoding", "unknown")), UserError);
    EXPECT_THROW((void)decodeStudy(replaceField("/import_result/table/columns", "id", 0)), UserError);
    EXPECT_THROW((void)decodeStudy(replaceField("/schema/outcome", "column_id", 999)), UserError);
    EXPECT_THROW((void)decodeStudy(replaceField("/decision_settings", "threshold", "high")), UserError);
}

TEST(StudyFormat, ResolvesColumnsByIdAndNotByIndex) {
    const auto renumber = [](const QCborValue& id) { return id.isInteger() ? 500 - id.toInteger() : id; };
    const study::Study study =
        decodeStudy(editMaps(readBody(format2File), [&](QCborMap& map, const QString& path) {
            for (const QCborValue& key : map.keys()) {
                const QString name = key.toString();
                if (name.endsWith(u"column_id") || (name == u"id" && path.endsWith(u"/table/columns"))) {
                    map.insert(key, renumber(map.value(key)));
                } else if (name.endsWith(u"column_ids")) {
                    QCborArray ids;
                    for (const QCborValue id : map.value(key).toArray()) {
                        ids.append(renumber(id));
                    }
                    map.insert(key, ids);
                }
            }
        }));
    const data::Table& table = study.getTable();
    EXPECT_EQ(table.columns.front().id, data::ColumnId{500});
    EXPECT_EQ(table.getColumn(study.schema.outcome->columnId).name, "Status");
    for (const workforce::FeatureSpec& feature : study.workforce->features) {
        EXPECT_EQ(table.getColumn(feature.columnId).name, feature.columnName);
    }
}

TEST(StoredMessages, TakeTheCurrentSourceOfTheirId) {
    expectUnchangedStudy(replaceField("/schema/outcome/rationale", "source", QByteArray("Former text")));
}

TEST(StoredMessages, FallBackToTheStoredSourceForAnUnknownId) {
    const QCborMap message{{"id", "unknown.1"}, {"source", QByteArray("Later text")}};
    EXPECT_EQ(
        decodeStudy(replaceField("/schema/outcome", "rationale", message)).schema.outcome->reason.source,
        "Later text");
}

TEST(StoredMessages, HaveAnIdUnlessVerbatimOrEmpty) {
    editMaps(encodeStudy(openStudy(format1File)), [](const QCborMap& map, const QString& path) {
        if (!map.value(QLatin1String("context")).toByteArray().isEmpty()) {
            EXPECT_TRUE(map.contains(QLatin1String("id"))) << path.toStdString();
        }
    });
}

TEST(StoredMessages, AreFoundByAFormerSource) {
    const QByteArray json = R"([{"id": "a.1", "context": "New", "source": "New text",
                                 "former": [{"context": "Old", "source": "Old text"}]}])";
    const codec::MessageCatalog messages(QJsonDocument::fromJson(json).array());
    ASSERT_NE(messages.findByText("Old", "Old text"), nullptr);
    EXPECT_EQ(messages.findByText("Old", "Old text")->source, "New text");
    EXPECT_EQ(messages.findByText("New", "Old text"), nullptr);
}

} // namespace
} // namespace attrition::storage
