#include "core/ml/model/feature_matrix.h"

#include <bit>
#include <limits>

namespace attrition::ml {

void FeatureLayout::addBlock(bool isOneHot, std::size_t width) {
    blocks.push_back({isOneHot, getFeatureCount(), width});
    center.resize(center.size() + width, 0);
    scale.resize(center.size(), 1);
}

FeatureMatrix FeatureMatrix::selectRows(RowSpan rowIndices) const {
    FeatureMatrix subset{layout, rowIndices.size(), std::vector<Column>(columns.size())};
    for (std::size_t block = 0; block < columns.size(); ++block) {
        if (layout->blocks[block].isOneHot) {
            subset.columns[block].levels = gatherRows(columns[block].levels, rowIndices);
        } else {
            subset.columns[block].numbers = gatherRows(columns[block].numbers, rowIndices);
        }
    }
    return subset;
}

void FeatureMatrix::writeDense(std::size_t begin, std::size_t end, std::span<float> out,
                               std::size_t stride) const {
    std::vector<float> standardizedZeros(layout->getFeatureCount());
    for (std::size_t feature = 0; feature < standardizedZeros.size(); ++feature) {
        standardizedZeros[feature] = layout->standardizeValue(feature, 0);
    }
    for (std::size_t row = begin; row < end; ++row) {
        float* target = out.data() + (row - begin) * stride;
        std::ranges::copy(standardizedZeros, target);
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const FeatureLayout::Block& block = layout->blocks[index];
            if (!block.isOneHot) {
                target[block.firstFeature] =
                    layout->standardizeValue(block.firstFeature, columns[index].numbers[row]);
            } else if (const LevelCode level = columns[index].levels[row]; level < block.width) {
                target[block.firstFeature + level] = layout->standardizeValue(block.firstFeature + level, 1);
            }
        }
    }
}

std::vector<float> FeatureMatrix::toDense() const {
    std::vector<float> values(rowCount * layout->getFeatureCount());
    writeDense(0, rowCount, values, layout->getFeatureCount());
    return values;
}

std::size_t TrainingSet::countPositives() const {
    return static_cast<std::size_t>(std::ranges::count(labels, Label{1}));
}

TrainingSet TrainingSet::selectRows(RowSpan rowIndices) const {
    return {features.selectRows(rowIndices), gatherRows(labels, rowIndices)};
}

DistinctRows findDistinctRows(const FeatureMatrix& features) {
    constexpr std::uint64_t multiplier = 0x9e3779b97f4a7c15ULL;
    std::vector<std::uint64_t> hashes(features.rowCount, 1);
    const auto combineHash = [&](std::size_t row, std::uint32_t bits) {
        hashes[row] = (std::rotl(hashes[row], 23) ^ bits) * multiplier;
    };
    for (const FeatureMatrix::Column& column : features.columns) {
        for (std::size_t row = 0; row < column.numbers.size(); ++row) {
            combineHash(row, std::bit_cast<std::uint32_t>(column.numbers[row]));
        }
        for (std::size_t row = 0; row < column.levels.size(); ++row) {
            combineHash(row, column.levels[row]);
        }
    }
    const auto areRowsEqual = [&](RowIndex a, RowIndex b) {
        return hashes[a] == hashes[b] && std::ranges::all_of(features.columns, [&](const auto& column) {
                   return column.levels.empty() ? column.numbers[a] == column.numbers[b]
                                                : column.levels[a] == column.levels[b];
               });
    };

    constexpr RowIndex emptySlot = std::numeric_limits<RowIndex>::max();
    RowIndices hashTable(std::bit_ceil(2 * features.rowCount + 1), emptySlot);
    const std::size_t mask = hashTable.size() - 1;
    DistinctRows distinct{{}, RowIndices(features.rowCount)};
    for (RowIndex row = 0; row < features.rowCount; ++row) {
        std::size_t slot = (hashes[row] >> 32U) & mask;
        while (hashTable[slot] != emptySlot && !areRowsEqual(distinct.firstRows[hashTable[slot]], row)) {
            slot = (slot + 1) & mask;
        }
        if (hashTable[slot] == emptySlot) {
            hashTable[slot] = static_cast<RowIndex>(distinct.firstRows.size());
            distinct.firstRows.push_back(row);
        }
        distinct.inverseIndices[row] = hashTable[slot];
    }
    return distinct;
}

} // namespace attrition::ml
