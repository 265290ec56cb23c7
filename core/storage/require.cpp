#include "core/storage/require.h"

#include "core/base/error.h"

namespace attrition::storage::codec {

void require(bool condition) {
    if (!condition) {
        throw UserError(Message(
            "Study", "The study file is damaged and cannot be opened. Use a backup, or train again."));
    }
}

} // namespace attrition::storage::codec
