#include "core/risk/attribution/shapley_estimator.h"

#include "core/risk/cell_equality.h"

#include <algorithm>
#include <bit>
#include <span>

namespace attrition::risk {
namespace {

// The hybrid rows to score for one pair of explained row and background row, and their layout.
struct CoalitionGame {
    RowIndices players;               // the columns in which the two differ
    std::size_t permutationCount = 0; // 0 when all coalitions are enumerated
    RowIndices permutations;          // permutations of `players`, concatenated

    // Every permutation starts and ends at the two original rows, which are stored once as hybrids 0 and 1.
    [[nodiscard]] std::size_t getInnerStepCount() const { return players.size() - 1; }
    [[nodiscard]] std::size_t getHybridCount() const {
        return permutationCount == 0 ? std::size_t{1} << players.size()
                                     : 2 + permutationCount * getInnerStepCount();
    }
};

CoalitionGame planCoalitionGame(RowIndices players, std::size_t columnCount, std::size_t evaluationBudget,
                                Seed seed) {
    CoalitionGame game{std::move(players)};
    const std::size_t playerCount = game.players.size();
    if (playerCount <= 3 || playerCount < static_cast<std::size_t>(std::bit_width(evaluationBudget))) {
        return game;
    }
    game.permutationCount = 2 * std::max<std::size_t>(1, evaluationBudget / (2 * playerCount));
    // All columns are shuffled, so that editing one cell preserves the relative order of the others.
    RowIndices order = makeRowIndices(columnCount);
    const auto isPlayer = [&](RowIndex column) { return std::ranges::binary_search(game.players, column); };
    Random random(seed);
    for (std::size_t permutation = 0; permutation < game.permutationCount; permutation += 2) {
        random.shuffle(order);
        std::ranges::copy_if(order, std::back_inserter(game.permutations), isPlayer);
        std::ranges::copy_if(order | std::views::reverse, std::back_inserter(game.permutations), isPlayer);
    }
    return game;
}

// Overwrites background values with those of `row` in the hybrid rows starting at `firstHybrid`.
void writeHybridRows(const CoalitionGame& game, const ml::Frame& frame, RowIndex row, std::size_t firstHybrid,
                     ml::Frame& hybridFrame) {
    const std::size_t playerCount = game.players.size();
    const auto getCells = [&](RowIndex column) {
        return std::span(hybridFrame.columns[column].values).subspan(firstHybrid);
    };
    for (std::size_t player = 0; player < playerCount; ++player) {
        const RowIndex column = game.players[player];
        const std::span cells = getCells(column);
        const double rowValue = frame.columns[column].values[row];
        if (game.permutationCount > 0) {
            cells[1] = rowValue;
            continue;
        }
        for (std::size_t coalition = 0; coalition < game.getHybridCount(); ++coalition) {
            if (((coalition >> player) & 1U) != 0) {
                cells[coalition] = rowValue;
            }
        }
    }
    for (std::size_t permutation = 0; permutation < game.permutationCount; ++permutation) {
        for (std::size_t step = 0; step < game.getInnerStepCount(); ++step) {
            const RowIndex column = game.permutations[permutation * playerCount + step];
            std::ranges::fill(getCells(column).subspan(2 + permutation * game.getInnerStepCount() + step,
                                                       game.getInnerStepCount() - step),
                              frame.columns[column].values[row]);
        }
    }
}

void accumulateExactValues(const CoalitionGame& game, std::span<const float> scores, std::span<double> sums) {
    const std::size_t playerCount = game.players.size();
    // The fraction of permutations in which a player joins a given coalition, by coalition size.
    std::vector<double> weights(playerCount, 1 / static_cast<double>(std::max<std::size_t>(playerCount, 1)));
    for (std::size_t coalitionSize = 1; coalitionSize < playerCount; ++coalitionSize) {
        weights[coalitionSize] = weights[coalitionSize - 1] * static_cast<double>(coalitionSize) /
                                 static_cast<double>(playerCount - coalitionSize);
    }
    for (std::size_t coalition = 0; coalition + 1 < game.getHybridCount(); ++coalition) {
        const double weight = weights[std::popcount(coalition)];
        for (std::size_t player = 0; player < playerCount; ++player) {
            const std::size_t extendedCoalition = coalition | (std::size_t{1} << player);
            sums[game.players[player]] +=
                weight * (static_cast<double>(scores[extendedCoalition]) - scores[coalition]);
        }
    }
}

void accumulateSampledValues(const CoalitionGame& game, std::span<const float> scores,
                             std::span<double> sums) {
    const std::size_t playerCount = game.players.size();
    for (std::size_t permutation = 0; permutation < game.permutationCount; ++permutation) {
        double previousScore = scores[0];
        for (std::size_t step = 0; step < playerCount; ++step) {
            const double nextScore =
                scores[step == game.getInnerStepCount() ? 1
                                                        : 2 + permutation * game.getInnerStepCount() + step];
            sums[game.permutations[permutation * playerCount + step]] +=
                (nextScore - previousScore) / static_cast<double>(game.permutationCount);
            previousScore = nextScore;
        }
    }
}

} // namespace

ShapleyEstimator::ShapleyEstimator(ml::Frame background, std::size_t evaluationBudget, Seed seed)
    : background_(std::move(background)), budgetPerBackgroundRow_(evaluationBudget / background_.rowCount),
      seed_(seed) {}

std::vector<float> ShapleyEstimator::estimateValues(const ScoreFunction& scoreFunction,
                                                    const ml::Frame& frame, RowIndex row) const {
    const std::size_t columnCount = frame.columns.size();
    std::vector<CoalitionGame> games;
    RowIndices sourceRows;
    for (RowIndex backgroundRow = 0; backgroundRow < background_.rowCount; ++backgroundRow) {
        RowIndices players;
        for (RowIndex column = 0; column < columnCount; ++column) {
            if (!areCellsEqual(frame.columns[column].values[row],
                               background_.columns[column].values[backgroundRow])) {
                players.push_back(column);
            }
        }
        games.push_back(planCoalitionGame(std::move(players), columnCount, budgetPerBackgroundRow_,
                                          deriveSeed(seed_, backgroundRow)));
        sourceRows.resize(sourceRows.size() + games.back().getHybridCount(), backgroundRow);
    }

    ml::Frame hybridFrame = background_.selectRows(sourceRows);
    std::size_t firstHybrid = 0;
    for (const CoalitionGame& game : games) {
        writeHybridRows(game, frame, row, firstHybrid, hybridFrame);
        firstHybrid += game.getHybridCount();
    }
    const ml::Scores scores = scoreFunction(hybridFrame);

    std::vector<double> sums(columnCount);
    firstHybrid = 0;
    for (const CoalitionGame& game : games) {
        (game.permutationCount == 0 ? accumulateExactValues : accumulateSampledValues)(
            game, std::span(scores).subspan(firstHybrid), sums);
        firstHybrid += game.getHybridCount();
    }
    std::vector<float> means(columnCount);
    std::ranges::transform(sums, means.begin(), [&](double sum) {
        return static_cast<float>(sum / static_cast<double>(background_.rowCount));
    });
    return means;
}

} // namespace attrition::risk
