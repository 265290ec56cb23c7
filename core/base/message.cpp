#include "core/base/message.h"

namespace attrition {

Message Message::fromVerbatim(std::string_view text) {
    Message message;
    message.source = "%1";
    message.arguments.emplace_back(std::string(text));
    return message;
}

Message Message::arg(Argument value) const {
    Message result = *this;
    result.arguments.push_back(std::move(value));
    return result;
}

bool Message::operator==(const Message&) const = default;

} // namespace attrition
