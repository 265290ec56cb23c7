#include "core/ml/trees/growing/binning.h"

#include "core/base/argsort.h"
#include "core/base/random.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

namespace attrition::ml {
namespace {

// One pass with a small hash table, as most columns have low cardinality. Returns false for more than
// maxNumericBins distinct values.
bool tryBinDistinctValues(std::span<const float> values, BinnedColumn& column) {
    constexpr unsigned tableBits = 11;
    constexpr Bin emptySlot = std::numeric_limits<Bin>::max();
    std::array<Bin, 1U << tableBits> hashTable;
    hashTable.fill(emptySlot);
    std::vector<float> distinctValues;
    for (std::size_t row = 0; row < values.size(); ++row) {
        const float value = values[row] + 0.0F; // -0 becomes 0
        const auto bits = std::bit_cast<std::uint32_t>(value);
        std::size_t slot = ((bits ^ (bits >> 15U)) * 0x9e3779b1U) >> (32 - tableBits);
        while (hashTable[slot] != emptySlot && distinctValues[hashTable[slot]] != value) {
            slot = (slot + 1) % hashTable.size();
        }
        if (hashTable[slot] == emptySlot) {
            if (distinctValues.size() == maxNumericBins) {
                return false;
            }
            hashTable[slot] = static_cast<Bin>(distinctValues.size());
            distinctValues.push_back(value);
        }
        column.bins[row] = hashTable[slot];
    }
    column.binMinima = distinctValues;
    std::ranges::sort(column.binMinima);
    column.binMaxima = column.binMinima;
    std::array<Bin, maxNumericBins> rank{};
    for (std::size_t index = 0; index < distinctValues.size(); ++index) {
        rank[index] = static_cast<Bin>(std::ranges::lower_bound(column.binMinima, distinctValues[index]) -
                                       column.binMinima.begin());
    }
    for (Bin& bin : column.bins) {
        bin = rank[bin];
    }
    return true;
}

// The lower edge of each bin. A value that spans several quantiles takes one bin, and the remaining values
// are spread over the others.
std::vector<float> computeQuantileBinEdges(std::span<const float> values) {
    constexpr std::size_t maxSampleSize = 32'768;
    std::vector<float> sorted(std::min(values.size(), maxSampleSize));
    Random random(0);
    for (std::size_t index = 0; index < sorted.size(); ++index) {
        sorted[index] = values[values.size() > maxSampleSize ? random.nextBelow(values.size()) : index];
    }
    sorted = gatherRows(sorted, argsortAscending(sorted));
    std::vector<float> lowerEdges;
    for (auto next = sorted.begin(); next != sorted.end();) {
        const auto remainingBins = static_cast<std::ptrdiff_t>(maxNumericBins - lowerEdges.size());
        const std::ptrdiff_t valuesPerBin =
            std::max<std::ptrdiff_t>(1, (sorted.end() - next) / remainingBins);
        lowerEdges.push_back(*next);
        next = std::upper_bound(next, sorted.end(), next[valuesPerBin - 1]);
    }
    return lowerEdges;
}

void binByQuantile(std::span<const float> values, BinnedColumn& column) {
    std::vector<float> lowerEdges = computeQuantileBinEdges(values);
    column.binMinima = column.binMaxima = lowerEdges;
    lowerEdges.resize(maxNumericBins + 1, std::numeric_limits<float>::infinity());
    for (std::size_t row = 0; row < values.size(); ++row) {
        const float value = values[row];
        std::size_t bin = 0;
        for (std::size_t step = (maxNumericBins + 1) / 2; step > 0; step /= 2) {
            bin += step * static_cast<std::size_t>(lowerEdges[bin + step] <= value);
        }
        column.bins[row] = static_cast<Bin>(bin);
        column.binMinima[bin] = std::min(column.binMinima[bin], value);
        column.binMaxima[bin] = std::max(column.binMaxima[bin], value);
    }
}

BinnedColumn binColumn(const FeatureMatrix::Column& source, const FeatureLayout::Block& block, RowSpan rows) {
    BinnedColumn column{.isOneHot = block.isOneHot,
                        .firstFeature = static_cast<std::uint32_t>(block.firstFeature)};
    if (block.isOneHot) {
        column.bins = gatherRows(source.levels, rows);
        column.binCount = static_cast<std::uint32_t>(block.width + 1);
        return column;
    }
    const std::vector<float> values = gatherRows(source.numbers, rows);
    column.bins.resize(values.size());
    if (!tryBinDistinctValues(values, column)) {
        binByQuantile(values, column);
    }
    column.binCount = static_cast<std::uint32_t>(column.binMinima.size());
    return column;
}

} // namespace

BinnedTable::BinnedTable(const TrainingSet& train, const TaskContext& context) {
    context.throwIfCancelled();
    DistinctRows distinct = findDistinctRows(train.features);
    rowCount = distinct.firstRows.size();
    rowLabelCodes = std::move(distinct.inverseIndices);
    for (std::size_t row = 0; row < rowLabelCodes.size(); ++row) {
        rowLabelCodes[row] = 2 * rowLabelCodes[row] + train.labels[row];
    }
    for (const FeatureLayout::Block& block : train.features.layout->blocks) {
        context.throwIfCancelled();
        const auto index = static_cast<std::uint32_t>(columns.size());
        BinnedColumn& column =
            columns.emplace_back(binColumn(train.features.columns[index], block, distinct.firstRows));
        column.firstSlot = static_cast<std::uint32_t>(getSlotCount());
        slotToBlock.insert(slotToBlock.end(), column.binCount, index);
        featureToBlock.insert(featureToBlock.end(), block.width, index);
    }
}

} // namespace attrition::ml
