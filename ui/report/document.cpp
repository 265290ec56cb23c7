#include "ui/report/document.h"

#include "core/text/date_conversion.h"
#include "core/text/render.h"

#include <QLocale>

#include <algorithm>
#include <utility>

namespace attrition::ui::report {
namespace {

bool needsFullWidth(const charts::Chart& chart) {
    if (chart.title.size() > 90) {
        return true;
    }
    if (const auto* bars = std::get_if<charts::BarPlot>(&chart.plot)) {
        return bars->categories.size() > 14 ||
               std::ranges::any_of(bars->categories, [](const QString& name) { return name.size() > 30; });
    }
    return !std::holds_alternative<charts::XyPlot>(chart.plot) &&
           !std::holds_alternative<charts::ConfusionMatrixPlot>(chart.plot);
}

} // namespace

study::PaperFormat getLocalPaperFormat() {
    const QLocale::Territory territory = QLocale::system().territory();
    return territory == QLocale::UnitedStates || territory == QLocale::Canada ? study::PaperFormat::Letter
                                                                              : study::PaperFormat::A4;
}

Date getCurrentDate() {
    return text::fromQDate(QDate::currentDate());
}

DocumentTable DocumentTable::fromNumericRows(const QStringList& header,
                                             const std::vector<QStringList>& texts) {
    DocumentTable table;
    for (const QString& heading : header) {
        table.columnHeaders.push_back({heading, !table.columnHeaders.empty()});
    }
    for (const QStringList& row : texts) {
        table.addRow(row);
    }
    return table;
}

void DocumentTable::addRow(const QStringList& texts) {
    Row& row = rows.emplace_back();
    for (const QString& text : texts) {
        row.cells.push_back({text});
    }
}

void DocumentTable::addKeyValueRow(const QString& name, const QString& value) {
    columnHeaders.resize(2);
    addRow({name, value});
    rows.back().cells.front().isBold = true;
}

void Section::addSubheading(const QString& text, bool inContents) {
    blocks.emplace_back(
        Paragraph{text, inContents ? Paragraph::Style::ContentsSubheading : Paragraph::Style::Subheading});
}

void Section::addParagraph(const QString& text) {
    blocks.emplace_back(Paragraph{text, Paragraph::Style::Body});
}

void Section::addNote(const QString& text) {
    blocks.emplace_back(Paragraph{text, Paragraph::Style::Note});
}

void Section::addBullet(const QString& text) {
    blocks.emplace_back(Paragraph{text, Paragraph::Style::Bullet});
}

void Section::addNotices(const std::vector<Notice>& notices) {
    for (const Notice& notice : notices) {
        const bool isWarning = notice.level == Notice::Level::Warning;
        blocks.emplace_back(Paragraph{text::renderText(notice.text),
                                      isWarning ? Paragraph::Style::Warning : Paragraph::Style::Bullet});
    }
}

void Section::addCallout(const QString& headline, const QString& text) {
    blocks.emplace_back(Callout{headline, text});
}

void Section::addKeyFigures(std::vector<KeyFigure> figures) {
    if (!figures.empty()) {
        blocks.emplace_back(std::move(figures));
    }
}

void Section::addTable(DocumentTable table) {
    if (!table.rows.empty()) {
        blocks.emplace_back(std::move(table));
    }
}

void Section::addChartRow(std::vector<charts::Chart> row, bool showCaptions) {
    if (!row.empty()) {
        blocks.emplace_back(ChartRow{std::move(row), showCaptions});
    }
}

void Section::addChartGrid(std::vector<charts::Chart> charts) {
    std::vector<charts::Chart> row;
    for (charts::Chart& chart : charts) {
        if (needsFullWidth(chart)) {
            addChartRow({std::move(chart)});
            continue;
        }
        row.push_back(std::move(chart));
        if (row.size() == 2) {
            addChartRow(std::exchange(row, {}));
        }
    }
    addChartRow(std::move(row));
}

} // namespace attrition::ui::report
