#pragma once

#include "core/ml/model/learner.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace attrition::ml {

struct CatalogEntry {
    const Learner* learner = nullptr;
    bool isDefault = false; // trained unless the user chooses otherwise
};

// Every learner, in the order in which tables show them.
std::span<const CatalogEntry> getLearnerCatalog();

// Throws a UserError that lists the valid IDs.
const Learner& getLearner(std::string_view id);

std::vector<std::string> getDefaultLearnerIds();

} // namespace attrition::ml
