// Reader for XML Spreadsheet 2003 (SpreadsheetML).

#include "core/data/formats/import_limits.h"
#include "core/data/formats/markup/buffered_workbook.h"
#include "core/data/formats/markup/markup_parser.h"
#include "core/data/parsing/cell_text.h"
#include "core/data/parsing/date_parser.h"

#include <QDateTime>

namespace attrition::data {
namespace {

// `format` is a format code, or a name such as "Short Date".
CellFormat parseXmlNumberFormat(std::string_view format) {
    using enum CellFormat::Kind;
    if (format.ends_with(" Date")) {
        return {Date};
    }
    if (format.ends_with(" Time")) {
        return {ClockTime};
    }
    if (format == "Percent") {
        return {Percent};
    }
    constexpr std::string_view numberFormatNames[] = {"Fixed",  "Scientific", "Currency",
                                                      "Yes/No", "True/False", "Euro Currency"};
    return std::ranges::contains(numberFormatNames, format) ? CellFormat()
                                                            : parseCellFormat(0, toQString(format));
}

// Excel's serial 0 is 1899-12-31, and its calendar has a 29 February 1900.
std::optional<double> parseDateTimeAsSerial(std::string_view text) {
    constexpr double march1900Serial = 61;
    const QString dateTime = toQString(text);
    const QDate date = QDate::fromString(dateTime.section(u'T', 0, 0), Qt::ISODate);
    const QTime time = QTime::fromString(dateTime.section(u'T', 1), Qt::ISODateWithMs);
    const double days = static_cast<double>(QDate(1970, 1, 1).daysTo(date)) + unixEpochSerial;
    const double serial =
        days - (days < march1900Serial ? 1 : 0) + time.msecsSinceStartOfDay() / 86'400'000.0;
    return date.isValid() && serial >= 0 ? std::optional(serial) : std::nullopt;
}

class XmlSpreadsheetHandler : public MarkupHandler {
public:
    std::vector<BufferedSheet> sheets;

    void startElement(std::string_view name, const MarkupAttributes& attributes) override {
        if (name == "Style") {
            styleId_ = attributes.getValue("ID");
            formatByStyleId_[styleId_] = getStyleFormat(attributes.getValue("Parent"));
        } else if (name == "NumberFormat") {
            formatByStyleId_[styleId_] = parseXmlNumberFormat(attributes.getValue("Format"));
        } else if (name == "Worksheet") {
            sheets.emplace_back().info.name = toQString(attributes.getValue("Name"));
            lastLine_ = 0;
        } else if (name == "Table") {
            isInTable_ = !sheets.empty();
        } else if (name == "Visible") {
            text_.emplace();
        } else if (isInTable_) {
            startTableElement(name, attributes);
        }
    }

    void endElement(std::string_view name) override {
        if (name == "Table") {
            isInTable_ = false;
        } else if (name == "Visible" && text_ && !sheets.empty()) {
            sheets.back().info.isHidden = std::exchange(text_, std::nullopt)->contains("Hidden");
        } else if (name == "Comment") {
            isInComment_ = false;
        } else if (isInTable_ && name == "Data" && text_) {
            storeData(*std::exchange(text_, std::nullopt));
        } else if (isInTable_ && name == "Cell" && std::exchange(isFormulaPending_, false)) {
            ++sheets.back().metadata.uncalculatedCountByColumn[column_];
        } else if (isInTable_ && name == "Row") {
            sheets.back().addRow(row_);
            row_.reset(row_.line);
        }
    }

    void appendText(std::string_view text) override {
        if (text_) {
            text_->append(text);
        }
    }

private:
    // Index is 1-based, and given only after a gap.
    void startTableElement(std::string_view name, const MarkupAttributes& attributes) {
        if (name == "Row") {
            row_.reset(std::max(attributes.getInteger("Index", 0, limits::maxRows), lastLine_ + 1));
            lastLine_ = row_.line + attributes.getInteger("Span", 0, limits::maxRows);
            nextColumn_ = 0;
        } else if (name == "Cell") {
            column_ = std::max<std::size_t>(attributes.getInteger("Index", 0, limits::maxColumns + 1),
                                            nextColumn_ + 1) -
                      1;
            nextColumn_ = column_ + 1 + attributes.getInteger("MergeAcross", 0, limits::maxColumns);
            if (const std::uint32_t rowCount = attributes.getInteger("MergeDown", 0, limits::maxRows)) {
                sheets.back().metadata.mergedRanges.push_back({column_, row_.line, row_.line + rowCount});
            }
            cellFormat_ = getStyleFormat(attributes.getValue("StyleID"));
            isFormulaPending_ = !attributes.getValue("Formula").empty();
        } else if (name == "Comment") {
            isInComment_ = true;
        } else if (name == "Data" && !isInComment_) {
            dataType_ = attributes.getValue("Type");
            text_.emplace();
        }
    }

    [[nodiscard]] CellFormat getStyleFormat(std::string_view styleId) const {
        const auto found = formatByStyleId_.find(styleId);
        return found == formatByStyleId_.end() ? CellFormat() : found->second;
    }

    void storeData(const std::string& text) {
        const std::string_view value = trimWhitespace(text);
        isFormulaPending_ = isFormulaPending_ && value.empty() && dataType_ != "String";
        bool isNumber = false;
        const double number = dataType_ == "Number" ? toQString(value).toDouble(&isNumber) : 0;
        if (isNumber && std::isfinite(number)) {
            setNumberCell(row_, column_, number, cellFormat_);
        } else if (const auto serial =
                       dataType_ == "DateTime" ? parseDateTimeAsSerial(value) : std::nullopt) {
            const bool hasFormat = cellFormat_.kind != CellFormat::Kind::Number || cellFormat_.scale != 1;
            setNumberCell(row_, column_, *serial,
                          hasFormat ? cellFormat_ : CellFormat{CellFormat::Kind::DateOrTime});
        } else if (dataType_ == "Boolean" && (value == "0" || value == "1")) {
            setBooleanCell(row_, column_, value == "1");
        } else {
            row_.setCell(column_, text);
        }
    }

    std::map<std::string, CellFormat, std::less<>> formatByStyleId_;
    std::string styleId_;
    bool isInTable_ = false;
    bool isInComment_ = false;
    RawRow row_;
    std::uint32_t lastLine_ = 0;
    std::size_t column_ = 0;
    std::size_t nextColumn_ = 0;
    CellFormat cellFormat_;
    bool isFormulaPending_ = false; // the cell has a formula, and no result so far
    std::string dataType_;
    std::optional<std::string> text_; // set inside an element whose text is needed
};

} // namespace

std::unique_ptr<Workbook> openXmlSpreadsheet(std::string_view text, const TaskContext& context) {
    XmlSpreadsheetHandler handler;
    parseMarkup(trimWhitespace(text), MarkupSyntax::Xml, handler, context);
    return makeBufferedWorkbook(std::move(handler.sheets));
}

} // namespace attrition::data
