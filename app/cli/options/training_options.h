#pragma once

#include "app/cli/options/command_line.h"
#include "core/study/study.h"

namespace attrition::cli {

void addTrainingOptions(CommandLine& commandLine);

// Parses all training options except --split-column, which requires the table.
study::TrainingOptions parseTrainingOptions(const CommandLine& commandLine);

} // namespace attrition::cli
