#include "core/ml/trees/growing/candidate_list.h"

#include "core/ml/trees/growing/histogram.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace attrition::ml {
namespace {

constexpr std::size_t candidatePadding = 8;

} // namespace

CandidateList::CandidateList(const BinnedTable& table)
    : table_(table), slotSums_(table.getSlotCount()), isAccumulated_(table.columns.size()),
      sums_(table.getSlotCount() + candidatePadding), slots_(sums_.size()) {}

void CandidateList::startNode(RowSpan rows, std::span<const PackedSums> rowSums, PackedSums total,
                              BlockMask constantBlocks) {
    rows_ = rows;
    rowSums_ = rowSums.data();
    total_ = total;
    constantBlocks_ = constantBlocks;
    size_ = 0;
}

bool CandidateList::addFeature(std::uint32_t feature) {
    const std::uint32_t block = table_.featureToBlock[feature];
    if ((constantBlocks_ & getBlockBit(block)) != 0) {
        return false;
    }
    const BinnedColumn& column = table_.columns[block];
    if (column.isOneHot) {
        return addLevel(block, feature - column.firstFeature);
    }
    const std::size_t previousSize = size_;
    if (column.binCount <= rows_.size()) {
        addAllBins(column);
    } else {
        addOccupiedBins(column);
    }
    const bool isSplittable = size_ > previousSize + 1;
    size_ = isSplittable ? size_ : previousSize;
    constantBlocks_ |= isSplittable ? 0 : getBlockBit(block);
    return isSplittable;
}

std::span<const PackedSums> CandidateList::finishNode() {
    for (const std::uint32_t block : accumulatedBlocks_) {
        const BinnedColumn& column = table_.columns[block];
        std::fill_n(slotSums_.begin() + column.firstSlot, column.binCount, 0);
        isAccumulated_[block] = 0;
    }
    accumulatedBlocks_.clear();
    std::fill_n(sums_.data() + size_, candidatePadding, 0);
    return {sums_.data(), padCandidateCount(size_)};
}

bool CandidateList::addLevel(std::uint32_t block, std::uint32_t level) {
    const BinnedColumn& column = table_.columns[block];
    if (isAccumulated_[block] == 0) {
        isAccumulated_[block] = 1;
        accumulatedBlocks_.push_back(block);
        accumulateColumn(column);
        constantBlocks_ |=
            slotSums_[column.firstSlot + column.bins[rows_.front()]] == total_ ? getBlockBit(block) : 0;
    }
    const PackedSums leftSums = slotSums_[column.firstSlot + level];
    const bool isSplittable = leftSums != 0 && leftSums != total_;
    sums_[size_] = leftSums;
    slots_[size_] = column.firstSlot + level;
    size_ += isSplittable ? 1 : 0;
    return isSplittable;
}

void CandidateList::addAllBins(const BinnedColumn& column) {
    accumulateColumn(column);
    PackedSums cumulativeSums = 0;
    std::size_t size = size_;
    const std::uint32_t end = column.firstSlot + column.binCount;
    for (std::uint32_t slot = column.firstSlot; slot < end; ++slot) {
        const PackedSums slotSums = std::exchange(slotSums_[slot], 0);
        cumulativeSums += slotSums;
        sums_[size] = cumulativeSums;
        slots_[size] = slot;
        size += slotSums != 0 ? 1 : 0;
    }
    size_ = size;
}

void CandidateList::addOccupiedBins(const BinnedColumn& column) {
    PackedSums* binSums = slotSums_.data() + column.firstSlot;
    const Bin* bins = column.bins.data();
    const PackedSums* rowSums = rowSums_;
    std::array<std::uint64_t, (maxNumericBins + 63) / 64> occupied{};
    if (column.binCount <= 64) {
        std::uint64_t word = 0;
        for (const RowIndex row : rows_) {
            binSums[bins[row]] += rowSums[row];
            word |= std::uint64_t{1} << bins[row];
        }
        occupied[0] = word;
    } else {
        for (const RowIndex row : rows_) {
            binSums[bins[row]] += rowSums[row];
            occupied[bins[row] / 64] |= std::uint64_t{1} << (bins[row] % 64);
        }
    }
    PackedSums cumulativeSums = 0;
    std::size_t size = size_;
    for (std::uint32_t first = 0; first < column.binCount; first += 64) {
        for (std::uint64_t word = occupied[first / 64]; word != 0; word &= word - 1) {
            const std::uint32_t bin = first + static_cast<std::uint32_t>(std::countr_zero(word));
            cumulativeSums += std::exchange(binSums[bin], 0);
            sums_[size] = cumulativeSums;
            slots_[size++] = column.firstSlot + bin;
        }
    }
    size_ = size;
}

void CandidateList::accumulateColumn(const BinnedColumn& column) {
    PackedSums* binSums = slotSums_.data() + column.firstSlot;
    const Bin* bins = column.bins.data();
    const PackedSums* rowSums = rowSums_;
    RowSpan remainingRows = rows_;
    // With few bins each addition would depend on the previous one, so rows alternate among accumulators.
    constexpr std::size_t accumulatorCount = 4;
    constexpr std::size_t maxInterleavedBins = 32;
    if (column.binCount <= maxInterleavedBins && remainingRows.size() >= 8 * column.binCount + 32) {
        std::array<std::array<PackedSums, accumulatorCount>, maxInterleavedBins> accumulators;
        std::fill_n(accumulators.begin(), column.binCount, std::array<PackedSums, accumulatorCount>{});
        for (; remainingRows.size() >= accumulatorCount;
             remainingRows = remainingRows.subspan(accumulatorCount)) {
            for (std::size_t accumulatorIndex = 0; accumulatorIndex < accumulatorCount; ++accumulatorIndex) {
                accumulators[bins[remainingRows[accumulatorIndex]]][accumulatorIndex] +=
                    rowSums[remainingRows[accumulatorIndex]];
            }
        }
        for (std::size_t bin = 0; bin < column.binCount; ++bin) {
            binSums[bin] = std::accumulate(accumulators[bin].begin(), accumulators[bin].end(), PackedSums{0});
        }
    }
    for (const RowIndex row : remainingRows) {
        binSums[bins[row]] += rowSums[row];
    }
}

} // namespace attrition::ml
