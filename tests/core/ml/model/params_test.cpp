#include "core/base/error.h"
#include "core/ml/model/params.h"

#include <gmock/gmock.h>

namespace attrition::ml {
namespace {

TEST(ParamSpec, DistinguishesIntegersRealsAndKeywords) {
    const ParamSpec spec{.name = "max_features",
                         .keywords = {"sqrt", "none"},
                         .integerRange = {1, 100},
                         .realRange = {0.01, 1}};
    EXPECT_EQ(spec.parseValue("1"), ParamValue(std::int64_t{1}));
    EXPECT_EQ(spec.parseValue("1.0"), ParamValue(1.0));
    EXPECT_EQ(spec.parseValue(" None"), ParamValue("none"));
    EXPECT_EQ(spec.parseValue(formatParamValue(1.0)), ParamValue(1.0));
    for (const char* invalidText : {"", "0", "101", "1.5", "nan", "3x", "log"}) {
        EXPECT_THROW((void)spec.parseValue(invalidText), UserError) << invalidText;
    }
}

TEST(ParamSpec, ParsesLayerSizes) {
    const ParamSpec spec{.name = "hidden_layer_sizes", .layerSizeRange = {1, 100}};
    EXPECT_EQ(spec.parseValue("(10, 5)"), ParamValue(std::vector{10, 5}));
    EXPECT_EQ(spec.parseValue("(100,)"), ParamValue(std::vector{100}));
    EXPECT_THROW((void)spec.parseValue("10,,5"), UserError);
}

TEST(Grid, ExpandsToCartesianProduct) {
    const Params base{{{"a", 0.0}, {"b", 0.0}, {"c", "kept"}}};
    const std::vector<Params> candidates = expandGrid(base, {{"a", {1.0, 2.0}}, {"b", {3.0, 4.0, 5.0}}});
    ASSERT_EQ(candidates.size(), 6U);
    EXPECT_EQ(candidates[4], base.withValue("a", 2.0).withValue("b", 4.0));
}

} // namespace
} // namespace attrition::ml
