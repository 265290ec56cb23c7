// Gaussian naive Bayes, as scikit-learn's GaussianNB: within each class, every standardized feature is
// assumed normal and independent of the rest. Correlated columns count twice, so its raw scores are
// overconfident. Saved as "means" and "variances" (the negative class by feature, then the positive class)
// and "intercept".

#include "core/base/logistic.h"
#include "core/ml/learners/additive/additive_model.h"
#include "core/ml/learners/common/class_moments.h"
#include "core/ml/model/learner.h"

namespace attrition::ml {
namespace {

constexpr double minNaiveBayesVariance = 1e-15;

class NaiveBayesModel final : public AdditiveModel {
public:
    NaiveBayesModel(std::vector<double> means, std::vector<double> variances, double priorLogOdds)
        : AdditiveModel(priorLogOdds), means_(std::move(means)), variances_(std::move(variances)) {}

    [[nodiscard]] SerializedModel serialize() const override {
        SerializedModel serialized;
        serialized.setArray("means", means_);
        serialized.setArray("variances", variances_);
        serialized.setScalar("intercept", getIntercept());
        return serialized;
    }

private:
    void addNumericTerms(const FeatureLayout& layout, std::size_t feature, std::span<const float> rawValues,
                         std::span<double> sums) const override {
        const std::size_t positiveIndex = layout.getFeatureCount() + feature;
        const double logScaleRatio = std::log(variances_[feature] / variances_[positiveIndex]) / 2;
        const double negativeHalfPrecision = 0.5 / variances_[feature];
        const double positiveHalfPrecision = 0.5 / variances_[positiveIndex];
        for (std::size_t row = 0; row < rawValues.size(); ++row) {
            const double value = layout.standardizeValue(feature, rawValues[row]);
            const double negativeDeviation = value - means_[feature];
            const double positiveDeviation = value - means_[positiveIndex];
            sums[row] += logScaleRatio + (negativeHalfPrecision * negativeDeviation * negativeDeviation -
                                          positiveHalfPrecision * positiveDeviation * positiveDeviation);
        }
    }

    std::vector<double> means_;
    std::vector<double> variances_;
};

LearnerInfo makeNaiveBayesInfo() {
    const Grid grid{{"var_smoothing", {1e-9, 1e-6, 1e-3, 0.01, 0.1, 1.0, 10.0}}};
    return {
        .id = "nb",
        .name = Message("Learners", "Naive Bayes"),
        .summary = Message("Learners",
                           "Weighs each fact on its own, by how typical it is of each of the two outcomes."),
        .params = {{.name = "var_smoothing",
                    .defaultValue = 1e-9,
                    .help = Message("Learners", "How much is added to the spread of every column. A larger "
                                                "value stops one rare value from deciding alone."),
                    .realRange = {0, 1e3}}},
        .fullGrid = grid,
        .reducedGrids = {grid}};
}

class NaiveBayesLearner final : public Learner {
public:
    NaiveBayesLearner() : Learner(makeNaiveBayesInfo()) {}

    [[nodiscard]] FitResult fit(const TrainingSet& train, const Params& params,
                                const FitContext& context) const override {
        const auto [negatives, positives] = computeClassMoments(train, context.taskContext);
        const double prior = positives.rowCount / (negatives.rowCount + positives.rowCount);
        double maxVariance = 0;
        for (std::size_t feature = 0; feature < negatives.means.size(); ++feature) {
            const double meanDifference = positives.means[feature] - negatives.means[feature];
            maxVariance = std::max(
                maxVariance, std::lerp(negatives.variances[feature], positives.variances[feature], prior) +
                                 prior * (1 - prior) * meanDifference * meanDifference);
        }
        const double smoothing = params.getReal("var_smoothing") * maxVariance;
        std::vector<double> means;
        std::vector<double> variances;
        for (const ClassMoments* moments : {&negatives, &positives}) {
            means.append_range(moments->means);
            for (const double variance : moments->variances) {
                variances.push_back(std::max(variance + smoothing, minNaiveBayesVariance));
            }
        }
        return {std::make_shared<NaiveBayesModel>(std::move(means), std::move(variances), logit(prior))};
    }

    [[nodiscard]] double estimateCost(std::span<const Params> family,
                                      const ProblemShape& shape) const override {
        return static_cast<double>(
            family.size() * (shape.blockCount * (3 * shape.rowCount + 2 * shape.validationRowCount) + 5000));
    }

    [[nodiscard]] std::shared_ptr<const Model> loadModel(const SerializedModel& serialized,
                                                         const FeatureLayout& layout) const override {
        const std::vector<double>& means = serialized.getArray<double>("means", 2 * layout.getFeatureCount());
        const std::vector<double>& variances = serialized.getArray<double>("variances", means.size());
        requireFinite(means);
        requireFinite(serialized.getArray<double>("intercept"));
        requireFinite(variances);
        if (std::ranges::any_of(variances,
                                [](double variance) { return variance < minNaiveBayesVariance; })) {
            throwCorruptModel();
        }
        return std::make_shared<NaiveBayesModel>(means, variances, serialized.getScalar("intercept"));
    }
};

} // namespace

const Learner& getNaiveBayesLearner() {
    static const NaiveBayesLearner learner;
    return learner;
}

} // namespace attrition::ml
