#include "core/base/random.h"
#include "tests/ui/support/window_test.h"
#include "ui/charts/chart_export.h"
#include "ui/charts/chart_view.h"

#include <QApplication>
#include <QClipboard>
#include <QFile>
#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QTest>
#include <QXmlStreamReader>

#include <cmath>

namespace attrition::ui {
namespace {

using Shape = charts::Series::Shape;

constexpr auto markup = "<b>x</b> a&b %1";

charts::Series makeScatterSeries(const QString& name, int index) {
    Random random(index + 1);
    charts::Series scatter{name, {}, charts::ColorRole::makeSeries(index), Shape::Dots};
    for (int i = 0; i < 40; ++i) {
        scatter.points.emplace_back(index + 2 * random.nextUniform(), 2 * random.nextUniform() - index);
    }
    return scatter;
}

// Each chart displays `name` outside its title.
std::vector<charts::Chart> makeChartOfEachType(const QString& name) {
    const QStringList groups{name, "Sales", "Research and development"};
    const charts::Series steps{name,
                               {{0, 1}, {1, 0.8}, {3, 0.6}, {6, 0.5}},
                               charts::ColorRole::makeAccent(),
                               Shape::Steps,
                               {{1, 1}, {0.7, 0.9}, {0.45, 0.7}, {0.3, 0.65}}};
    const charts::Series dots{"Dots",
                              {{0, 0.2}, {2, 0.3}, {5, 0.1}},
                              charts::ColorRole::makeLeft(),
                              Shape::LineWithDots,
                              {{0.1, 0.3}, {0.2, 0.4}, {0.05, 0.2}}};
    const std::vector<charts::BarSet> sets{{"Stayed", {120, 800, 310}, charts::ColorRole::makeStayed()},
                                           {"Left", {40, 250, 90}, charts::ColorRole::makeLeft()}};
    const charts::BarSet errors{
        {}, {0.12, 0.04, -0.01}, charts::ColorRole::makeAccent(), {{0.1, 0.14}, {0.01, 0.07}, {-0.03, 0.01}}};
    const Date firstMonth(std::chrono::year(2024) / 12 / 1);
    return {
        {"Lines", charts::XyPlot{{"Years"},
                                 {"Share", charts::NumberFormat::makePercent()},
                                 {steps, dots},
                                 charts::PointMarker{{3, 0.6}, "Here"}}},
        {"Scatter", charts::XyPlot{{"First"},
                                   {"Second"},
                                   {makeScatterSeries(name, 0), makeScatterSeries("Two", 1),
                                    makeScatterSeries("Three", 2)}}},
        {"Grouped", charts::BarPlot{groups, sets, {"People", charts::NumberFormat::makeCount()}}},
        {"Stacked",
         charts::BarPlot{groups, sets, {"People", charts::NumberFormat::makeCount()}, {}, true, true}},
        {"Errors",
         charts::BarPlot{
             groups, {errors}, {"Loss"}, {}, true, false, true, charts::ReferenceLine{0.05, "Mean"}}},
        {"Waterfall",
         charts::Waterfall{
             "Start", 0.2, {{name, 0.3}, {"Age", -0.1}}, "End", {{}, charts::NumberFormat::makePercent()}}},
        {"Heat map", charts::HeatMap{groups, groups, {1, -0.4, 0.2, -0.4, 1, NAN, 0.2, NAN, 1}}},
        {"Matrix", charts::ConfusionMatrixPlot{name, "Active", 1230, 232, 217, 3318}},
        {"Timeline",
         charts::TimelinePlot{
             firstMonth, sets, {{name, {}, firstMonth, addMonths(firstMonth, 6)}}, {firstMonth}}},
        {"Tree", charts::TreeDiagram{{{name, "30% of 100 left", 0.3, 1, 2},
                                      {{}, "60% of 40 left", 0.6, -1, -1, true},
                                      {{}, "10% of 60 left", 0.1}}}}};
}

QStringList extractSvgTexts(const QByteArray& svg) {
    QStringList texts;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
            texts << reader.readElementText();
        }
    }
    EXPECT_FALSE(reader.hasError()) << reader.errorString().toStdString();
    return texts;
}

QImage renderToImage(const charts::Chart& chart, const QRect& area,
                     charts::ChartGeometry* geometry = nullptr) {
    QImage image(area.width() + 2 * area.left(), area.height() + 2 * area.top(), QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const charts::ChartGeometry paintedGeometry = charts::paintChart(
        painter, area, chart, charts::ChartStyle(common::Palette::fromTheme(common::Theme::Light)));
    if (geometry != nullptr) {
        *geometry = paintedGeometry;
    }
    return image;
}

class ChartTest : public WindowTest {
protected:
    charts::ChartView* showChartView(const charts::Chart& chart) {
        auto* view = new charts::ChartView(chart, window.get());
        view->resize(500, 320);
        view->show();
        return view;
    }
};

TEST_F(ChartTest, AllPlotTypesRenderMarkupLiterally) {
    for (charts::Chart chart : makeChartOfEachType(markup)) {
        chart.title += markup;
        chart.description = markup;
        EXPECT_THAT(extractSvgTexts(charts::renderChartSvg(chart, {900, 500})), testing::Contains(markup))
            << chart.title.toStdString();
    }
}

TEST_F(ChartTest, LongLabelsStayInsideChartArea) {
    const QRect area(40, 40, 340, 240);
    for (const charts::Chart& chart : makeChartOfEachType(QString("A very long name ").repeated(20))) {
        QImage image = renderToImage(chart, area);
        QImage blank = image;
        blank.fill(Qt::transparent);
        EXPECT_NE(image, blank);
        QPainter eraser(&image);
        eraser.setCompositionMode(QPainter::CompositionMode_Clear);
        eraser.fillRect(area.adjusted(-2, -2, 2, 2), Qt::black);
        eraser.end();
        EXPECT_TRUE(image == blank) << chart.title.toStdString();
    }
}

TEST_F(ChartTest, LinePixelsMatchAxisCoordinates) {
    const charts::Series line{.points = {{10, 300}, {40, 900}}, .isEmphasized = true};
    charts::ChartGeometry geometry;
    const QImage image = renderToImage({{}, charts::XyPlot{{"x", {}, 0, 50}, {"y", {}, 0, 1000}, {line}}},
                                       {5, 9, 400, 300}, &geometry);
    for (const QPointF point : {QPointF(11, 320), QPointF(25, 600), QPointF(39, 880)}) {
        const QPointF position = geometry.mapToPosition(point);
        EXPECT_EQ(image.pixelColor(static_cast<int>(position.x()), static_cast<int>(position.y())),
                  common::Palette::fromTheme(common::Theme::Light).accent);
    }
    EXPECT_EQ(geometry.findTooltipLines(geometry.mapToPosition({40, 900})), QStringList({"x: 40", "y: 900"}));
}

TEST_F(ChartTest, ConfusionMatrixShowsRowAndColumnTotals) {
    const QStringList texts = extractSvgTexts(charts::renderChartSvg(
        {{}, charts::ConfusionMatrixPlot{"Pasif", "Aktif", 12, 3, 5, 80}}, {500, 320}));
    EXPECT_THAT(texts, testing::IsSupersetOf(
                           {"Pasif", "Aktif", "12", "3", "5", "80", "15", "85", "17", "83", "100"}));
}

TEST_F(ChartTest, RendersEmptyAndNonFiniteData) {
    const charts::Series nonFiniteSeries{"Broken", {{NAN, 1}, {1, INFINITY}}, {}, Shape::LineWithDots};
    for (const charts::Chart& chart :
         std::vector<charts::Chart>{{"T", charts::XyPlot()},
                                    {"T", charts::XyPlot{{}, {}, {nonFiniteSeries}}},
                                    {"T", charts::BarPlot()},
                                    {"T", charts::BarPlot{{"a", "b"}, {{"s", {NAN}}}}},
                                    {"T", charts::Waterfall()},
                                    {"T", charts::HeatMap()},
                                    {"T", charts::ConfusionMatrixPlot()},
                                    {"T", charts::TreeDiagram()}}) {
        const QByteArray svg = charts::renderChartSvg(chart, {300, 200});
        EXPECT_THAT(extractSvgTexts(svg), testing::Contains("T"));
        EXPECT_FALSE(svg.contains("nan"));
    }
}

TEST_F(ChartTest, ReturnKeyOpensMenuWithCopyAndSaveActions) {
    charts::ChartView* view = showChartView(makeChartOfEachType("One").front());
    QTest::keyClick(view, Qt::Key_Return);
    auto* menu = view->findChild<QMenu*>();
    ASSERT_NE(menu, nullptr);
    const QList<QAction*> actions = menu->actions();
    menu->close();

    actions[0]->trigger();
    EXPECT_GE(QApplication::clipboard()->image().width(), 1000);
    fakeDialogs.pathToSave = getTempPath("chart.png");
    actions[1]->trigger();
    EXPECT_EQ(QImage(fakeDialogs.pathToSave).size(), QApplication::clipboard()->image().size());
    fakeDialogs.pathToSave = getTempPath("chart.svg");
    actions[2]->trigger();
    QFile svg(fakeDialogs.pathToSave);
    ASSERT_TRUE(svg.open(QIODevice::ReadOnly));
    EXPECT_THAT(extractSvgTexts(svg.readAll()), testing::Contains("Lines"));
}

TEST_F(ChartTest, FailedSaveShowsError) {
    fakeDialogs.pathToSave = getTempPath("missing_directory/chart.png");
    showChartView(makeChartOfEachType("One").front())->findChild<QAction*>("saveChartPng")->trigger();
    EXPECT_EQ(fakeDialogs.errors.size(), 1);
}

TEST_F(ChartTest, ViewRepaintsWhenMarkerMoves) {
    charts::Chart chart = makeChartOfEachType("One").front();
    charts::ChartView* view = showChartView(chart);
    const QRect areaBelowMenuButton(4, 24, 490, 290);
    const QImage before = view->grab(areaBelowMenuButton).toImage();
    std::get<charts::XyPlot>(chart.plot).marker->point = {1, 0.8};
    view->setChart(chart);
    EXPECT_NE(view->grab(areaBelowMenuButton).toImage(), before);
    EXPECT_EQ(view->grab(areaBelowMenuButton).toImage(),
              showChartView(chart)->grab(areaBelowMenuButton).toImage());
}

TEST_F(ChartTest, AccessibleNameEqualsChartTitle) {
    auto* gallery = new QWidget(window.get());
    gallery->setAutoFillBackground(true);
    auto* grid = new QGridLayout(gallery);
    for (const charts::Chart& chart : makeChartOfEachType(markup)) {
        auto* view = new charts::ChartView(chart);
        grid->addWidget(view, grid->count() / 3, grid->count() % 3);
        EXPECT_EQ(view->accessibleName(), chart.title);
    }
    gallery->resize(window->size());
    gallery->show();
    saveScreenshot("charts");
}

} // namespace
} // namespace attrition::ui
