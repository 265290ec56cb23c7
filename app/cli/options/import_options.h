#pragma once

#include "app/cli/options/command_line.h"
#include "core/data/import/importer.h"

namespace attrition::cli {

void addImportOptions(CommandLine& commandLine);
data::ImportOptions parseImportOptions(const CommandLine& commandLine);

} // namespace attrition::cli
