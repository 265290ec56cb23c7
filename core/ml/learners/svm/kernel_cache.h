#pragma once

// Rows of the kernel matrix, within a memory budget. The solver caches only the rows of free coefficients,
// since one that reaches a bound seldom changes again. Access is cyclic, so rejecting insertions when full
// gives more hits than evicting the oldest row.

#include "core/base/rows.h"
#include "core/ml/kernels/aligned_allocator.h"

namespace attrition::ml {

class KernelCache {
public:
    KernelCache(std::size_t rowCount, std::size_t rowLength, std::size_t budgetBytes)
        : rows_(rowCount), remainingCapacity_(budgetBytes / (rowLength * sizeof(float))) {}

    // Empty if the row is not cached.
    [[nodiscard]] std::span<const float> findRow(RowIndex row) const { return rows_[row]; }

    // Copies an uncached row into the cache, if there is capacity.
    void tryInsert(RowIndex row, std::span<const float> values) {
        if (!freeBuffers_.empty()) {
            rows_[row] = std::move(freeBuffers_.back());
            freeBuffers_.pop_back();
        } else if (remainingCapacity_ > 0) {
            --remainingCapacity_;
        } else {
            return;
        }
        rows_[row].assign(values.begin(), values.end());
    }

    void evict(RowIndex row) {
        if (!rows_[row].empty()) {
            freeBuffers_.emplace_back().swap(rows_[row]);
        }
    }

private:
    std::vector<kernels::AlignedFloats> rows_;
    std::vector<kernels::AlignedFloats> freeBuffers_;
    std::size_t remainingCapacity_;
};

} // namespace attrition::ml
