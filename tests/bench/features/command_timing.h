#pragma once

#include "tests/bench/features/synthetic_tables.h"

#include <QStringList>

namespace attrition::bench {

// Runs attrition-cli, prints its time and peak memory, and returns its standard output.
QByteArray measureCommand(const TableShape& shape, const std::string& label, const QStringList& arguments);

} // namespace attrition::bench
