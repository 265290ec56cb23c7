#include "tests/support/synthetic.h"

#include "core/base/logistic.h"

namespace attrition::test {

ml::TrainingSet makeSyntheticSet(const SyntheticShape& shape, Seed seed) {
    Random random(seed);
    auto layout = std::make_shared<ml::FeatureLayout>();
    ml::TrainingSet set{{layout, shape.rowCount, {}}, {}};
    std::vector<double> logits(shape.rowCount, -0.4);
    for (std::size_t block = 0; block < shape.numericCount; ++block) {
        layout->addNumericBlock();
        auto& numbers = set.features.columns.emplace_back().numbers;
        for (std::size_t row = 0; row < shape.rowCount; ++row) {
            numbers.push_back(static_cast<float>(random.nextNormal()));
            logits[row] += block == 0 ? numbers[row] : block == 1 ? -0.7 * numbers[row] : 0;
        }
    }
    for (std::size_t block = 0; block < shape.oneHotLevels.size(); ++block) {
        layout->addOneHotBlock(shape.oneHotLevels[block]);
        auto& levels = set.features.columns.emplace_back().levels;
        for (std::size_t row = 0; row < shape.rowCount; ++row) {
            levels.push_back(static_cast<ml::LevelCode>(random.nextBelow(shape.oneHotLevels[block])));
            logits[row] += block == 0 && levels[row] == 0 ? 0.8 : 0;
        }
    }
    for (const double rowLogit : logits) {
        set.labels.push_back(random.nextUniform() < sigmoid(shape.signalStrength * rowLogit) ? 1 : 0);
    }
    return set;
}

ml::LabeledFrame makeSyntheticFrame(const SyntheticShape& shape, Seed seed) {
    const ml::TrainingSet set = makeSyntheticSet(shape, seed);
    ml::LabeledFrame data{{shape.rowCount, {}}, set.labels, makeRowIndices(shape.rowCount)};
    for (std::size_t block = 0; block < set.features.columns.size(); ++block) {
        const auto& [numbers, levels] = set.features.columns[block];
        data.frame.columns.push_back(
            block < shape.numericCount
                ? ml::FrameColumn{ml::FrameColumn::Kind::Numeric, 0, {numbers.begin(), numbers.end()}}
                : ml::FrameColumn{ml::FrameColumn::Kind::OneHot,
                                  shape.oneHotLevels[block - shape.numericCount],
                                  {levels.begin(), levels.end()}});
    }
    return data;
}

} // namespace attrition::test
