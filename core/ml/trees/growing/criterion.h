#pragma once

// The split criterion, decoupled from the grower. Its sufficient statistics for a set of rows are two or
// three integers packed in one word, so the grower adds rows with one instruction, subtracts without
// rounding, and gets the same sums in any order.

#include "core/ml/kernels/trees/split_gain.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace attrition::ml {

// 0 if and only if the set of rows is empty.
using PackedSums = std::uint64_t;

class SplitCriterion {
public:
    struct BestSplit {
        std::size_t index = 0;
        double gain = 0;
    };
    virtual ~SplitCriterion() = default;

    // Whether the node can have a valid split.
    [[nodiscard]] virtual bool isSplittable(PackedSums nodeSums) const = 0;
    // The first best of `candidates`, each given as the sums of its left child.
    [[nodiscard]] virtual std::optional<BestSplit> findBestSplit(std::span<const PackedSums> candidates,
                                                                 PackedSums nodeSums) const = 0;
};

// Gini impurity or entropy (Breiman and others, 1984). The gain is the decrease in weighted impurity.
class ImpurityCriterion final : public SplitCriterion {
public:
    struct Settings {
        bool useEntropy = false;
        // A row drawn several times weighs more but counts once towards the limits below, as in scikit-learn.
        bool isBootstrapped = false;
        std::array<double, 2> classWeights{1, 1};
        std::int64_t minSamplesSplit = 2;
        std::int64_t minSamplesLeaf = 1;
    };
    static constexpr std::size_t maxDrawCount = (std::size_t{1} << kernels::narrowFieldBits) - 1;
    static constexpr PackedSums distinctRowIncrement = PackedSums{1} << (2 * kernels::narrowFieldBits);

    explicit ImpurityCriterion(const Settings& settings);

    // The sums of one row. When bootstrapped, a row's first draw also adds distinctRowIncrement.
    [[nodiscard]] PackedSums getUnitSums(unsigned label) const {
        return PackedSums{1} << (label * fieldBits_);
    }
    [[nodiscard]] std::int64_t getLabelCount(PackedSums sums, unsigned label) const {
        return static_cast<std::int64_t>((sums >> (label * fieldBits_)) & (getUnitSums(1) - 1));
    }
    [[nodiscard]] std::int64_t getRowCount(PackedSums sums) const {
        return settings_.isBootstrapped ? getLabelCount(sums, 2)
                                        : getLabelCount(sums, 0) + getLabelCount(sums, 1);
    }
    [[nodiscard]] double getWeight(PackedSums sums, unsigned label) const {
        return settings_.classWeights[label] * static_cast<double>(getLabelCount(sums, label));
    }
    [[nodiscard]] double getWeight(PackedSums sums) const { return getWeight(sums, 0) + getWeight(sums, 1); }

    [[nodiscard]] bool isSplittable(PackedSums nodeSums) const override;
    [[nodiscard]] std::optional<BestSplit> findBestSplit(std::span<const PackedSums> candidates,
                                                         PackedSums nodeSums) const override;

private:
    [[nodiscard]] double computeImpurity(PackedSums sums) const;
    [[nodiscard]] int findMinEntropySplit(std::span<const PackedSums> candidates, PackedSums nodeSums) const;

    Settings settings_;
    unsigned fieldBits_;
    kernels::GiniParams giniParams_;
};

} // namespace attrition::ml
