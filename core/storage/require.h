#pragma once

namespace attrition::storage::codec {

// Throws the UserError for a corrupt study if `condition` is false.
void require(bool condition);

} // namespace attrition::storage::codec
