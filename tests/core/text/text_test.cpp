#include "core/text/case_folding.h"
#include "core/text/render.h"

#include <QLocale>

#include <gtest/gtest.h>

namespace attrition::text {
namespace {

TEST(RenderText, DoesNotSubstitutePlaceholdersInArguments) {
    EXPECT_EQ(renderText(Message("Test", "%1 and %2").arg("a %2 b").arg(7)).toStdString(), "a %2 b and 7");
}

TEST(RenderText, UsesDefaultLocale) {
    const Message message =
        Message("Test", "%1; %2; %3").arg(Percent{0.922, 1}).arg(16'655).arg(Decimal{-0.001, 2});
    QLocale::setDefault(QLocale(QLocale::Turkish));
    EXPECT_EQ(renderText(message).toStdString(), "%92,2; 16.655; 0,00");
    QLocale::setDefault(QLocale(QLocale::English));
    EXPECT_EQ(renderText(message).toStdString(), "92.2%; 16,655; 0.00");
}

TEST(FoldCase, MatchesTurkishAndEnglishCasing) {
    EXPECT_EQ(foldCase("KIDEM"), foldCase("kıdem"));
    EXPECT_EQ(foldCase(" İZMİR  2 "), foldCase("izmir 2"));
    EXPECT_EQ(foldCase("ID"), foldCase("id"));
    EXPECT_NE(foldCase("şu"), foldCase("su"));
}

} // namespace
} // namespace attrition::text
