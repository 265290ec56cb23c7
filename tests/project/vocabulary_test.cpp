// The domain-independent modules contain no HR term, in identifiers, comments or texts.

#include <QDirIterator>
#include <QFile>
#include <QRegularExpression>

#include <gtest/gtest.h>

#include <array>

namespace attrition {
namespace {

constexpr std::array domainIndependentDirectories{"core/ml", "core/data"};

// Returns the HR terms in `line`, in lower case and separated by spaces.
std::string findHrTerms(QString line) {
    static const QRegularExpression projectName(R"(\bnamespace attrition\b|\battrition::|\bATTRITION_)");
    static const QRegularExpression wordBoundary("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");
    static const QRegularExpression hrTerm(QRegularExpression::anchoredPattern(
        "(leaver|stayer|employ(ee|er|ment)|staff|people|person|personnel|attrition|risk|study|studies|"
        "workforce|headcount|turnover|tenure)s?"));
    QStringList terms;
    for (const QString& word : line.remove(projectName).split(wordBoundary, Qt::SkipEmptyParts)) {
        if (hrTerm.match(word.toLower()).hasMatch()) {
            terms << word.toLower();
        }
    }
    return terms.join(u' ').toStdString();
}

TEST(Vocabulary, DomainIndependentModulesHaveNoHrTerm) {
    for (const char* directory : domainIndependentDirectories) {
        QDirIterator files(QStringLiteral(ATTRITION_SOURCE_DIR "/") + directory, {"*.cpp", "*.h"},
                           QDir::Files, QDirIterator::Subdirectories);
        EXPECT_TRUE(files.hasNext()) << directory;
        while (files.hasNext()) {
            QFile file(files.next());
            ASSERT_TRUE(file.open(QIODevice::ReadOnly)) << file.fileName().toStdString();
            for (int lineNumber = 1; !file.atEnd(); ++lineNumber) {
                EXPECT_EQ(findHrTerms(QString::fromUtf8(file.readLine())), "")
                    << file.fileName().toStdString() << ':' << lineNumber;
            }
        }
    }
}

TEST(Vocabulary, FindsTermsInIdentifiersCommentsAndTexts) {
    EXPECT_EQ(findHrTerms("int maxLeaverCount = STAFF_SIZE; // a person's risks"),
              "leaver staff person risks");
    EXPECT_EQ(findHrTerms("Message(\"Study\", \"Employees\")"), "study employees");
    EXPECT_EQ(findHrTerms("attrition::computeAUCRisk(attritionRate)"), "risk attrition");
}

TEST(Vocabulary, IgnoresTheProjectNameAndSubstrings) {
    EXPECT_EQ(findHrTerms("namespace attrition::ml { ATTRITION_KERNEL int asterisk; // the tree's leaves"),
              "");
}

} // namespace
} // namespace attrition
