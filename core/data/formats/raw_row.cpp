#include "core/data/formats/raw_row.h"

#include "core/base/error.h"
#include "core/data/formats/import_limits.h"
#include "core/data/parsing/cell_text.h"

namespace attrition::data {

void RawRow::reset(std::uint32_t lineNumber) {
    line = lastLine = lineNumber;
    fieldCount = nonEmptyCount_ = byteCount_ = 0;
    hasStrayQuote = hasUnclosedQuote = isTotal = exceedsColumnLimit_ = false;
    cells_.bytes.clear();
    cells_.endOffsets.clear();
    nativeNumberFlags_.clear();
}

void RawRow::setCell(std::size_t column, std::string_view text, bool isNative) {
    if (trimWhitespace(text).empty() || column < size()) {
        return;
    }
    if (column >= limits::maxColumns) {
        exceedsColumnLimit_ = true;
        return;
    }
    byteCount_ += text.size();
    if (byteCount_ > limits::maxRowBytes) {
        return;
    }
    if (size() < column) {
        cells_.endOffsets.resize(column, static_cast<std::uint32_t>(cells_.bytes.size()));
        nativeNumberFlags_.resize(column);
    }
    // Exports write ="00123" so that Excel keeps the zeros.
    if (text.size() > 2 && text.starts_with("=\"") && text.find('"', 2) == text.size() - 1) {
        text = text.substr(2, text.size() - 3);
    }
    cells_.add(text);
    nativeNumberFlags_.push_back(isNative ? 1 : 0);
    ++nonEmptyCount_;
}

void RawRow::requireTextWithinLimit() const {
    if (byteCount_ > limits::maxRowBytes) {
        throw UserError(Message("Import", "Line %1 holds more than 1 MB of text, which is the limit.")
                            .arg(std::to_string(line)));
    }
}

QString RawRow::getExcerpt() const {
    constexpr qsizetype maxLength = 80;
    QStringList parts;
    for (std::size_t column = 0; column < size() && parts.size() < maxLength; ++column) {
        if (!cells_[column].empty()) {
            parts.append(toQString(cells_[column].substr(0, 4 * maxLength)).simplified());
        }
    }
    const QString text = parts.join(u" | ");
    return text.size() > maxLength ? text.left(maxLength).append(u'…') : text;
}

} // namespace attrition::data
