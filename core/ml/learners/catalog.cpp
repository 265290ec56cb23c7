#include "core/ml/learners/catalog.h"

namespace attrition::ml {

// Each is defined in the learner's own file.
const Learner& getLogisticRegressionLearner();

const Learner& getKnnLearner();
const Learner& getSvmLearner();

const Learner& getDecisionTreeLearner();
const Learner& getRandomForestLearner();
const Learner& getGradientBoostingLearner();

const Learner& getMlpLearner();

const Learner& getXgboostLearner();

const Learner& getGamLearner();
const Learner& getNaiveBayesLearner();
const Learner& getLdaLearner();

const Learner& getAdaBoostLearner();

std::span<const CatalogEntry> getLearnerCatalog() {
    static const std::vector<CatalogEntry> entries{
        {&getLogisticRegressionLearner(), true},

        {&getKnnLearner(), true},
        {&getSvmLearner(), true},

        {&getDecisionTreeLearner(), true},
        {&getRandomForestLearner(), true},
        {&getGradientBoostingLearner(), true},

        {&getMlpLearner(), true},

        {&getXgboostLearner(), true},

        {&getGamLearner(), true},
        {&getNaiveBayesLearner(), false},
        {&getLdaLearner(), false},

        {&getAdaBoostLearner(), false},
    };
    return entries;
}

const Learner& getLearner(std::string_view id) {
    std::vector<Message> knownIds;
    for (const CatalogEntry& entry : getLearnerCatalog()) {
        if (entry.learner->getInfo().id == id) {
            return *entry.learner;
        }
        knownIds.push_back(Message::fromVerbatim(entry.learner->getInfo().id));
    }
    throw UserError(
        Message("Params", "There is no model “%1”. The models are: %2.").arg(std::string(id)).arg(knownIds));
}

std::vector<std::string> getDefaultLearnerIds() {
    std::vector<std::string> ids;
    for (const CatalogEntry& entry : getLearnerCatalog()) {
        if (entry.isDefault) {
            ids.push_back(entry.learner->getInfo().id);
        }
    }
    return ids;
}

} // namespace attrition::ml
