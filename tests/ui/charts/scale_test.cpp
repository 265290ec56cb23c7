#include "core/base/random.h"
#include "tests/ui/support/window_test.h"
#include "ui/charts/chart_style.h"
#include "ui/charts/description/scale.h"
#include "ui/charts/text_layout.h"

#include <QLocale>
#include <QScopeGuard>

#include <cmath>

namespace attrition::ui {
namespace {

TEST(Scale, CoversRandomExtentsWithDistinctRoundTicks) {
    Random random(7);
    for (int trial = 0; trial < 500; ++trial) {
        const double magnitude = std::pow(10.0, -4 + 12 * random.nextUniform());
        const double low = magnitude * (4 * random.nextUniform() - 2);
        const double high = low + magnitude * (0.01 + random.nextUniform());
        const charts::Scale scale = charts::Scale::fromExtent({}, {low, high}, 6);
        ASSERT_LE(scale.min, low);
        ASSERT_GE(scale.max, high);
        ASSERT_THAT(scale.ticks.size(), testing::AllOf(testing::Ge(3), testing::Le(8)));
        const double step = scale.ticks[1] - scale.ticks[0];
        const double mantissa = step / std::pow(10.0, std::floor(std::log10(step) + 1e-6));
        ASSERT_THAT(std::round(1000 * mantissa), testing::AnyOf(1000, 2000, 5000));
        ASSERT_EQ(QStringList(scale.labels).removeDuplicates(), 0);
    }
}

TEST(Scale, ExpandsEmptyOrZeroWidthExtent) {
    for (const charts::Extent extent :
         {charts::Extent(), charts::Extent{0, 0}, charts::Extent{5, 5}, charts::Extent{-3, -3}}) {
        const charts::Scale scale = charts::Scale::fromExtent({}, extent, 5);
        EXPECT_LT(scale.min, scale.max);
        EXPECT_GE(scale.ticks.size(), 2);
    }
}

TEST(Scale, CountFormatHasIntegerTicks) {
    EXPECT_EQ(charts::Scale::fromExtent({{}, charts::NumberFormat::makeCount()}, {0, 2}, 8).labels,
              QStringList({"0", "1", "2"}));
}

TEST(Scale, LabelsUseDefaultLocale) {
    const auto restoreGuard =
        qScopeGuard([previousLocale = QLocale()] { QLocale::setDefault(previousLocale); });
    QLocale::setDefault(QLocale(QLocale::Turkish));
    EXPECT_EQ(charts::Scale::fromExtent({{}, charts::NumberFormat::makePercent()}, {0, 0.01}, 2).labels,
              QStringList({"%0,0", "%0,5", "%1,0"}));
}

TEST(TextLayout, WrappingPreservesCharactersAndRespectsWidth) {
    const QFont font = charts::makeDrawingFont(12);
    const QString text = "Çok uzun bir <b>sütun</b> adı " + QString(90, u'W') + " & more";
    for (const double width : {30.0, 90.0, 400.0}) {
        const QStringList lines = charts::wrapText(text, font, width);
        EXPECT_EQ(lines.join(QString()).remove(u' '), QString(text).remove(u' '));
        EXPECT_LE(charts::measureMaxTextWidth(lines, font), width + 1);
    }
}

TEST(TextLayout, ElidesTextBeyondMaxLines) {
    const QStringList lines =
        charts::wrapText(QString("word ").repeated(50), charts::makeDrawingFont(12), 100, 2);
    ASSERT_EQ(lines.size(), 2);
    EXPECT_TRUE(lines.back().endsWith(u'…'));
}

} // namespace
} // namespace attrition::ui
