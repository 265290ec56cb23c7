#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <gmock/gmock.h>

namespace attrition {
namespace {

struct TranslationEntry {
    QString source;
    QString translation;
    bool isUnfinished = false;
};

// Every translatable string in the current source, with its Turkish translation if there is one.
std::vector<TranslationEntry> extractTranslationEntries() {
    const QTemporaryDir directory;
    QFile file(directory.filePath("current_tr.ts"));
    EXPECT_TRUE(QFile::copy(ATTRITION_SOURCE_DIR "/translations/attrition_lab_tr.ts", file.fileName()));
    QProcess lupdate;
    lupdate.start(ATTRITION_SOURCE_DIR "/scripts/translate", {file.fileName()});
    EXPECT_TRUE(lupdate.waitForFinished(120'000) && lupdate.exitCode() == 0);
    // lupdate only warns when it assigns a string to the wrong context, where the run-time lookup would fail.
    EXPECT_EQ(lupdate.readAllStandardError().toStdString(), "");
    EXPECT_TRUE(file.open(QIODevice::ReadOnly));
    std::vector<TranslationEntry> entries;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"source") {
            entries.push_back({xml.readElementText()});
        } else if (xml.name() == u"translation") {
            entries.back().isUnfinished = xml.attributes().hasAttribute("type");
            entries.back().translation = xml.readElementText(QXmlStreamReader::IncludeChildElements);
        }
    }
    return entries;
}

std::vector<std::string> findPlaceholders(const QString& text) {
    static const QRegularExpression placeholderPattern(R"(%(\d+|n))");
    std::vector<std::string> placeholders;
    for (const QRegularExpressionMatch& match : placeholderPattern.globalMatch(text)) {
        placeholders.push_back(match.captured().toStdString());
    }
    return placeholders;
}

TEST(Translation, CoversEverySourceStringWithItsPlaceholders) {
    const std::vector<TranslationEntry> entries = extractTranslationEntries();
    EXPECT_GT(entries.size(), 500U);
    for (const TranslationEntry& entry : entries) {
        SCOPED_TRACE(entry.source.toStdString());
        EXPECT_FALSE(entry.isUnfinished || entry.translation.trimmed().isEmpty());
        EXPECT_THAT(findPlaceholders(entry.translation),
                    testing::UnorderedElementsAreArray(findPlaceholders(entry.source)));
    }
}

} // namespace
} // namespace attrition
