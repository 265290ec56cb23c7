#pragma once

// Numbers from scikit-learn and XGBoost, stored by the scripts in tests/reference.

#include "core/ml/model/learner.h"

#include <map>
#include <string>
#include <vector>

namespace attrition::test {

using ReferenceValues = std::map<std::string, std::vector<double>>;

// Reads tests/reference/data/<name>.txt.
ReferenceValues loadReference(const std::string& name);

struct ReferenceTable {
    ml::TrainingSet train;
    ml::TrainingSet test;
};
// The table of tests/reference/common.py.
const ReferenceTable& getReferenceTable();

// A learner's default parameters, overridden by `settings` such as "C=8 kernel=rbf".
ml::Params parseParams(const ml::Learner& learner, const std::string& settings);

} // namespace attrition::test
