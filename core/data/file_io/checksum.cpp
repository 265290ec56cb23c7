#include "core/data/file_io/checksum.h"

#include <sodium.h>

#include <stdexcept>

namespace attrition::data {

void initializeSodium() {
    if (sodium_init() < 0) {
        throw std::runtime_error("initializeSodium: sodium_init failed");
    }
}

QByteArray computeSha256(std::initializer_list<QByteArrayView> parts, const TaskContext& context) {
    constexpr qsizetype chunkSize = 1 << 22;
    initializeSodium();
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    for (const QByteArrayView part : parts) {
        for (qsizetype offset = 0; offset < part.size(); offset += chunkSize) {
            context.throwIfCancelled();
            crypto_hash_sha256_update(&state, reinterpret_cast<const unsigned char*>(part.data() + offset),
                                      std::min(chunkSize, part.size() - offset));
        }
    }
    QByteArray digest(crypto_hash_sha256_BYTES, 0);
    crypto_hash_sha256_final(&state, reinterpret_cast<unsigned char*>(digest.data()));
    return digest;
}

} // namespace attrition::data
