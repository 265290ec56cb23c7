#include "core/ml/model_selection/feature_selection/feature_selector.h"

#include "core/ml/metrics/ranking.h"
#include "core/ml/model_selection/feature_selection/feature_association.h"

#include <algorithm>
#include <map>

namespace attrition::ml {
namespace {

ColumnSet takeSortedPrefix(std::vector<std::uint32_t> order, std::size_t count) {
    order.resize(count);
    std::ranges::sort(order);
    return order;
}

// Comparing feature subsets needs far fewer rows than fitting a final model.
Experiment sampleForFeatureSearch(const Experiment& experiment, std::size_t minRows) {
    const RowIndices rows = makeRowIndices(experiment.data->frame.rowCount);
    const std::size_t count =
        std::clamp(computeMinSampleSize(*experiment.data, rows, 100), minRows, 4 * minRows);
    return selectExperimentRows(experiment, sampleGroups(*experiment.data, rows, count, experiment.seed));
}

// Correlation-based feature selection (Hall, 1999): greedily maximizes relevance relative to redundancy.
class CorrelationSelector : public FeatureSelector {
public:
    [[nodiscard]] std::vector<ColumnSet> selectSubsets(const Experiment& experiment,
                                                       std::span<const std::size_t> sizes,
                                                       const Estimator& /*estimator*/,
                                                       const TaskContext& context) const override {
        const FeatureAssociation association(*experiment.data, context);
        std::vector<std::uint32_t> remaining = association.findMostRelevant(maxSearchedFeatures);
        std::vector<double> redundancyWithSubset(experiment.data->frame.columns.size());
        std::vector<std::uint32_t> order;
        double relevance = 0;
        double redundancy = 0;
        while (order.size() < sizes.back()) {
            context.throwIfCancelled();
            const std::uint32_t best = std::ranges::max(remaining, {}, [&](std::uint32_t column) {
                return (relevance + association.getRelevance(column)) /
                       std::sqrt(static_cast<double>(order.size() + 1) +
                                 2 * (redundancy + redundancyWithSubset[column]));
            });
            relevance += association.getRelevance(best);
            redundancy += redundancyWithSubset[best];
            order.push_back(best);
            std::erase(remaining, best);
            for (const std::uint32_t column : remaining) {
                redundancyWithSubset[column] += association.computeRedundancy(best, column);
            }
        }
        std::vector<ColumnSet> subsets;
        for (const std::size_t size : sizes) {
            subsets.push_back(takeSortedPrefix(order, size));
        }
        return subsets;
    }

    [[nodiscard]] double estimateCost(std::span<const std::size_t> /*sizes*/, const Estimator& /*estimator*/,
                                      const ProblemShape& /*shape*/) const override {
        return 0;
    }
};

// Guyon and others (2002): fit, drop the least important columns, and fit again. Importance is the AUC that
// held-out rows lose when a column is shuffled, which any model can give.
class RecursiveEliminationSelector : public FeatureSelector {
public:
    [[nodiscard]] std::vector<ColumnSet> selectSubsets(const Experiment& experiment,
                                                       std::span<const std::size_t> sizes,
                                                       const Estimator& estimator,
                                                       const TaskContext& context) const override {
        const Experiment sample = sampleForFeatureSearch(experiment, sampleSize);
        const std::vector<FoldRows> splits = makeStratifiedFolds(
            *sample.data, makeRowIndices(sample.data->frame.rowCount), foldCount, experiment.seed);
        const auto screened =
            FeatureAssociation(*experiment.data, context).findMostRelevant(maxSearchedFeatures);
        ColumnSet retained = takeSortedPrefix(screened, screened.size());
        std::vector<ColumnSet> subsets(sizes.size());
        for (std::size_t step = sizes.size(); step-- > 0;) {
            const std::vector<double> aucLosses =
                computeImportances(selectExperimentColumns(sample, retained), splits, estimator, context);
            RowIndices indices = makeRowIndices(retained.size());
            std::ranges::stable_sort(indices, std::greater(),
                                     [&](RowIndex index) { return aucLosses[index]; });
            retained = subsets[step] = takeSortedPrefix(gatherRows(retained, indices), sizes[step]);
            context.reportProgress(1 - static_cast<double>(step) / static_cast<double>(sizes.size()));
        }
        return subsets;
    }

    [[nodiscard]] double estimateCost(std::span<const std::size_t> sizes, const Estimator& estimator,
                                      const ProblemShape& shape) const override {
        const std::size_t heldOutCount = std::min(shape.rowCount, sampleSize) / foldCount;
        double sum = 0;
        for (const std::size_t size : sizes) {
            const std::size_t blockCount = std::min(shape.blockCount, size + 1 + size / 2);
            sum += estimator.estimateCost(
                scaleToBlockCount({(foldCount - 1) * heldOutCount, blockCount * heldOutCount,
                                   shape.blockCount, shape.featureCount},
                                  blockCount));
        }
        return sum * foldCount;
    }

private:
    static constexpr std::size_t sampleSize = 2'400;
    static constexpr std::size_t foldCount = 3;

    static std::vector<double> computeImportances(const Experiment& experiment,
                                                  std::span<const FoldRows> splits,
                                                  const Estimator& estimator, const TaskContext& context) {
        std::vector<double> aucLosses(experiment.data->frame.columns.size());
        for (const FoldRows& split : splits) {
            const PreparedFold fold(experiment, split.training, split.heldOut, experiment.seed);
            const Estimator::ScoreFunction scoreRows = estimator.fit(fold, context);
            RowIndices order = makeRowIndices(fold.heldOut.getRowCount());
            Random(experiment.seed).shuffle(order);
            FeatureMatrix shuffled = fold.heldOut.features.selectRows(order);
            FeatureMatrix rows = fold.heldOut.features;
            // The AUC before shuffling is the same for every column, so it changes no ranking.
            for (std::size_t column = 0; column < aucLosses.size(); ++column) {
                std::swap(rows.columns[column], shuffled.columns[column]);
                aucLosses[column] -= computeAuc(scoreRows(rows), fold.heldOut.labels);
                std::swap(rows.columns[column], shuffled.columns[column]);
            }
        }
        return aucLosses;
    }
};

// A genetic search (Siedlecki and Sklansky, 1989) that keeps the fittest subset of each size. An offspring is
// a mutated crossover of the parent of its own size and a mate of any size.
class GeneticSelector : public FeatureSelector {
public:
    [[nodiscard]] std::vector<ColumnSet> selectSubsets(const Experiment& experiment,
                                                       std::span<const std::size_t> sizes,
                                                       const Estimator& estimator,
                                                       const TaskContext& context) const override {
        const Experiment sample = sampleForFeatureSearch(experiment, sampleSize);
        const FoldRows split =
            makeStratifiedFolds(*sample.data, makeRowIndices(sample.data->frame.rowCount), 2, experiment.seed)
                .front();
        std::map<ColumnSet, double> fitnessCache;
        const auto computeFitness = [&](const ColumnSet& subset) {
            const auto [entry, isNew] = fitnessCache.try_emplace(subset);
            if (isNew) {
                const PreparedFold fold(selectExperimentColumns(sample, subset), split.training,
                                        split.heldOut, experiment.seed);
                entry->second = computeAuc(estimator.fitAndScore(fold, context), fold.heldOut.labels);
            }
            return entry->second;
        };

        const auto pool = FeatureAssociation(*experiment.data, context).findMostRelevant(maxSearchedFeatures);
        std::vector<ColumnSet> population;
        for (const std::size_t size : sizes) {
            population.push_back(takeSortedPrefix(pool, size));
        }
        Random random(experiment.seed);
        for (std::size_t generation = 1; generation <= generationCount; ++generation) {
            for (ColumnSet& parent : population) {
                ColumnSet child =
                    createOffspring(parent, population[random.nextBelow(population.size())], pool, random);
                if (computeFitness(child) > computeFitness(parent)) {
                    parent = std::move(child);
                }
            }
            context.reportProgress(static_cast<double>(generation) / generationCount);
        }
        return population;
    }

    [[nodiscard]] double estimateCost(std::span<const std::size_t> sizes, const Estimator& estimator,
                                      const ProblemShape& shape) const override {
        const std::size_t half = std::min(shape.rowCount, sampleSize) / 2;
        double sum = 0;
        for (const std::size_t size : sizes) {
            sum += estimator.estimateCost(
                scaleToBlockCount({half, half, shape.blockCount, shape.featureCount}, size));
        }
        return sum * (generationCount + 1);
    }

private:
    static constexpr std::size_t sampleSize = 2'400;
    static constexpr std::size_t generationCount = 25;

    // Ranks columns by random keys. Columns of both parents are almost always kept, and mutation occasionally
    // adds one that neither has.
    static ColumnSet createOffspring(const ColumnSet& parent, const ColumnSet& mate,
                                     std::vector<std::uint32_t> pool, Random& random) {
        const double mutationRate = 1.5 / static_cast<double>(pool.size());
        std::map<std::uint32_t, double> randomKeys;
        for (const std::uint32_t column : pool) {
            randomKeys[column] = random.nextUniform() + (std::ranges::binary_search(parent, column) ? 1 : 0) +
                                 (std::ranges::binary_search(mate, column) ? 0.6 : 0) +
                                 (random.nextUniform() < mutationRate ? 3 : 0);
        }
        std::ranges::stable_sort(pool, std::greater(),
                                 [&](std::uint32_t column) { return randomKeys[column]; });
        return takeSortedPrefix(std::move(pool), parent.size());
    }
};

} // namespace

const FeatureSelector& getFeatureSelector(SelectionMethod method) {
    static const CorrelationSelector correlation;
    static const RecursiveEliminationSelector elimination;
    static const GeneticSelector genetic;
    const std::array<const FeatureSelector*, 3> selectors{&correlation, &elimination, &genetic};
    return *selectors.at(static_cast<std::size_t>(method));
}

} // namespace attrition::ml
