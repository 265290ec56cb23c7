#pragma once

#include <QCborValue>

namespace attrition::storage::migration {

// Converts a format 1 body to a format 2 body. Throws a UserError if it is malformed.
QCborValue migrateFormat1(const QCborValue& body);

} // namespace attrition::storage::migration
