#pragma once

#include "core/study/study.h"

namespace attrition::cli {

// Prints the question, the back-test and the expected count of `model`. Prints nothing for classification.
void printForecastSummary(const study::Study& study, const study::ModelPtr& model);

} // namespace attrition::cli
