#include "core/text/lexicon/pattern_set.h"

#include <gmock/gmock.h>

namespace attrition::text {
namespace {

void expectMatches(const QStringList& patterns, const QStringList& accepted, const QStringList& rejected) {
    const PatternSet patternSet(patterns);
    for (const QString& text : accepted + rejected) {
        EXPECT_EQ(TokenizedText(text).matchesAny(patternSet), accepted.contains(text))
            << patterns.join(u", ").toStdString() << " on " << text.toStdString();
    }
}

TEST(TokenizedText, SplitsAtCaseChangesDigitsAndPunctuation) {
    EXPECT_THAT(TokenizedText("HRStatus2021_çıkışTARİHİ #").getTokens(),
                testing::ElementsAre("hr", "status", "2021", "cikis", "tarihi", "no"));
    EXPECT_THAT(TokenizedText(" - ").getTokens(), testing::IsEmpty());
}

TEST(TokenizedText, HasOnlyTokensCombinesSetsAndIgnoresNumbers) {
    const PatternSet nouns({"row", "*status*"});
    const PatternSet qualifiers({"num*"});
    EXPECT_TRUE(TokenizedText("Row Number 2").hasOnlyTokens({nouns, qualifiers}));
    EXPECT_FALSE(TokenizedText("Row Number 2").hasOnlyTokens({nouns}));
    EXPECT_FALSE(TokenizedText("Row Status").hasOnlyTokens({nouns}));
    EXPECT_FALSE(TokenizedText("").hasOnlyTokens({nouns}));
}

TEST(PatternSet, MatchesSingleTokens) {
    expectMatches({"age"}, {"Age", "AGE_2", "EmployeeAge"}, {"Average wage", "Agent", ""});
    expectMatches({"exit*"}, {"Exit", "Has exited"}, {"Brexit", "Ex it"});
    expectMatches({"*date"}, {"Date", "Startdate 2"}, {"Dates"});
    expectMatches({"~wage"}, {"Wage", "Hourlywages"}, {"New age"});
}

TEST(PatternSet, MatchesJoinedTokens) {
    expectMatches({"*lastday*"}, {"Last Day", "the_lastdays"}, {"Last working day"});
    expectMatches({"=onleave"}, {"On leave", "ONLEAVE"}, {"Not on leave"});
}

TEST(PatternSet, MatchesPhrasesAndAnchors) {
    expectMatches({"date of*"}, {"The date of birth", "DateOffered"}, {"Of date", "Date", "Dateof"});
    expectMatches({"^term"}, {"Term reason"}, {"Long term"});
    expectMatches({"term$"}, {"Long term"}, {"Term reason"});
    expectMatches({"^last day$"}, {"Last_Day"}, {"Lastday", "Last day off", "My last day"});
    expectMatches({"^data *"}, {"Data admissão"}, {"Data"});
}

TEST(PatternSet, ExceptionsApplyOnlyToTheirOwnTokens) {
    expectMatches({"*date", "!candidate", "!to date"}, {"Candidate start date", "Date to"},
                  {"Candidate", "Sales to date"});
}

TEST(PatternSet, LiteralsKeepPunctuationAndDiacritics) {
    expectMatches({"'(boş)'", "'not available'"}, {"(BOŞ)", " Not  Available"},
                  {"boş", "(bos)", "NotAvailable"});
}

TEST(PatternSet, IgnoresDiacriticsInPatterns) {
    expectMatches({"çıkış", "=año"}, {"CIKIS", "Çıkış Tarihi", "Ano"}, {"Giriş"});
}

TEST(PatternSet, RejectsMalformedPatterns) {
    for (const char* pattern : {"", "*", "**", "* *", "=", "!", "^$", "''", "'x", "Exit", "e-mail", "a*b",
                                "~a*", "=a b", "=a*", "a  b", "a ", "q1", "!=a"}) {
        EXPECT_THROW(PatternSet(QStringList{pattern}), std::invalid_argument) << pattern;
    }
}

} // namespace
} // namespace attrition::text
