#pragma once

#include "app/cli/options/command_line.h"
#include "core/workforce/sources/source_import.h"

namespace attrition::cli {

// Adds FILE..., the import options and --source.
void addSourceOptions(CommandLine& commandLine);

// Imports the files in the arguments from `firstArgument` on, and applies --source to them.
workforce::ImportedSources importSourceArguments(const CommandLine& commandLine, qsizetype firstArgument = 0);

} // namespace attrition::cli
