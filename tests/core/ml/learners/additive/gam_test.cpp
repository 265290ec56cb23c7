#include "core/base/logistic.h"
#include "core/base/random.h"
#include "core/ml/learners/catalog.h"

#include <gtest/gtest.h>

namespace attrition::ml {
namespace {

constexpr std::size_t gamLevelCount = 200;

double computeTrueCurve(double x) {
    return x * x - 1.5;
}

// A number with a U-shaped effect, a number with none, and a category of many levels with none.
TrainingSet drawGamRows(std::size_t rowCount, Seed seed) {
    auto layout = std::make_shared<FeatureLayout>();
    layout->addNumericBlock();
    layout->addNumericBlock();
    layout->addOneHotBlock(gamLevelCount);
    TrainingSet rows{{layout, rowCount, std::vector<FeatureMatrix::Column>(3)}};
    Random random(seed);
    for (std::size_t row = 0; row < rowCount; ++row) {
        const double x = 3 * random.nextUniform() - 1.5;
        rows.features.columns[0].numbers.push_back(static_cast<float>(x));
        rows.features.columns[1].numbers.push_back(static_cast<float>(random.nextNormal()));
        rows.features.columns[2].levels.push_back(static_cast<LevelCode>(random.nextBelow(gamLevelCount)));
        rows.labels.push_back(random.nextUniform() < sigmoid(computeTrueCurve(x)) ? 1 : 0);
    }
    return rows;
}

TEST(Gam, RecoversACurveAndShrinksColumnsWithoutSignal) {
    const Learner& learner = getLearner("gam");
    const FitResult fit =
        learner.fit(drawGamRows(6000, 1), Params::fromDefaults(learner.getInfo().params), {});
    EXPECT_TRUE(fit.notices.empty());
    const FeatureMatrix heldOut = drawGamRows(1000, 2).features;
    const Scores scores = fit.model->predictScores(heldOut, {});
    double squaredError = 0;
    for (std::size_t row = 0; row < scores.size(); ++row) {
        squaredError += std::pow(scores[row] - computeTrueCurve(heldOut.columns[0].numbers[row]), 2);
    }
    // Unshrunk effects of 30 rows a level would have an error of about 0.4.
    EXPECT_LT(std::sqrt(squaredError / static_cast<double>(scores.size())), 0.15);
}

} // namespace
} // namespace attrition::ml
