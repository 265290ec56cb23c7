#include "core/storage/encryption.h"

#include "core/data/file_io/checksum.h"
#include "core/storage/require.h"

#include <QScopeGuard>

#include <sodium.h>

#include <array>

namespace attrition::storage {
namespace {

// Part of the file format. They are libsodium's "moderate" limits, which it may raise.
constexpr unsigned long long argon2PassCount = 3;
constexpr std::size_t argon2MemoryBytes = 256 << 20;
constexpr qsizetype plaintextChunkSize = 1 << 20;

constexpr qsizetype saltSize = crypto_pwhash_argon2id_SALTBYTES;
constexpr qsizetype preambleSize = saltSize + crypto_secretstream_xchacha20poly1305_HEADERBYTES;
constexpr qsizetype chunkOverhead = crypto_secretstream_xchacha20poly1305_ABYTES;

using StreamState = crypto_secretstream_xchacha20poly1305_state;

unsigned char* asBytes(char* data) {
    return reinterpret_cast<unsigned char*>(data);
}

const unsigned char* asBytes(const char* data) {
    return reinterpret_cast<const unsigned char*>(data);
}

// Calls `useKey` with the key, which is erased afterward.
void deriveKey(const QString& password, const char* salt,
               const std::function<void(const unsigned char*)>& useKey) {
    // Systems differ in whether a typed "ş" is one code point or two.
    const QByteArray passwordBytes = password.normalized(QString::NormalizationForm_C).toUtf8();
    std::array<unsigned char, crypto_secretstream_xchacha20poly1305_KEYBYTES> key{};
    const auto eraseGuard = qScopeGuard([&] { sodium_memzero(key.data(), key.size()); });
    if (crypto_pwhash(key.data(), key.size(), passwordBytes.data(), passwordBytes.size(), asBytes(salt),
                      argon2PassCount, argon2MemoryBytes, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        throw std::bad_alloc();
    }
    useKey(key.data());
}

unsigned char getChunkTag(bool isLastChunk) {
    return isLastChunk ? crypto_secretstream_xchacha20poly1305_TAG_FINAL
                       : crypto_secretstream_xchacha20poly1305_TAG_MESSAGE;
}

} // namespace

QByteArray encryptBytes(QByteArrayView plaintext, const QString& password, const TaskContext& context) {
    data::initializeSodium();
    QByteArray ciphertext(preambleSize, 0);
    ciphertext.reserve(preambleSize + plaintext.size() +
                       (plaintext.size() / plaintextChunkSize + 1) * chunkOverhead);
    randombytes_buf(ciphertext.data(), saltSize);
    StreamState state;
    const auto eraseGuard = qScopeGuard([&] { sodium_memzero(&state, sizeof state); });
    deriveKey(password, ciphertext.constData(), [&](const unsigned char* key) {
        crypto_secretstream_xchacha20poly1305_init_push(&state, asBytes(ciphertext.data() + saltSize), key);
    });
    do {
        context.throwIfCancelled();
        const QByteArrayView chunk = plaintext.first(std::min(plaintextChunkSize, plaintext.size()));
        plaintext = plaintext.sliced(chunk.size());
        const qsizetype offset = ciphertext.size();
        ciphertext.resize(offset + chunk.size() + chunkOverhead);
        crypto_secretstream_xchacha20poly1305_push(&state, asBytes(ciphertext.data() + offset), nullptr,
                                                   asBytes(chunk.data()), chunk.size(), nullptr, 0,
                                                   getChunkTag(plaintext.empty()));
    } while (!plaintext.empty());
    return ciphertext;
}

QByteArray decryptBytes(QByteArrayView ciphertext, const QString& password, const TaskContext& context) {
    data::initializeSodium();
    codec::require(ciphertext.size() >= preambleSize + chunkOverhead);
    if (password.isEmpty()) {
        throw PasswordError(Message("Files", "This study is encrypted. Its password is needed to open it."));
    }
    StreamState state;
    const auto eraseGuard = qScopeGuard([&] { sodium_memzero(&state, sizeof state); });
    deriveKey(password, ciphertext.data(), [&](const unsigned char* key) {
        codec::require(crypto_secretstream_xchacha20poly1305_init_pull(
                           &state, asBytes(ciphertext.data() + saltSize), key) == 0);
    });
    QByteArray plaintext;
    plaintext.reserve(ciphertext.size());
    for (QByteArrayView remaining = ciphertext.sliced(preambleSize); !remaining.empty();) {
        context.throwIfCancelled();
        const QByteArrayView chunk =
            remaining.first(std::min(plaintextChunkSize + chunkOverhead, remaining.size()));
        remaining = remaining.sliced(chunk.size());
        codec::require(chunk.size() >= chunkOverhead);
        const qsizetype offset = plaintext.size();
        plaintext.resize(offset + chunk.size() - chunkOverhead);
        unsigned char tag = 0;
        const bool isAuthentic = crypto_secretstream_xchacha20poly1305_pull(
                                     &state, asBytes(plaintext.data() + offset), nullptr, &tag,
                                     asBytes(chunk.data()), chunk.size(), nullptr, 0) == 0;
        if (!isAuthentic && offset == 0) {
            throw PasswordError(Message("Files", "The password is wrong."));
        }
        codec::require(isAuthentic && tag == getChunkTag(remaining.empty()));
    }
    return plaintext;
}

} // namespace attrition::storage
