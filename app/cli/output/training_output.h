#pragma once

#include "core/study/study.h"

#include <QJsonObject>

namespace attrition::cli {

// Prints the verdict and the model comparison of a trained study, as JSON or as text.
void printTrainingResult(const study::Study& study, bool asJson);
QJsonObject trainingResultToJson(const study::Study& study);

} // namespace attrition::cli
