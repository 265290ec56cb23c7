#pragma once

#include "core/base/message.h"

#include <exception>

namespace attrition {

// An error that the user can understand and usually fix: an invalid file, an invalid setting, a full disk.
// Any other exception is a bug.
class UserError : public std::exception {
public:
    explicit UserError(Message message) : message_(std::move(message)) {}
    [[nodiscard]] const Message& message() const { return message_; }
    [[nodiscard]] const char* what() const noexcept override { return message_.source.c_str(); }

private:
    Message message_;
};

// Unwinds a job after a stop request.
class CancelledError : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

// The user-facing message for any exception.
Message describeException(const std::exception& error);

} // namespace attrition
