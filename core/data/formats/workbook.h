#pragma once

#include "core/base/task_context.h"
#include "core/data/formats/cell_format.h"

#include <QByteArray>

#include <map>
#include <memory>

namespace attrition::data {

struct SheetInfo {
    QString name;
    bool isHidden = false;
    std::uint64_t size = 0; // in a format-specific unit; comparable only within one workbook
};

// A vertical range of merged cells. The first cell holds the value.
struct MergedRange {
    std::size_t column = 0;
    std::uint32_t firstLine = 0;
    std::uint32_t lastLine = 0;
};

struct SheetMetadata {
    std::vector<MergedRange> mergedRanges;
    std::map<std::size_t, std::size_t> uncalculatedCountByColumn; // formulas without a result, read as empty
};

// Data shared by all sheets of a workbook.
struct WorkbookGlobals {
    StringPool sharedStrings;
    std::vector<CellFormat> styles;
    bool uses1904Epoch = false;
    bool recalculatesOnLoad = false; // the writer may have stored 0 in place of each formula's result

    void setNumber(RawRow& row, std::size_t column, double value, std::size_t styleIndex) const {
        if (styleIndex < styles.size()) {
            setNumberCell(row, column, value, styles[styleIndex], uses1904Epoch);
        } else {
            setNumberCell(row, column, value);
        }
    }
};

class Workbook {
public:
    virtual ~Workbook() = default;
    [[nodiscard]] virtual const std::vector<SheetInfo>& getSheets() const = 0;
    virtual SheetMetadata readSheet(std::size_t sheetIndex, const RowSink& sink,
                                    const TaskContext& context) = 0;
};

// Both throw a UserError for an encrypted or corrupt file. `bytes` must outlive the workbook.
std::unique_ptr<Workbook> openXlsx(const QByteArray& bytes, const TaskContext& context);
std::unique_ptr<Workbook> openXls(const QByteArray& bytes, const TaskContext& context);

// `text` is UTF-8. Both throw a UserError for a corrupt or truncated file.
std::unique_ptr<Workbook> openHtml(std::string_view text, const TaskContext& context);
std::unique_ptr<Workbook> openXmlSpreadsheet(std::string_view text, const TaskContext& context);

[[noreturn]] void throwCorruptWorkbookError();
[[noreturn]] void throwExpansionLimitError(); // see limits::getMaxExpandedBytes

} // namespace attrition::data
