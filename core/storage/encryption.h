#pragma once

// Password encryption with libsodium: an Argon2id key, and the XChaCha20-Poly1305 secret stream.
// docs/study-format.md describes the layout.

#include "core/base/task_context.h"

#include <QByteArray>
#include <QString>

namespace attrition::storage {

// The password is missing or wrong, so asking for it again can succeed.
class PasswordError : public UserError {
public:
    using UserError::UserError;
};

QByteArray encryptBytes(QByteArrayView plaintext, const QString& password, const TaskContext& context = {});

// Corruption of the first chunk is indistinguishable from a wrong password, so the caller verifies a checksum
// first. Throws a PasswordError for that chunk, and a UserError for any other fault.
QByteArray decryptBytes(QByteArrayView ciphertext, const QString& password, const TaskContext& context = {});

} // namespace attrition::storage
