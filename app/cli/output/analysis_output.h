#pragma once

#include "ui/presentation/findings.h"

#include <QJsonObject>

namespace attrition::cli {

QJsonObject toJson(const evaluation::ValidationResult& validation);
QJsonObject toJson(const analysis::FeatureSelectionResult& analysis);
QJsonObject toJson(const analysis::LearningCurveResult& analysis);
QJsonObject toJson(const analysis::Segmentation& analysis);

// Prints the summary and the table.
void printFinding(const ui::presentation::Finding& finding);

} // namespace attrition::cli
