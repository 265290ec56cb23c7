#pragma once

#include "app/cli/options/command_line.h"
#include "core/study/study.h"

namespace attrition::cli {

// Adds the FILE argument too.
void addSchemaOptions(CommandLine& commandLine);

// Imports FILE, infers its schema and applies the overrides in `commandLine`.
study::Study loadStudyWithSchema(const CommandLine& commandLine,
                                 std::optional<workforce::Task> defaultTask = std::nullopt);

} // namespace attrition::cli
