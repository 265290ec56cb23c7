#include "ui/pages/model_picker.h"

#include "core/text/render.h"
#include "ui/common/labels.h"

namespace attrition::ui::pages {

ModelPicker::ModelPicker(session::Session& session) : session_(session) {
    common::nameWidget(this, "modelPicker", tr("Model shown"));
    setSizeAdjustPolicy(AdjustToContents);
    connect(this, &QComboBox::currentIndexChanged, this,
            [this] { session_.setSelectedModel(currentData().toString().toStdString()); });
}

void ModelPicker::refresh() {
    const study::TrainingResult& results = *session_.getStudy().results;
    const QSignalBlocker blocker(this);
    clear();
    std::vector<study::ModelPtr> models = results.models;
    if (results.blend) {
        models.push_back(results.blend);
    }
    for (const study::ModelPtr& model : models) {
        const QString name = text::renderText(model->name);
        addItem(model->id == results.recommendedId ? tr("%1 (recommended)").arg(name) : name,
                QString::fromStdString(model->id));
    }
    setCurrentIndex(findData(QString::fromStdString(session_.getSelectedModel()->id)));
}

} // namespace attrition::ui::pages
