#pragma once

// A user-facing message before translation. The English source and the arguments are stored separately, so it
// can be saved in a study and rendered later in the current language and locale. lupdate reads
// `Message("Context", "Text %1")`, so both must be string literals. core/text renders it.

#include "core/base/date.h"

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace attrition {

struct Decimal {
    double value = 0;
    int decimalPlaces = -1; // negative for as many as the value needs
    bool operator==(const Decimal&) const = default;
};

struct Percent {
    double fraction = 0; // 0.25 is shown as 25%
    int decimalPlaces = 0;
    bool operator==(const Percent&) const = default;
};

struct Message {
    // A string is the user's own text and is never translated. A list of messages is joined with commas.
    using Argument = std::variant<std::string, std::int64_t, Decimal, Percent, Date, std::vector<Message>>;

    std::string context;
    std::string source;
    std::vector<Argument> arguments;

    Message() = default;
    Message(const char* contextName, const char* sourceText) : context(contextName), source(sourceText) {}

    // Text that is not translated.
    static Message fromVerbatim(std::string_view text);

    // Each call binds the next placeholder, %1 to %9.
    [[nodiscard]] Message arg(Argument value) const;
    [[nodiscard]] Message arg(const Message& nestedMessage) const {
        return arg(Argument{std::vector{nestedMessage}});
    }
    template <std::integral Integer>
    [[nodiscard]] Message arg(Integer count) const {
        return arg(Argument{static_cast<std::int64_t>(count)});
    }
    // Accepts a QString without making this module depend on Qt.
    template <typename Text>
        requires requires(const Text& text) { text.toStdString(); }
    [[nodiscard]] Message arg(const Text& text) const {
        return arg(Argument{text.toStdString()});
    }

    [[nodiscard]] bool empty() const { return source.empty(); }
    bool operator==(const Message&) const;
};

// A diagnostic for the user. `code` is a stable, machine-readable identifier.
struct Notice {
    enum class Level : std::uint8_t { Info, Warning };
    std::string code;
    Message text;
    Level level = Level::Info;
    bool operator==(const Notice&) const = default;
};

} // namespace attrition
