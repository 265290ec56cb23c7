#pragma once

// The content of a PDF as a value type: sections of plain text, tables and charts, without positions. It can
// be built on any thread; layout/pagination.h assigns it to pages.

#include "core/base/message.h"
#include "core/study/report_settings.h"
#include "ui/charts/description/chart.h"
#include "ui/common/theme.h"

#include <QImage>

namespace attrition::ui::report {

// Returns the paper format for the system locale's territory.
study::PaperFormat getLocalPaperFormat();

Date getCurrentDate();

struct Paragraph {
    enum class Style : std::uint8_t {
        Body,
        Note,
        Bullet,
        Warning,
        Subheading,
        ContentsSubheading, // also in the contents
    };
    QString text;
    Style style = Style::Body;
};

struct Callout {
    QString headline;
    QString text;
};

struct KeyFigure {
    QString value;
    QString label;
};

struct DocumentTable {
    struct ColumnHeader {
        QString text;
        bool isNumeric = false; // cells are right-aligned and never wrapped
    };
    struct Cell {
        QString text;
        QString note;                      // a smaller line below
        std::optional<double> heatValue;   // 0 is red, 1 is green
        std::optional<double> barFraction; // 0 to 1; drawn left of a short number
        bool isBold = false;
    };
    struct Row {
        std::vector<Cell> cells;
        bool hasTopBorder = false;
    };
    std::vector<ColumnHeader> columnHeaders; // repeated on every page; omitted if all texts are empty
    std::vector<Row> rows;

    // Builds a table whose first column is text and whose other columns are numeric.
    static DocumentTable fromNumericRows(const QStringList& header, const std::vector<QStringList>& texts);

    void addRow(const QStringList& texts);
    // Appends a row with `name` in bold and `value`.
    void addKeyValueRow(const QString& name, const QString& value);
};

struct ChartRow {
    std::vector<charts::Chart> charts;
    bool showCaptions = true; // prints each chart's description below it
};

using Block = std::variant<Paragraph, Callout, std::vector<KeyFigure>, DocumentTable, ChartRow>;

struct Section {
    QString title; // may be empty
    std::vector<Block> blocks;
    bool isFrontPage = false; // precedes the contents; a final chart row is dropped if the page overflows

    void addSubheading(const QString& text, bool inContents = false);
    void addParagraph(const QString& text);
    void addNote(const QString& text);
    void addBullet(const QString& text);
    void addNotices(const std::vector<Notice>& notices);
    void addCallout(const QString& headline, const QString& text);
    void addKeyFigures(std::vector<KeyFigure> figures);
    void addTable(DocumentTable table);
    // Lays out the charts side by side. A single horizontal bar chart may be split across pages.
    void addChartRow(std::vector<charts::Chart> row, bool showCaptions = true);
    // Lays out two charts per row. A chart with many or long labels gets a full row.
    void addChartGrid(std::vector<charts::Chart> charts);
};

struct Document {
    QString title;
    QString company;
    QString subtitle;
    QImage logo;
    study::PaperFormat paper = getLocalPaperFormat();
    common::Palette palette =
        common::Palette::fromTheme(common::Theme::Light); // getPrintPalette(), read on the GUI thread
    bool isSinglePage = false;                            // no contents; scaled down until it fits
    std::vector<Section> sections;
};

} // namespace attrition::ui::report
