#include "app/cli/options/model_option.h"

namespace attrition::cli {

study::ModelPtr resolveModelOption(const study::Study& study, const CommandLine& commandLine) {
    if (!study.results || study.results->models.empty()) {
        throw UserError(
            Message("Command", "This study has no trained model. Train one, and save the study again."));
    }
    const study::TrainingResult& results = *study.results;
    if (!commandLine.hasOption("model")) {
        return study.getSelectedModel();
    }
    if (study::ModelPtr model = results.findModel(commandLine.getValue("model").toStdString())) {
        return model;
    }
    std::vector<Message> modelIds;
    modelIds.reserve(results.models.size() + 1);
    for (const study::ModelPtr& model : results.models) {
        modelIds.push_back(Message::fromVerbatim(model->id));
    }
    if (results.blend) {
        modelIds.push_back(Message::fromVerbatim(results.blend->id));
    }
    throw UserError(Message("Command", "This study has no model “%1”. It has: %2.")
                        .arg(commandLine.getValue("model"))
                        .arg(modelIds));
}

} // namespace attrition::cli
