#pragma once

#include "core/base/task_context.h"

#include <QByteArray>

#include <initializer_list>

namespace attrition::data {

// Must precede any call of libsodium. Thread-safe and idempotent.
void initializeSodium();

// SHA-256 of the concatenated parts.
QByteArray computeSha256(std::initializer_list<QByteArrayView> parts, const TaskContext& context);

} // namespace attrition::data
