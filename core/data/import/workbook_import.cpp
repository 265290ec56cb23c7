#include "core/data/import/workbook_import.h"

#include "core/data/formats/import_limits.h"
#include "core/data/import/row_collector.h"
#include "core/data/type_inference/name_hints.h"
#include "core/text/case_folding.h"

namespace attrition::data {
namespace {

// Enforces the limit on cell text across all reads of `workbook`.
class SizeLimitedWorkbook : public Workbook {
public:
    SizeLimitedWorkbook(Workbook& workbook, std::uint64_t fileBytes)
        : workbook_(workbook), remainingBytes_(limits::getMaxExpandedBytes(fileBytes)) {}

    [[nodiscard]] const std::vector<SheetInfo>& getSheets() const override { return workbook_.getSheets(); }

    SheetMetadata readSheet(std::size_t sheetIndex, const RowSink& sink,
                            const TaskContext& context) override {
        const auto forwardRow = [&](const RawRow& row) {
            const std::size_t byteCount = std::min(row.getByteCount(), limits::maxRowBytes);
            if (byteCount > remainingBytes_) {
                throwExpansionLimitError();
            }
            remainingBytes_ -= byteCount;
            return sink(row);
        };
        return workbook_.readSheet(sheetIndex, forwardRow, context);
    }

private:
    Workbook& workbook_;
    std::uint64_t remainingBytes_;
};

// Compared lexicographically.
struct SheetScore {
    bool hasRows = false;
    bool isTabular = false;
    bool isVisible = false;
    bool hasManyRows = false; // a pivot table or a data dictionary has matching names too
    int domainTermCount = 0;
    std::uint64_t size = 0;
    auto operator<=>(const SheetScore&) const = default;
};

SheetScore scoreSheet(Workbook& workbook, std::size_t sheetIndex, const TaskContext& context) {
    constexpr std::size_t maxSampleRows = 50;
    constexpr int maxTermCount = 3;
    std::vector<RawRow> rows;
    const auto sampleRow = [&](const RawRow& row) {
        if (row.getNonEmptyCount() > 0) {
            rows.push_back(row);
        }
        return rows.size() < maxSampleRows;
    };
    workbook.readSheet(sheetIndex, sampleRow, context);
    if (rows.empty()) {
        return {};
    }
    const TableLayout layout = detectTableLayout(rows, std::nullopt);
    const auto termCount = std::ranges::count_if(
        layout.columnNames, [](const QString& name) { return inferNameHints(name).isDomainTerm; });
    const SheetInfo& info = workbook.getSheets()[sheetIndex];
    return {.hasRows = true,
            .isTabular = std::ranges::count(layout.isDense, true) > 1,
            .isVisible = !info.isHidden,
            .hasManyRows = rows.size() == maxSampleRows,
            .domainTermCount = std::min(static_cast<int>(termCount), maxTermCount),
            .size = info.size};
}

std::size_t selectBestSheet(Workbook& workbook, const TaskContext& context) {
    std::vector<SheetScore> scores(workbook.getSheets().size());
    for (std::size_t sheetIndex = 0; scores.size() > 1 && sheetIndex < scores.size(); ++sheetIndex) {
        scores[sheetIndex] = scoreSheet(workbook, sheetIndex, context);
    }
    return static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
}

std::size_t findSheetByName(const QStringList& sheetNames, const QString& name) {
    const auto foldedMatch = std::ranges::find(sheetNames, text::foldCase(name), text::foldCase);
    if (foldedMatch == sheetNames.end()) {
        throw UserError(Message("Import", "The workbook has no sheet called “%1”. Its sheets are: %2.")
                            .arg(name)
                            .arg(sheetNames.join(u", ")));
    }
    return static_cast<std::size_t>(sheetNames.contains(name) ? sheetNames.indexOf(name)
                                                              : foldedMatch - sheetNames.begin());
}

} // namespace

void importWorkbook(Workbook& source, std::uint64_t fileBytes, ImportResult& result,
                    const TaskContext& context) {
    SizeLimitedWorkbook workbook(source, fileBytes);
    for (const SheetInfo& sheet : workbook.getSheets()) {
        result.sheetNames.append(sheet.name);
    }
    if (result.sheetNames.isEmpty()) {
        throw UserError(Message("Import", "The workbook has no sheet with cells."));
    }
    const std::optional<QString>& requestedSheet = result.options.sheetName;
    const std::size_t sheet = requestedSheet ? findSheetByName(result.sheetNames, *requestedSheet)
                                             : selectBestSheet(workbook, context.withoutProgress());
    result.sheetName = workbook.getSheets()[sheet].name;
    if (!requestedSheet && result.sheetNames.size() > 1) {
        result.notices.push_back(
            {"sheet", Message("Import", "Of the workbook's %1 sheets, “%2” looks most like the "
                                        "main table, and only that one was read.")
                          .arg(result.sheetNames.size())
                          .arg(result.sheetName)});
    }
    RowCollector collector(result);
    const auto collectRow = [&](const RawRow& row) {
        collector.addRow(row);
        return true;
    };
    SheetMetadata metadata = workbook.readSheet(sheet, collectRow, context.makeSubtask(0, 0.9));
    collector.finish(context.makeSubtask(0.9, 1), std::move(metadata));
}

} // namespace attrition::data
