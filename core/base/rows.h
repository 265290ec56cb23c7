#pragma once

#include <cstdint>
#include <numeric>
#include <ranges>
#include <span>
#include <vector>

namespace attrition {

using RowIndex = std::uint32_t;
using RowIndices = std::vector<RowIndex>;
using RowSpan = std::span<const RowIndex>;

// 1 for the positive class, 0 for the negative class.
using Label = std::uint8_t;

inline RowIndices makeRowIndices(std::size_t rowCount) {
    RowIndices rows(rowCount);
    std::iota(rows.begin(), rows.end(), RowIndex{0});
    return rows;
}

template <std::ranges::random_access_range Values>
auto gatherRows(const Values& values, RowSpan rows) {
    std::vector<std::ranges::range_value_t<Values>> gathered(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        gathered[i] = values[rows[i]];
    }
    return gathered;
}

} // namespace attrition
