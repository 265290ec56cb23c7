#include "core/data/formats/csv/csv_reader.h"

#include "core/data/formats/import_limits.h"
#include "core/data/parsing/cell_text.h"

#include <csv.h>

#include <algorithm>
#include <map>

namespace attrition::data {
namespace {

// Iterates over lines that end in CR, LF or CRLF. Copy it to save the position.
class LineCursor {
public:
    explicit LineCursor(std::string_view text)
        : text_(text), nextCarriageReturn_(text.find('\r')), nextLineFeed_(text.find('\n')) {}

    [[nodiscard]] bool isAtEnd() const { return offset_ >= text_.size(); }
    [[nodiscard]] std::size_t getOffset() const { return offset_; }
    [[nodiscard]] std::uint32_t getLineNumber() const { return lineNumber_; }

    std::string_view readLine() {
        nextCarriageReturn_ = nextCarriageReturn_ < offset_ ? text_.find('\r', offset_) : nextCarriageReturn_;
        nextLineFeed_ = nextLineFeed_ < offset_ ? text_.find('\n', offset_) : nextLineFeed_;
        const std::size_t end = std::min({nextCarriageReturn_, nextLineFeed_, text_.size()});
        const std::string_view line = text_.substr(offset_, end - offset_);
        offset_ = end + (end == nextCarriageReturn_ && nextLineFeed_ == end + 1 ? 2 : 1);
        ++lineNumber_;
        return line;
    }

private:
    std::string_view text_;
    std::size_t nextCarriageReturn_;
    std::size_t nextLineFeed_;
    std::size_t offset_ = 0;
    std::uint32_t lineNumber_ = 0;
};

class CsvParser {
public:
    RawRow row;

    CsvParser(char delimiter, unsigned char options) {
        csv_init(&parser_, options | CSV_REPALL_NL);
        csv_set_delim(&parser_, static_cast<unsigned char>(delimiter));
        csv_set_blk_size(&parser_, std::size_t{1} << 20U);
    }
    CsvParser(const CsvParser&) = delete;
    CsvParser& operator=(const CsvParser&) = delete;
    ~CsvParser() { csv_free(&parser_); }

    void beginRow(std::uint32_t line) {
        csv_fini(&parser_, nullptr, nullptr, nullptr);
        row.reset(line);
        isRowComplete_ = false;
    }

    // Returns false on a parse error in strict mode.
    bool feed(std::string_view text) {
        const std::size_t consumedBytes =
            csv_parse(&parser_, text.data(), text.size(), onCell, onRowEnd, this);
        if (csv_error(&parser_) > CSV_EPARSE) {
            throw std::bad_alloc();
        }
        return consumedBytes == text.size();
    }

    bool feedLine(std::string_view line) { return feed(line) && feed("\n"); }
    [[nodiscard]] bool isRowComplete() const { return isRowComplete_; }

private:
    static void onCell(void* text, std::size_t size, void* userData) {
        RawRow& row = static_cast<CsvParser*>(userData)->row;
        row.setCell(row.fieldCount++, {static_cast<const char*>(text), size});
    }
    static void onRowEnd(int /*terminator*/, void* userData) {
        static_cast<CsvParser*>(userData)->isRowComplete_ = true;
    }

    csv_parser parser_{};
    bool isRowComplete_ = false;
};

class CsvRecordReader {
public:
    CsvRecordReader(std::string_view text, char delimiter)
        : cursor_(text), delimiter_(delimiter), lenientParser_(delimiter, 0),
          strictParser_(delimiter, CSV_STRICT) {}

    [[nodiscard]] const LineCursor& getCursor() const { return cursor_; }

    const RawRow& readRecord() {
        const std::string_view firstLine = cursor_.readLine();
        const LineCursor savedCursor = cursor_;
        RawRow& row = lenientParser_.row;
        lenientParser_.beginRow(cursor_.getLineNumber());
        lenientParser_.feedLine(firstLine);
        if (lenientParser_.isRowComplete()) {
            row.hasStrayQuote = row.fieldCount < maxFieldCount_ && hasUnbalancedQuote(firstLine);
        } else if (!readContinuationLines(firstLine)) {
            cursor_ = savedCursor;
            row.reset(cursor_.getLineNumber());
            row.setCell(0, firstLine);
            row.hasUnclosedQuote = true;
        }
        row.lastLine = cursor_.getLineNumber();
        maxFieldCount_ = std::max(maxFieldCount_, row.fieldCount);
        return row;
    }

private:
    // A missing closing quote appears as an unescaped quote in a cell that contains the delimiter.
    bool hasUnbalancedQuote(std::string_view line) {
        strictParser_.beginRow(0);
        return !strictParser_.feedLine(line) &&
               lenientParser_.row[strictParser_.row.fieldCount].contains(delimiter_);
    }

    // Whether the open quoted cell spans all of `line` or is validly closed in it.
    bool continuesQuotedCell(std::string_view line) {
        strictParser_.beginRow(0);
        return (strictParser_.feed("\"") && strictParser_.feedLine(line)) || strictParser_.row.fieldCount > 0;
    }

    // Whether the first field has digits and no space, as an ID has.
    [[nodiscard]] bool startsWithKey(std::string_view line) const {
        const std::string_view field = trimWhitespace(line.substr(0, line.find(delimiter_)));
        return hasDigit(field) && !field.contains(' ');
    }

    // The lines of an address can have the right number of commas too, but a space follows only some of them,
    // and the lines start differently.
    [[nodiscard]] bool isCompleteRecord(std::string_view line, std::string_view firstLine) const {
        const auto delimiterCount = static_cast<std::size_t>(std::ranges::count(line, delimiter_));
        std::size_t spacedCount = 0;
        for (std::size_t index = 1; index < line.size(); ++index) {
            spacedCount += line[index - 1] == delimiter_ && line[index] == ' ' ? 1 : 0;
        }
        const bool hasUniformSpacing = spacedCount == 0 || spacedCount == delimiterCount;
        return maxFieldCount_ > 2 && delimiterCount + 1 == maxFieldCount_ &&
               startsWithKey(line) == startsWithKey(firstLine) && (hasUniformSpacing || startsWithKey(line));
    }

    // A later 24" can close an unmatched quote by accident. Every line is then a complete record by itself.
    bool readContinuationLines(std::string_view firstLine) {
        bool allLinesComplete = isCompleteRecord(firstLine, firstLine);
        for (std::size_t lineCount = 1; !lenientParser_.isRowComplete(); ++lineCount) {
            if (cursor_.isAtEnd() || lineCount == limits::maxLinesPerCell) {
                return false;
            }
            const std::string_view line = cursor_.readLine();
            if (!continuesQuotedCell(line)) {
                return false;
            }
            allLinesComplete = allLinesComplete && (line.empty() || isCompleteRecord(line, firstLine));
            lenientParser_.feedLine(line);
        }
        return !allLinesComplete;
    }

    LineCursor cursor_;
    char delimiter_;
    CsvParser lenientParser_;
    CsvParser strictParser_;
    std::size_t maxFieldCount_ = 0;
};

// A spreadsheet that opens a file with the wrong delimiter reads each line as one cell, and saves it in
// quotes.
class QuotedLineUnwrapper {
public:
    QuotedLineUnwrapper(std::string_view text, char delimiter)
        : text_(text), delimiter_(delimiter), parser_(delimiter, CSV_STRICT) {}

    const RawRow& unwrapRow(RawRow&& row) = delete;
    // Returns `row` itself unless its only cell is a record of the file's usual width.
    const RawRow& unwrapRow(const RawRow& row) {
        if (!isCandidate(row)) {
            return row;
        }
        if (!expectedFieldCount_) {
            sampleRecords();
        }
        // A note can have the commas of a narrow table by chance. A line that needed quotes has some inside.
        constexpr std::size_t maxNarrowFieldCount = 4;
        const bool isPlausible =
            areMostLinesQuoted_ || *expectedFieldCount_ > maxNarrowFieldCount || row[0].contains('"');
        return isPlausible && splitCell(row) && parser_.row.fieldCount == *expectedFieldCount_ ? parser_.row
                                                                                               : row;
    }

private:
    [[nodiscard]] bool isCandidate(const RawRow& row) const {
        return row.size() == 1 && !row.hasUnclosedQuote && row[0].contains(delimiter_);
    }

    bool splitCell(const RawRow& row) {
        parser_.beginRow(row.line);
        parser_.row.lastLine = row.lastLine;
        return parser_.feedLine(row[0]) && parser_.isRowComplete();
    }

    void sampleRecords() {
        constexpr std::size_t maxSampleRows = 100;
        std::map<std::size_t, std::size_t> rowCountByWidth;
        std::size_t rowCount = 0;
        std::size_t quotedCount = 0;
        std::size_t firstWidth = 0;
        for (CsvRecordReader reader(text_, delimiter_);
             rowCount < maxSampleRows && !reader.getCursor().isAtEnd();) {
            if (const RawRow& row = reader.readRecord(); row.size() > 0) {
                const bool isQuoted = row.fieldCount == 1 && isCandidate(row) && splitCell(row);
                const std::size_t width = isQuoted ? parser_.row.fieldCount : row.fieldCount;
                firstWidth = rowCount++ == 0 ? width : firstWidth;
                quotedCount += isQuoted ? 1 : 0;
                ++rowCountByWidth[width];
            }
        }
        expectedFieldCount_ =
            std::ranges::max_element(rowCountByWidth, {}, [](auto entry) { return entry.second; })->first;
        // One column of "Doe, Jane" or "1,5" has a header that does not split.
        areMostLinesQuoted_ = quotedCount * 2 > rowCount && firstWidth > 1;
    }

    std::string_view text_;
    char delimiter_;
    CsvParser parser_;
    std::optional<std::size_t> expectedFieldCount_; // sampled at the first candidate
    bool areMostLinesQuoted_ = false;
};

} // namespace

void readCsv(std::string_view text, char delimiter, const RowSink& sink, const TaskContext& context) {
    constexpr std::size_t progressIntervalBytes = std::size_t{1} << 18U;
    CsvRecordReader reader(text, delimiter);
    QuotedLineUnwrapper unwrapper(text, delimiter);
    for (std::size_t nextProgressOffset = 0;
         !reader.getCursor().isAtEnd() && sink(unwrapper.unwrapRow(reader.readRecord()));) {
        context.throwIfCancelled();
        if (const std::size_t bytesRead = std::min(reader.getCursor().getOffset(), text.size());
            bytesRead >= nextProgressOffset) {
            context.reportProgress(static_cast<double>(bytesRead) / static_cast<double>(text.size()));
            nextProgressOffset = bytesRead + progressIntervalBytes;
        }
    }
}

} // namespace attrition::data
