#include "core/text/lexicon/lexicon.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <set>

namespace attrition::text {
namespace {

// Declares the concept "color" and adds `languageFiles`, which maps a file name to its content.
Lexicon loadLanguageFiles(std::map<QString, QByteArray> languageFiles) {
    const QTemporaryDir directory;
    languageFiles.emplace("concepts.json", R"({"color": "A color"})");
    for (const auto& [fileName, content] : languageFiles) {
        QFile file(directory.filePath(fileName));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(content);
    }
    return loadLexicon(directory.path());
}

std::set<std::string> findConceptsInSourceCode() {
    const QRegularExpression literalPattern(R"re("([^"\s]+)"_concept\b)re");
    std::set<std::string> names;
    for (const char* directory : {"/core", "/ui", "/app"}) {
        QDirIterator paths(QStringLiteral(ATTRITION_SOURCE_DIR) + directory, {"*.cpp", "*.h"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (paths.hasNext()) {
            QFile file(paths.next());
            EXPECT_TRUE(file.open(QIODevice::ReadOnly));
            const QString code = QString::fromUtf8(file.readAll());
            for (const QRegularExpressionMatch& match : literalPattern.globalMatch(code)) {
                names.insert(match.captured(1).toStdString());
            }
        }
    }
    return names;
}

// Loading validates the JSON, the concept names and the patterns of every language file.
TEST(Lexicon, FilesAreValidAndDeclareExactlyTheConceptsInUse) {
    std::set<std::string> declaredNames;
    for (const auto& [name, patterns] : loadLexicon(ATTRITION_SOURCE_DIR "/resources/lexicon")) {
        declaredNames.insert(name.toStdString());
    }
    EXPECT_THAT(findConceptsInSourceCode(), testing::ContainerEq(declaredNames));
}

TEST(Lexicon, EmbedsEveryFile) {
    EXPECT_EQ(QDir(":/lexicon").entryList(QDir::Files),
              QDir(ATTRITION_SOURCE_DIR "/resources/lexicon").entryList({"*.json"}, QDir::Files));
    EXPECT_TRUE(TokenizedText("Start date").matchesAny("header.date"_concept));
    EXPECT_TRUE(TokenizedText("Giriş Tarihi").matchesAny("header.date"_concept));
    EXPECT_THROW(getConceptPatterns("header.data"), std::invalid_argument);
}

TEST(Lexicon, MergesAllLanguageFiles) {
    const Lexicon lexicon = loadLanguageFiles(
        {{"en.json", R"({"color": ["red"]})"}, {"es.json", R"({"color": ["roj*"]})"}, {"de.json", "{}"}});
    EXPECT_TRUE(TokenizedText("Red").matchesAny(lexicon.at("color")));
    EXPECT_TRUE(TokenizedText("Roja").matchesAny(lexicon.at("color")));
    EXPECT_FALSE(TokenizedText("Rot").matchesAny(lexicon.at("color")));
}

TEST(Lexicon, RejectsInvalidLanguageFiles) {
    for (const auto& [content, expectedCause] :
         std::map<QByteArray, std::string>{{R"({"color": [)", "at byte"},
                                           {"[]", "expected a JSON object"},
                                           {R"({"colour": ["red"]})", "undeclared concept colour"},
                                           {R"({"color": "red"})", "array of strings"},
                                           {R"({"color": [1]})", "array of strings"},
                                           {R"({"color": ["r*d"]})", "r*d"}}) {
        EXPECT_THAT([&] { loadLanguageFiles({{"en.json", content}}); },
                    testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(expectedCause)));
    }
}

} // namespace
} // namespace attrition::text
