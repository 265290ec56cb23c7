#pragma once

// Each command declares and parses its own options, and reports failure by throwing.

#include "app/cli/options/command_line.h"

namespace attrition::cli {

void runInspectCommand(CommandLine& commandLine);
void runReportCommand(CommandLine& commandLine);
void runTrainCommand(CommandLine& commandLine);
void runScoreCommand(CommandLine& commandLine);
void runFeatureSelectionCommand(CommandLine& commandLine);
void runLearningCurveCommand(CommandLine& commandLine);
void runClusteringCommand(CommandLine& commandLine);

} // namespace attrition::cli
