#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace attrition::data::limits {

constexpr std::size_t maxRows = 5'000'000;
constexpr std::size_t maxColumns = 2'000;
constexpr std::size_t maxCells = 1'000'000'000; // the most that a file of maxFileBytes can hold
constexpr std::size_t megabyte = std::size_t{1} << 20U;
constexpr std::int64_t gigabyte = std::int64_t{1} << 30;
constexpr std::int64_t maxFileBytes = gigabyte;
constexpr std::size_t maxRowBytes = megabyte;
constexpr std::size_t maxLinesPerCell = 1'000;
constexpr std::size_t maxReportedItems = 100; // skipped rows or invalid cells; the rest are only counted
constexpr std::ptrdiff_t maxExcelCellLength = 32'767;

// An empty cell costs memory but no space in the file, so a large table must have a minimum density.
constexpr std::size_t maxSparseCells = 20'000'000;
constexpr std::size_t maxCellsPerFilledCell = 20;

// The limit on a workbook's uncompressed parts, and on the text of its cells, which shared strings multiply.
// It never exceeds the range of StringPool's offsets.
constexpr std::uint64_t getMaxExpandedBytes(std::uint64_t fileBytes) {
    return std::min<std::uint64_t>(64 * megabyte + 200 * fileBytes, 4 * gigabyte - 1);
}

} // namespace attrition::data::limits
