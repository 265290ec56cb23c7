#include "tests/ui/support/window_test.h"
#include "ui/common/labels.h"
#include "ui/pages/page.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QStandardItemModel>
#include <QTest>
#include <QTextDocumentFragment>

namespace attrition::ui {
namespace {

TEST(Theme, TextColorsMeetWcagContrastOnAllBackgrounds) {
    for (const common::Palette& colors :
         {common::Palette::fromTheme(common::Theme::Light), common::Palette::fromTheme(common::Theme::Dark),
          common::Palette::fromTheme(common::Theme::Light, true),
          common::Palette::fromTheme(common::Theme::Dark, true)}) {
        for (const QColor& text :
             {colors.text, colors.mutedText, colors.accent, colors.good, colors.warning, colors.danger}) {
            for (const QColor& background : {colors.window, colors.surface, colors.getTint(text)}) {
                EXPECT_GE(common::computeContrastRatio(text, background), 4.5) << text.name().toStdString();
            }
        }
        EXPECT_GE(common::computeContrastRatio(colors.onAccent, colors.accent), 4.5);
        for (int step = 0; step <= 20; ++step) {
            const common::ColorPair cell = colors.getHeatmapColors(step / 20.0);
            EXPECT_GE(common::computeContrastRatio(cell.text, cell.fill), 4.5) << step;
        }
    }
}

TEST(Labels, TooltipEscapesMarkup) {
    const QString markup = "<b>x</b> %1 a&b";
    EXPECT_EQ(QTextDocumentFragment::fromHtml(common::formatToolTip(markup)).toPlainText(), markup);
}

TEST(TableView, CopiesWithHeadersAndEscapesFormulas) {
    QStandardItemModel model;
    model.setHorizontalHeaderLabels({"@name", "change"});
    model.appendRow({new QStandardItem("=1+1"), new QStandardItem("-2.5")});
    model.appendRow({new QStandardItem("a\t=b"), new QStandardItem("-2+3")});
    widgets::TableView view("table", "Table");
    view.setModel(&model);
    EXPECT_EQ(view.formatTableAsTsv(), "'@name\tchange\n'=1+1\t-2.5\na =b\t'-2+3\n");

    view.selectRow(1);
    view.hideColumn(1);
    QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "'@name\na =b\n");
}

TEST(Banner, IsVisibleOnlyWithTextAndParent) {
    QWidget parent;
    auto* banner = new widgets::Banner;
    banner->showMessage(widgets::Severity::Warning, "Look");
    EXPECT_FALSE(banner->isVisible()); // must not open as a top-level window
    (new QVBoxLayout(&parent))->addWidget(banner);
    parent.show();
    EXPECT_TRUE(banner->isVisible());
    banner->clear();
    EXPECT_FALSE(banner->isVisible());
}

struct CountingPage : pages::Page {
    explicit CountingPage(session::Session& session)
        : pages::Page(session, session::Change::Decisions, "Title", "Sentence.") {}
    void refresh(session::Changes /*what*/) override { ++refreshCount; }
    int refreshCount = 0;
};

TEST(Page, CoalescesWatchedChangesAndRefreshesOnlyWhenVisible) {
    session::Session session;
    CountingPage page(session);
    session.setDecisions({.cutoff = 0.1});
    processPendingEvents();
    EXPECT_EQ(page.refreshCount, 0);
    page.show();
    session.setSelectedModel("lr");
    processPendingEvents();
    EXPECT_EQ(page.refreshCount, 1);
    session.setDecisions({.cutoff = 0.2});
    session.setDecisions({.cutoff = 0.3});
    processPendingEvents();
    EXPECT_EQ(page.refreshCount, 2);
}

} // namespace
} // namespace attrition::ui
