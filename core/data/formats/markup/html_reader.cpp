// Reader for the tables of a web page, which payroll systems save with the extension .xls.

#include "core/data/formats/file_format.h"
#include "core/data/formats/import_limits.h"
#include "core/data/formats/markup/buffered_workbook.h"
#include "core/data/formats/markup/markup_parser.h"

namespace attrition::data {
namespace {

class HtmlTable {
public:
    BufferedSheet sheet;

    [[nodiscard]] std::size_t getColumnCount() const { return lastOccupiedLines_.size(); }

    void beginRow() {
        endRow();
        row_.reset(row_.line + 1);
        nextColumn_ = 0;
        isRowOpen_ = true;
    }

    void endRow() {
        endCell();
        if (std::exchange(isRowOpen_, false)) {
            sheet.addRow(row_);
        }
    }

    void beginCell(const MarkupAttributes& attributes) {
        endCell();
        if (!isRowOpen_) {
            beginRow();
        }
        while (nextColumn_ < getColumnCount() && lastOccupiedLines_[nextColumn_] >= row_.line) {
            ++nextColumn_;
        }
        const std::size_t column = nextColumn_;
        const std::uint32_t columnSpan =
            std::max(attributes.getInteger("colspan", 1, limits::maxColumns), 1U);
        const std::uint32_t lastLine =
            row_.line + std::max(attributes.getInteger("rowspan", 1, limits::maxRows), 1U) - 1;
        nextColumn_ = std::min(column + columnSpan, limits::maxColumns);
        lastOccupiedLines_.resize(std::max(getColumnCount(), nextColumn_));
        if (lastLine > row_.line) {
            std::ranges::fill(std::span(lastOccupiedLines_).subspan(column, nextColumn_ - column), lastLine);
            sheet.metadata.mergedRanges.push_back({column, row_.line, lastLine});
        }
        cellColumn_ = column;
        cellText_.clear();
    }

    void endCell() {
        if (const auto column = std::exchange(cellColumn_, std::nullopt)) {
            row_.setCell(*column,
                         std::string_view(cellText_).substr(0, cellText_.find_last_not_of(" \n") + 1));
        }
    }

    // Collapses whitespace as a browser does. An empty cell is often written as &nbsp;.
    void appendText(std::string_view text) {
        for (std::size_t index = 0; cellColumn_ && index < text.size(); ++index) {
            const bool isNoBreakSpace = text.substr(index).starts_with("\u00a0");
            if (isNoBreakSpace || static_cast<unsigned char>(text[index]) <= ' ') {
                appendSeparator(' ');
                index += isNoBreakSpace ? 1 : 0;
            } else {
                cellText_ += text[index];
            }
        }
    }

    void appendSeparator(char separator) {
        if (!cellText_.empty() && cellText_.back() != ' ' && cellText_.back() != '\n') {
            cellText_ += separator;
        }
    }

private:
    RawRow row_;
    bool isRowOpen_ = false;
    std::size_t nextColumn_ = 0;
    std::optional<std::size_t> cellColumn_; // set while a cell is open
    std::string cellText_;
    std::vector<std::uint32_t> lastOccupiedLines_; // per column, the last line that a rowspan covers
};

// Tables of equal width form one sheet, because reports start a new table on each page.
class HtmlHandler : public MarkupHandler {
public:
    std::vector<BufferedSheet> sheets;

    void startElement(std::string_view name, const MarkupAttributes& attributes) override {
        if (name == "table") {
            openTables_.emplace_back();
        } else if (openTables_.empty()) {
            return;
        } else if (name == "tr") {
            openTables_.back().beginRow();
        } else if (name == "td" || name == "th") {
            openTables_.back().beginCell(attributes);
        } else if (name == "br" || name == "p" || name == "div" || name == "li") {
            openTables_.back().appendSeparator('\n');
        }
    }

    void endElement(std::string_view name) override {
        if (openTables_.empty()) {
            return;
        }
        if (name == "table") {
            closeTable();
        } else if (name == "tr") {
            openTables_.back().endRow();
        } else if (name == "td" || name == "th") {
            openTables_.back().endCell();
        }
    }

    void appendText(std::string_view text) override {
        if (!openTables_.empty()) {
            openTables_.back().appendText(text);
        }
    }

    [[nodiscard]] bool hasOpenTable() const { return !openTables_.empty(); }

private:
    void closeTable() {
        HtmlTable& table = openTables_.back();
        table.endRow();
        if (table.sheet.info.size > 0) {
            const auto [entry, isNew] = sheetIndexByWidth_.emplace(table.getColumnCount(), sheets.size());
            if (isNew) {
                table.sheet.info.name = QStringLiteral("Table %1").arg(sheets.size() + 1);
                sheets.push_back(std::move(table.sheet));
            } else {
                sheets[entry->second].appendSheet(table.sheet);
            }
        }
        openTables_.pop_back();
    }

    std::vector<HtmlTable> openTables_; // the innermost is last
    std::map<std::size_t, std::size_t> sheetIndexByWidth_;
};

// libxml2 closes open elements at the end of the input, which would hide an interrupted download.
bool isTruncatedHtml(std::string_view text) {
    const QLatin1StringView html(text.data(), static_cast<qsizetype>(text.size()));
    const qsizetype lastCellOffset = html.lastIndexOf(QLatin1StringView("<td"), Qt::CaseInsensitive);
    return lastCellOffset >= 0 &&
           html.indexOf(QLatin1StringView("</table"), lastCellOffset, Qt::CaseInsensitive) < 0;
}

} // namespace

std::unique_ptr<Workbook> openHtml(std::string_view text, const TaskContext& context) {
    HtmlHandler handler;
    parseMarkup(text, MarkupSyntax::Html, handler, context);
    if (handler.hasOpenTable() || isTruncatedHtml(text)) {
        throwCorruptWorkbookError();
    }
    if (handler.sheets.empty()) {
        throwNonTabularMarkupError();
    }
    return makeBufferedWorkbook(std::move(handler.sheets));
}

} // namespace attrition::data
