#pragma once

#include "ui/pages/page.h"

#include <span>

namespace attrition::ui::shell {

enum class StepGroup : std::uint8_t {
    Start,
    Build,
    Use,
    Advanced, // not in the Back/Next sequence
};

struct Step {
    QString id; // also names its icon, and its section of the user guide
    const char* sourceText = "";
    StepGroup group = StepGroup::Start;
    session::Stage requiredStage = session::Stage::Empty;
    pages::Page* (*createPage)(session::Session&) = nullptr;

    [[nodiscard]] QString getName() const;
};

std::span<const Step> getSteps();
const Step* findStep(const QString& id);

// Neighbors in the Back/Next sequence; null at its ends.
const Step* getPreviousStep(const Step& step);
const Step* getNextStep(const Step& step);

} // namespace attrition::ui::shell
