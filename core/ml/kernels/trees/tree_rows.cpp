#include "core/ml/kernels/trees/tree_rows.h"

#include <array>

#if defined(__AVX2__)
#include <immintrin.h>
#endif

namespace attrition::ml::kernels {
namespace {

#if defined(__AVX2__)
// For each 8-bit mask, the permutation that puts the set lanes first and the others last, reversed.
constexpr auto partitionPermutations = [] {
    std::array<std::array<std::uint8_t, 8>, 256> permutations{};
    for (unsigned mask = 0; mask < permutations.size(); ++mask) {
        std::size_t front = 0;
        std::size_t back = 8;
        for (std::uint8_t lane = 0; lane < 8; ++lane) {
            permutations[mask][((mask >> lane) & 1U) != 0 ? front++ : --back] = lane;
        }
    }
    return permutations;
}();
#endif

// Each row is written to both ends of the gap, which is cheaper than a branch that cannot be predicted.
template <typename Predicate>
std::size_t partitionByPredicate(std::span<const std::uint32_t> rows, const std::uint16_t* bins,
                                 std::uint32_t* target, Predicate predicate) {
    std::size_t leftCount = 0;
    std::uint32_t* back = target + rows.size();
#if defined(__AVX2__)
    for (; rows.size() >= 16; rows = rows.subspan(8)) {
        const auto getBin = [&](std::size_t lane) { return static_cast<short>(bins[rows[lane]]); };
        const __m128i comparisons = predicate(_mm_setr_epi16(getBin(0), getBin(1), getBin(2), getBin(3),
                                                             getBin(4), getBin(5), getBin(6), getBin(7)));
        const auto mask =
            static_cast<unsigned>(_mm_movemask_epi8(_mm_packs_epi16(comparisons, _mm_setzero_si128())));
        const __m256i sorted = _mm256_permutevar8x32_epi32(
            _mm256_loadu_si256(reinterpret_cast<const __m256i*>(rows.data())),
            _mm256_cvtepu8_epi32(_mm_loadu_si64(partitionPermutations[mask].data())));
        back -= 8;
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(target + leftCount), sorted);
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(back + leftCount), sorted);
        leftCount += static_cast<std::size_t>(std::popcount(mask));
    }
#endif
    for (const std::uint32_t row : rows) {
        const bool isLeft = predicate(bins[row]);
        --back;
        target[leftCount] = row;
        back[leftCount] = row;
        leftCount += isLeft ? 1 : 0;
    }
    return leftCount;
}

template <bool isEqualityTest>
struct BinPredicate {
    std::uint16_t bin;

    bool operator()(std::uint16_t rowBin) const { return isEqualityTest ? rowBin == bin : rowBin <= bin; }
#if defined(__AVX2__)
    __m128i operator()(__m128i rowBin) const {
        const __m128i splitBin = _mm_set1_epi16(static_cast<short>(bin));
        return _mm_cmpeq_epi16(isEqualityTest ? rowBin : _mm_max_epu16(rowBin, splitBin), splitBin);
    }
#endif
};

// Leaf values as bit patterns.
using TileValues = std::array<std::uint32_t, keyTileRows>;

void evaluateSubtree(const TreeNode* nodes, TreeNode node, const std::uint32_t* tile, std::size_t rowCount,
                     std::uint32_t* values) {
    const auto selectValues = [&](auto getLeftValue, auto getRightValue) {
        const std::uint32_t* keys = tile + node.offset;
        for (std::size_t row = 0; row < rowCount; ++row) {
            const std::uint32_t left = getLeftValue(row);
            const std::uint32_t right = getRightValue(row);
            values[row] = node.isRoutedRight(keys[row]) ? right : left;
        }
    };
    const auto makeLeafGetter = [](const TreeNode& child) {
        return [bits = child.minKey](std::size_t) { return bits; };
    };
    const auto makeSubtreeGetter = [&](const TreeNode& child, std::uint32_t* buffer) {
        evaluateSubtree(nodes, child, tile, rowCount, buffer);
        return [buffer](std::size_t row) { return buffer[row]; };
    };
    const TreeNode& left = nodes[node.leftChild];
    const TreeNode& right = nodes[node.leftChild + 1];
    if (left.isLeaf() && right.isLeaf()) {
        selectValues(makeLeafGetter(left), makeLeafGetter(right));
    } else if (left.isLeaf()) {
        selectValues(makeLeafGetter(left), makeSubtreeGetter(right, values));
    } else if (right.isLeaf()) {
        selectValues(makeSubtreeGetter(left, values), makeLeafGetter(right));
    } else {
        alignas(64) TileValues rightValues;
        selectValues(makeSubtreeGetter(left, values), makeSubtreeGetter(right, rightValues.data()));
    }
}

} // namespace

std::size_t partitionRows(std::span<const std::uint32_t> rows, std::span<const std::uint16_t> bins,
                          std::uint16_t bin, bool isEqualityTest, std::span<std::uint32_t> target) {
    return isEqualityTest ? partitionByPredicate(rows, bins.data(), target.data(), BinPredicate<true>{bin})
                          : partitionByPredicate(rows, bins.data(), target.data(), BinPredicate<false>{bin});
}

void subtractSums(std::span<std::uint64_t> minuend, std::span<const std::uint64_t> subtrahend) {
    for (std::size_t slot = 0; slot < minuend.size(); ++slot) {
        minuend[slot] -= subtrahend[slot];
    }
}

void addSmallTreeScores(std::span<const TreeNode> nodes, const std::uint32_t* tile, std::span<float> totals) {
    alignas(64) TileValues values;
    evaluateSubtree(nodes.data(), nodes.front(), tile, (totals.size() + 15) / 16 * 16, values.data());
    for (std::size_t row = 0; row < totals.size(); ++row) {
        totals[row] += std::bit_cast<float>(values[row]);
    }
}

} // namespace attrition::ml::kernels
