#pragma once

// A fitted model as named arrays, as it is stored in a file. A learner's array names and their semantics are
// part of the file format, so once released they change only with a migration.

#include "core/base/error.h"

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace attrition::ml {

// For inconsistent stored arrays. Loading validates every size and index that scoring relies on.
[[noreturn]] void throwCorruptModel();

struct SerializedModel {
    using Array = std::variant<std::vector<float>, std::vector<double>, std::vector<std::int32_t>,
                               std::vector<std::uint16_t>, std::vector<std::uint8_t>>;
    std::map<std::string, Array, std::less<>> arrays;

    template <typename Number>
    void setArray(const std::string& name, std::vector<Number> values) {
        arrays.insert_or_assign(name, std::move(values));
    }
    void setScalar(const std::string& name, double value) { setArray(name, std::vector{value}); }

    template <typename Number>
    [[nodiscard]] const std::vector<Number>& getArray(std::string_view name) const {
        const auto found = arrays.find(name);
        if (found == arrays.end() || !std::holds_alternative<std::vector<Number>>(found->second)) {
            throwCorruptModel();
        }
        return std::get<std::vector<Number>>(found->second);
    }
    template <typename Number>
    [[nodiscard]] const std::vector<Number>& getArray(std::string_view name, std::size_t expectedSize) const {
        const std::vector<Number>& values = getArray<Number>(name);
        if (values.size() != expectedSize) {
            throwCorruptModel();
        }
        return values;
    }
    [[nodiscard]] double getScalar(std::string_view name) const { return getArray<double>(name, 1).front(); }
};

} // namespace attrition::ml
