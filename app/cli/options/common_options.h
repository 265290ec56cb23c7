#pragma once

// The options that both training and scoring take.

#include "app/cli/options/command_line.h"

namespace attrition::cli {

void addAsOfOption(CommandLine& commandLine);
OptionalDate parseAsOfOption(const CommandLine& commandLine);
OptionalDate parseDateOption(const CommandLine& commandLine, const QString& option);

void addThreadsOption(CommandLine& commandLine);
int parseThreadsOption(const CommandLine& commandLine); // 0 means all cores

} // namespace attrition::cli
