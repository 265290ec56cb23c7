#include "core/study/study.h"

#include <algorithm>

namespace attrition::study {

ModelPtr TrainingResult::findModel(std::string_view id) const {
    if (blend && blend->id == id) {
        return blend;
    }
    const auto found = std::ranges::find(models, id, &ml::TrainedModel::id);
    return found == models.end() ? nullptr : *found;
}

ModelPtr TrainingResult::getPreferredModel() const {
    if (recommendedId) {
        return findModel(*recommendedId);
    }
    const auto best = std::ranges::max_element(
        models, {}, [](const ModelPtr& model) { return model->candidates.front().score; });
    return best == models.end() ? nullptr : *best;
}

std::vector<std::size_t> ViewSettings::findListColumns(const data::Table& table) const {
    std::vector<std::size_t> columns;
    for (const QString& name : listColumnNames) {
        if (const auto column = table.findColumn(name)) {
            columns.push_back(*column);
        }
    }
    return columns;
}

ModelPtr Study::getSelectedModel() const {
    if (!results) {
        return nullptr;
    }
    const ModelPtr selected = selectedModelId ? results->findModel(*selectedModelId) : nullptr;
    return selected ? selected : results->getPreferredModel();
}

} // namespace attrition::study
