#pragma once

// Streams HTML or XML through libxml2's SAX parsers.

#include "core/base/task_context.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace attrition::data {

// Valid only during MarkupHandler::startElement.
class MarkupAttributes {
public:
    explicit MarkupAttributes(const unsigned char** pairs) : pairs_(pairs) {}

    // Matches `name` without a namespace prefix. Empty if the attribute is absent.
    [[nodiscard]] std::string_view getValue(std::string_view name) const;
    // `defaultValue` unless the value starts with an integer; at most `maxValue`.
    [[nodiscard]] std::uint32_t getInteger(std::string_view name, std::uint32_t defaultValue,
                                           std::size_t maxValue) const;

private:
    const unsigned char** pairs_;
};

// Element names have no namespace prefix. In HTML they are in lower case.
class MarkupHandler {
public:
    virtual ~MarkupHandler() = default;
    virtual void startElement(std::string_view name, const MarkupAttributes& attributes) = 0;
    virtual void endElement(std::string_view name) = 0;
    virtual void appendText(std::string_view text) = 0;
};

enum class MarkupSyntax : std::uint8_t { Html, Xml };

// `text` is UTF-8, whatever it declares. Throws a UserError if XML is not well-formed or has a DTD, and
// rethrows the exceptions of `handler`.
void parseMarkup(std::string_view text, MarkupSyntax syntax, MarkupHandler& handler,
                 const TaskContext& context);

} // namespace attrition::data
