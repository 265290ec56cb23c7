#include "core/ml/model/common_params.h"

namespace attrition::ml {

ParamSpec makeClassWeightSpec() {
    return {.name = "class_weight",
            .defaultValue = "none",
            .help = Message(
                "Params",
                "With “balanced”, the two outcomes weigh the same in training, however rare one of them is."),
            .keywords = {"none", "balanced"}};
}

ParamSpec makeToleranceSpec(double defaultValue) {
    return {.name = "tol",
            .defaultValue = defaultValue,
            .help = Message("Params", "Training stops once it improves by less than this."),
            .realRange = {1e-12, 1}};
}

ParamSpec makeMaxIterationsSpec(std::int64_t defaultValue) {
    return {.name = "max_iter",
            .defaultValue = defaultValue,
            .help = Message("Params", "The most rounds of training before it gives up."),
            .integerRange = {1, 100'000'000}};
}

std::array<double, 2> computeClassWeights(const Params& params, const TrainingSet& train) {
    if (!params.hasKeyword("class_weight", "balanced")) {
        return {1, 1};
    }
    const auto rowCount = static_cast<double>(train.getRowCount());
    const auto positiveCount = static_cast<double>(train.countPositives());
    return {rowCount / (2 * (rowCount - positiveCount)), rowCount / (2 * positiveCount)};
}

Notice makeNotConvergedNotice(std::int64_t iterationCount) {
    return {"not-converged",
            Message("Params",
                    "Training was still improving when it reached its limit of %1 rounds (max_iter), so it "
                    "did not converge. The scores shown are those of the model as it stands.")
                .arg(iterationCount),
            Notice::Level::Warning};
}

Notice makeSampledNotice(std::size_t usedRowCount, std::size_t rowCount) {
    return {"sampled",
            Message("Params",
                    "This method is too slow for so large a table, so it learned from a random sample of %1 "
                    "of the %2 training rows.")
                .arg(usedRowCount)
                .arg(rowCount)};
}

} // namespace attrition::ml
