#pragma once

#include "core/data/table/column.h"

#include <memory>

namespace attrition::data {

// A column before type inference: in `column`, only `name`, `rawIndices` and `rawValues` are set.
struct RawColumn {
    Column column;
    std::vector<bool> isNativeNumber; // per raw value, whether a workbook stored it as a number
};

// Dictionary-encodes the cells of one column.
class RawColumnBuilder {
public:
    RawColumnBuilder();
    RawColumnBuilder(RawColumnBuilder&&) noexcept;
    RawColumnBuilder& operator=(RawColumnBuilder&&) noexcept;
    ~RawColumnBuilder();

    // Returns the index of the raw value. Indices are assigned from 0 in order of first occurrence.
    std::uint32_t addCell(std::string_view text, bool isNative = false);
    // Appends empty cells until the column has `rowCount` rows.
    void padWithEmptyCells(std::size_t rowCount);
    [[nodiscard]] RawColumn takeColumn();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace attrition::data
