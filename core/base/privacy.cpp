#include "core/base/privacy.h"

#include <algorithm>
#include <cmath>
#include <format>

namespace attrition {

double coarsenValue(double value, std::span<const double> sortedValues) {
    if (std::ranges::equal_range(sortedValues, value).size() >= minReportedGroupSize) {
        return value;
    }
    const std::size_t count = sortedValues.size();
    const double offset = value - sortedValues[count / 2];
    const double interquartileRange = sortedValues[3 * count / 4] - sortedValues[count / 4];
    const double spread = std::max(interquartileRange, std::abs(offset));
    if (spread == 0) {
        return value;
    }
    const double exponent = std::floor(std::log10(spread / 5));
    // A negative power of ten is inexact, so the scale is always a positive one.
    const double scale = std::pow(10, std::abs(exponent));
    const double stepCount = exponent < 0 ? value * scale : value / scale;
    const double rounded = std::abs(offset) <= interquartileRange ? std::round(stepCount)
                           : offset > 0                           ? std::floor(stepCount)
                                                                  : std::ceil(stepCount);
    return exponent < 0 ? rounded / scale : rounded * scale;
}

Message redactMessage(Message message, const std::function<bool(const std::string&)>& isPublic) {
    for (std::size_t index = 0; index < message.arguments.size(); ++index) {
        Message::Argument& argument = message.arguments[index];
        const auto* text = std::get_if<std::string>(&argument);
        const auto* number = std::get_if<Decimal>(&argument);
        if (auto* nestedMessages = std::get_if<std::vector<Message>>(&argument)) {
            for (Message& nestedMessage : *nestedMessages) {
                nestedMessage = redactMessage(std::move(nestedMessage), isPublic);
            }
        } else if ((text != nullptr && !isPublic(*text) &&
                    !message.source.contains(std::format("line %{}", index + 1))) ||
                   (number != nullptr && number->decimalPlaces < 0)) {
            argument = std::string("…");
        }
    }
    return message;
}

} // namespace attrition
