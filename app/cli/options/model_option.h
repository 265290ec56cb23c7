#pragma once

#include "app/cli/options/command_line.h"
#include "core/study/study.h"

namespace attrition::cli {

// The model that --model names, else the preferred one. Throws a UserError when the study has no such model.
study::ModelPtr resolveModelOption(const study::Study& study, const CommandLine& commandLine);

} // namespace attrition::cli
