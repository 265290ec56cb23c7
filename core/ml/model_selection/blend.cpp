#include "core/ml/model_selection/blend.h"

#include "core/base/logistic.h"
#include "core/base/parallel.h"
#include "core/ml/model_selection/search/tuning_score.h"

namespace attrition::ml {
namespace {

constexpr double blendShrinkage = 20;
constexpr double minBlendWeight = 0.01;
constexpr std::size_t blendSampleSize = 50'000;

using BlendMembers = std::span<const std::shared_ptr<const TrainedModel>>;

// For each row of the frame, each member's log-odds and then a 1 for the intercept.
struct BlendInputs {
    std::size_t width;
    std::vector<float> values;

    explicit BlendInputs(BlendMembers members)
        : width(members.size() + 1), values(members.front()->heldOutScores.size() * width, 1) {
        for (std::size_t member = 0; member < members.size(); ++member) {
            const TrainedModel& model = *members[member];
            for (std::size_t row = 0; row < model.heldOutScores.size(); ++row) {
                values[row * width + member] =
                    static_cast<float>(computeBlendInput(model.calibrator, model.heldOutScores[row]));
            }
        }
    }

    [[nodiscard]] std::span<const float> getRow(RowIndex row) const {
        return std::span(values).subspan(row * width, width);
    }
    [[nodiscard]] double computeLogOdds(RowIndex row, std::span<const double> weights) const {
        return std::inner_product(weights.begin(), weights.end(), getRow(row).begin(), 0.0);
    }
};

// Newton's method from equal weights; each step is solved by coordinate descent, which keeps the bound at 0.
std::vector<double> fitBlendWeights(const BlendInputs& inputs, std::span<const Label> labels, RowSpan rows) {
    const std::size_t width = inputs.width;
    const std::size_t memberCount = width - 1;
    std::vector<double> weights(memberCount, 1.0 / static_cast<double>(memberCount));
    weights.push_back(0);
    for (int iteration = 0; iteration < 5; ++iteration) {
        std::vector<double> gradient(width, 0);
        std::vector<double> hessian(width * width, 0);
        for (std::size_t i = 0; i < rows.size(); i += (rows.size() / blendSampleSize) | 1U) {
            const std::span<const float> x = inputs.getRow(rows[i]);
            const double probability = sigmoid(inputs.computeLogOdds(rows[i], weights));
            for (std::size_t a = 0; a < width; ++a) {
                gradient[a] += (probability - labels[rows[i]]) * x[a];
                const double weightedInput = probability * (1 - probability) * x[a];
                for (std::size_t b = 0; b < width; ++b) {
                    hessian[a * width + b] += weightedInput * x[b];
                }
            }
        }
        for (std::size_t a = 0; a < width; ++a) {
            gradient[a] += blendShrinkage * weights[a];
            hessian[a * width + a] += blendShrinkage;
        }
        for (int sweep = 0; sweep < 2000; ++sweep) {
            for (std::size_t a = 0; a < width; ++a) {
                const double unconstrainedStep = -gradient[a] / hessian[a * width + a];
                const double step =
                    a < memberCount ? std::max(unconstrainedStep, -weights[a]) : unconstrainedStep;
                weights[a] += step;
                for (std::size_t b = 0; b < width; ++b) {
                    gradient[b] += step * hessian[a * width + b];
                }
            }
        }
    }
    weights.pop_back(); // the blend's own calibrator supplies the intercept
    return weights;
}

} // namespace

Message getBlendName() {
    return Message("Search", "Blend of the models");
}

TrainedModel trainBlend(BlendMembers members, const Experiment& experiment, TuningMetric metric,
                        const TaskContext& context) {
    const BlendInputs inputs(members);
    const std::vector<Label>& labels = experiment.data->labels;
    const RowIndices trainingRows = experiment.split.getTrainingRows();

    TrainedModel blend{
        .id = std::string(blendId), .name = getBlendName(), .heldOutScores = Scores(labels.size(), 0)};
    const std::vector<double> weights = fitBlendWeights(inputs, labels, trainingRows);
    const double maxWeight = std::ranges::max(weights);
    for (std::size_t member = 0; member < members.size(); ++member) {
        blend.trainingSeconds += members[member]->trainingSeconds;
        if (weights[member] >= std::min(minBlendWeight, maxWeight)) {
            blend.members.push_back({members[member], weights[member]});
            addToBlend(blend.heldOutScores, members[member]->heldOutScores, members[member]->calibrator,
                       weights[member]);
            blend.fitSeconds += members[member]->fitSeconds;
        }
    }
    blend.calibrator = Calibrator::fit(gatherRows(blend.heldOutScores, trainingRows),
                                       gatherRows(labels, trainingRows), false);

    const int foldCount = experiment.split.foldCount;
    blend.nestedScores = blend.heldOutScores;
    std::vector<double> foldScores(foldCount);
    parallelFor(foldCount, [&](std::size_t index) {
        context.throwIfCancelled();
        const auto fold = static_cast<FoldIndex>(index);
        const std::vector<double> outOfFoldWeights =
            fitBlendWeights(inputs, labels, experiment.split.getTrainingRowsExcluding(fold));
        const RowIndices rows = experiment.split.getFoldRows(fold);
        for (const RowIndex row : rows) {
            blend.nestedScores[row] = static_cast<float>(inputs.computeLogOdds(row, outOfFoldWeights));
        }
        foldScores[index] = computeTuningScore(metric, gatherRows(blend.nestedScores, rows),
                                               gatherRows(labels, rows), ScoreScale::Margin);
    });
    blend.candidates.push_back(
        {{}, std::accumulate(foldScores.begin(), foldScores.end(), 0.0) / foldCount, foldCount});
    return blend;
}

} // namespace attrition::ml
