#include "core/ml/model/params.h"

#include "core/base/error.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <stdexcept>

namespace attrition::ml {
namespace {

constexpr std::size_t maxLayerCount = 8;

template <typename Number>
std::optional<Number> parseNumberInRange(std::string_view text, ParamSpec::Range<Number> range) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool isParsed = error == std::errc() && end == text.data() + text.size();
    return isParsed && range.max != 0 && value >= range.min && value <= range.max ? std::optional(value)
                                                                                  : std::nullopt;
}

std::optional<std::vector<int>> parseLayerSizes(std::string_view text, ParamSpec::Range<int> range) {
    std::vector<int> sizes;
    while (!text.empty()) {
        const std::size_t comma = std::min(text.find(','), text.size());
        const auto size = parseNumberInRange(text.substr(0, comma), range);
        if (!size || sizes.size() == maxLayerCount) {
            return std::nullopt;
        }
        sizes.push_back(*size);
        text.remove_prefix(std::min(comma + 1, text.size()));
    }
    return sizes.empty() ? std::nullopt : std::optional(sizes);
}

// Accepts Python literals too, such as None and (10, 10).
std::string normalizeParamText(std::string_view text) {
    std::string normalized;
    for (const char character : text) {
        if (character != ' ' && character != '(' && character != ')') {
            normalized +=
                character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
        }
    }
    return normalized;
}

} // namespace

ParamValue ParamSpec::parseValue(std::string_view text) const {
    std::string normalized = normalizeParamText(text);
    if (std::ranges::contains(keywords, normalized)) {
        return normalized;
    }
    if (const auto sizes = parseLayerSizes(normalized, layerSizeRange)) {
        return *sizes;
    }
    if (const auto number = parseNumberInRange(normalized, integerRange)) {
        return *number;
    }
    if (const auto number = parseNumberInRange(normalized, realRange)) {
        return *number;
    }
    throw UserError(Message("Params", "%1 cannot be “%2”. It takes: %3.")
                        .arg(name)
                        .arg(std::string(text))
                        .arg(describeAcceptedValues()));
}

Message ParamSpec::describeAcceptedValues() const {
    std::vector<Message> descriptions;
    if (integerRange.max != 0) {
        descriptions.push_back(Message("Params", "a whole number from %1 to %2")
                                   .arg(formatParamValue(integerRange.min))
                                   .arg(formatParamValue(integerRange.max)));
    }
    if (realRange.max != 0) {
        descriptions.push_back(Message("Params", "a number from %1 to %2")
                                   .arg(formatParamValue(realRange.min))
                                   .arg(formatParamValue(realRange.max)));
    }
    if (layerSizeRange.max != 0) {
        descriptions.push_back(Message("Params", "up to %1 layer sizes from %2 to %3, such as 10,10")
                                   .arg(maxLayerCount)
                                   .arg(layerSizeRange.min)
                                   .arg(layerSizeRange.max));
    }
    std::ranges::transform(keywords, std::back_inserter(descriptions), Message::fromVerbatim);
    Message list;
    list.source = "%1";
    return list.arg(descriptions);
}

std::string formatParamValue(const ParamValue& value) {
    if (const auto* keyword = std::get_if<std::string>(&value)) {
        return *keyword;
    }
    if (const auto* number = std::get_if<std::int64_t>(&value)) {
        return std::to_string(*number);
    }
    if (const auto* number = std::get_if<double>(&value)) {
        std::array<char, 32> digits{};
        char* end =
            std::to_chars(digits.data(), digits.data() + digits.size(), *number, std::chars_format::general)
                .ptr;
        const std::string text(digits.data(), end);
        return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
    }
    std::string text;
    for (const int size : std::get<std::vector<int>>(value)) {
        text.append(text.empty() ? "" : ",").append(std::to_string(size));
    }
    return text;
}

Params Params::fromDefaults(std::span<const ParamSpec> specs) {
    Params params;
    for (const ParamSpec& spec : specs) {
        params.values.emplace(spec.name, spec.defaultValue);
    }
    return params;
}

Params Params::withValue(const std::string& name, ParamValue value) const {
    Params changed = *this;
    changed.values.at(name) = std::move(value);
    return changed;
}

Params Params::withoutParams(std::span<const std::string> names) const {
    Params remaining = *this;
    for (const std::string& name : names) {
        remaining.values.erase(name);
    }
    return remaining;
}

const ParamValue& Params::at(std::string_view name) const {
    const auto found = values.find(name);
    if (found == values.end()) {
        throw std::out_of_range("Params::at: unknown parameter name: " + std::string(name));
    }
    return found->second;
}

double Params::getReal(std::string_view name) const {
    const auto* number = std::get_if<std::int64_t>(&at(name));
    return number != nullptr ? static_cast<double>(*number) : std::get<double>(at(name));
}

bool Params::hasKeyword(std::string_view name, std::string_view keyword) const {
    const auto* storedKeyword = std::get_if<std::string>(&at(name));
    return storedKeyword != nullptr && *storedKeyword == keyword;
}

std::vector<Params> expandGrid(const Params& base, const Grid& grid) {
    std::vector<Params> candidates{base};
    for (const GridAxis& axis : grid) {
        std::vector<Params> expanded;
        for (const Params& candidate : candidates) {
            for (const ParamValue& value : axis.values) {
                expanded.push_back(candidate.withValue(axis.name, value));
            }
        }
        candidates = std::move(expanded);
    }
    return candidates;
}

} // namespace attrition::ml
