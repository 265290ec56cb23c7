#include "core/ml/model/learner.h"

#include <algorithm>

namespace attrition::ml {

std::vector<Scores> Learner::scoreFamily(const TrainingSet& train, const FeatureMatrix& validation,
                                         std::span<const Params> family, const FitContext& context) const {
    std::vector<Scores> scores;
    for (const Params& params : family) {
        scores.push_back(fit(train, params, context).model->predictScores(validation, context.taskContext));
    }
    return scores;
}

std::vector<std::vector<std::size_t>> Learner::groupIntoFamilies(std::span<const Params> candidates) const {
    std::vector<Params> keys;
    std::vector<std::vector<std::size_t>> members;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        Params key = candidates[index].withoutParams(info_.familyParamNames);
        const auto familyIndex = static_cast<std::size_t>(std::ranges::find(keys, key) - keys.begin());
        if (familyIndex == keys.size()) {
            keys.push_back(std::move(key));
            members.emplace_back();
        }
        members[familyIndex].push_back(index);
    }
    return members;
}

const ParamSpec& Learner::getParamSpec(std::string_view name) const {
    const auto found = std::ranges::find(info_.params, name, &ParamSpec::name);
    if (found != info_.params.end()) {
        return *found;
    }
    std::vector<Message> names;
    names.reserve(info_.params.size());
    for (const ParamSpec& paramSpec : info_.params) {
        names.push_back(Message::fromVerbatim(paramSpec.name));
    }
    throw UserError(Message("Params", "%1 has no setting “%2”. Its settings are: %3.")
                        .arg(info_.id)
                        .arg(std::string(name))
                        .arg(names));
}

} // namespace attrition::ml
