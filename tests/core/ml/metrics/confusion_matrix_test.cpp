#include "core/ml/metrics/confusion_matrix.h"

#include <gtest/gtest.h>

namespace attrition::ml {
namespace {

// The comparison table of Uzak (2022), with its confusion counts.
struct PublishedRow {
    double accuracy, precision, recall, f1, publishedAuc;
    ConfusionMatrix counts;
};
const auto& getPublishedRows() {
    static const std::vector<PublishedRow> published{{0.908, 0.95, 0.91, 0.93, 0.90, {2173, 103, 204, 851}},
                                                     {0.891, 0.91, 0.94, 0.93, 0.85, {2239, 224, 138, 730}},
                                                     {0.907, 0.97, 0.89, 0.93, 0.92, {2126, 56, 251, 898}},
                                                     {0.907, 0.93, 0.94, 0.94, 0.89, {2225, 156, 152, 798}},
                                                     {0.922, 0.95, 0.94, 0.94, 0.91, {2236, 122, 141, 832}},
                                                     {0.914, 0.95, 0.93, 0.94, 0.90, {2205, 113, 172, 841}},
                                                     {0.893, 0.98, 0.87, 0.92, 0.91, {2066, 46, 311, 908}},
                                                     {0.919, 0.95, 0.93, 0.94, 0.91, {2221, 113, 156, 841}}};
    return published;
}

TEST(ConfusionMatrix, ReproducesPublishedMetrics) {
    for (const PublishedRow& row : getPublishedRows()) {
        EXPECT_NEAR(row.counts.getAccuracy(), row.accuracy, 0.001);
        EXPECT_NEAR(row.counts.getPrecision(), row.precision, 0.01);
        EXPECT_NEAR(row.counts.getRecall(), row.recall, 0.01);
        EXPECT_NEAR(row.counts.getF1Score(), row.f1, 0.01);
        // Its "AUC" was computed from binary predictions, which gives the balanced accuracy.
        EXPECT_NEAR(row.counts.getBalancedAccuracy(), row.publishedAuc, 0.01);
    }
}

TEST(ConfusionMatrix, PredictsPositiveAtOrAboveCutoff) {
    const std::vector probabilities{0.9F, 0.5F, 0.5F, 0.2F, 0.1F, 0.1F};
    const std::vector<Label> labels{1, 1, 0, 1, 0, 0};
    EXPECT_EQ(ConfusionMatrix::fromProbabilities(probabilities, labels, 0.5),
              (ConfusionMatrix{.tp = 2, .fp = 1, .fn = 1, .tn = 2}));
}

TEST(ConfusionMatrix, ReturnsZeroWithoutPredictedPositives) {
    const ConfusionMatrix counts{.fn = 3, .tn = 7};
    EXPECT_EQ(counts.getPrecision(), 0);
    EXPECT_EQ(counts.getF1Score(), 0);
    EXPECT_DOUBLE_EQ(counts.withClassesSwapped().getPrecision(), 0.7);
}

} // namespace
} // namespace attrition::ml
