#pragma once

// Reads and writes studies with the password of --password-file.

#include "app/cli/options/command_line.h"
#include "core/study/study.h"

namespace attrition::cli {

void addPasswordOption(CommandLine& commandLine);

// The first line of the file, or empty without the option. The file may be a pipe, so read it only once.
QString readPasswordOption(const CommandLine& commandLine);

// Opens the study that the first argument names.
study::Study openStudyArgument(const CommandLine& commandLine, const QString& password);

} // namespace attrition::cli
