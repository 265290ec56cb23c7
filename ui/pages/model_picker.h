#pragma once

#include "ui/session/session.h"

#include <QComboBox>

namespace attrition::ui::pages {

// Chooses the model that every page shows.
class ModelPicker : public QComboBox {
    Q_OBJECT

public:
    explicit ModelPicker(session::Session& session);

    // Lists the trained models and selects the viewed one. Requires a study with training results.
    void refresh();

private:
    session::Session& session_;
};

} // namespace attrition::ui::pages
