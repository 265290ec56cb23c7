#pragma once

// A parameter is declared once, as a ParamSpec. Its editor, validation, JSON and report line derive from it.

#include "core/base/message.h"

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace attrition::ml {

// A string is a keyword: a choice ("rbf"), "none", "true" or "false". As in scikit-learn, an integer and a
// real can mean different things: max_features=1 is one column, max_features=1.0 is all of them.
using ParamValue = std::variant<std::int64_t, double, std::string, std::vector<int>>;

struct ParamSpec {
    template <typename Number>
    struct Range {
        Number min{};
        Number max{}; // 0 disables the range
    };
    std::string name;
    ParamValue defaultValue;
    Message help;
    // The accepted values: the union of those that are set.
    std::vector<std::string> keywords;
    Range<std::int64_t> integerRange;
    Range<double> realRange;
    Range<int> layerSizeRange; // for each entry of a list such as 10,10

    // For invalid `text`, throws a UserError that describes the accepted values.
    [[nodiscard]] ParamValue parseValue(std::string_view text) const;
    [[nodiscard]] Message describeAcceptedValues() const;
};

// Round-trips through ParamSpec::parseValue().
std::string formatParamValue(const ParamValue& value);

// One candidate: a value for every parameter of its learner.
struct Params {
    std::map<std::string, ParamValue, std::less<>> values;

    static Params fromDefaults(std::span<const ParamSpec> specs);
    [[nodiscard]] Params withValue(const std::string& name, ParamValue value) const;
    // Candidates that are equal after removing `names` can share computation across those parameters.
    [[nodiscard]] Params withoutParams(std::span<const std::string> names) const;

    [[nodiscard]] const ParamValue& at(std::string_view name) const;
    [[nodiscard]] std::int64_t getInteger(std::string_view name) const {
        return std::get<std::int64_t>(at(name));
    }
    [[nodiscard]] double getReal(std::string_view name) const; // also converts an integer
    [[nodiscard]] const std::string& getKeyword(std::string_view name) const {
        return std::get<std::string>(at(name));
    }
    [[nodiscard]] const std::vector<int>& getLayerSizes(std::string_view name) const {
        return std::get<std::vector<int>>(at(name));
    }
    // Whether the value equals `keyword`; false for a number.
    [[nodiscard]] bool hasKeyword(std::string_view name, std::string_view keyword) const;

    bool operator==(const Params&) const = default;
};

struct GridAxis {
    std::string name;
    std::vector<ParamValue> values;
    bool operator==(const GridAxis&) const = default;
};
// The Cartesian product of its axes; other parameters keep their default value.
using Grid = std::vector<GridAxis>;

// The last axis varies fastest.
std::vector<Params> expandGrid(const Params& base, const Grid& grid);

} // namespace attrition::ml
