#pragma once

#include "core/study/study.h"
#include "ui/widgets/card.h"

#include <map>

class QComboBox;
class QGridLayout;

namespace attrition::ui::pages {

// A text field per hyperparameter: one value fixes it, several are searched, none uses the default grid.
class ParamEditor : public widgets::Card {
    Q_OBJECT

public:
    explicit ParamEditor(QWidget* parent = nullptr);

    void loadOptions(const study::TrainingOptions& options);
    void setSearchDepth(ml::SearchDepth depth);                         // determines the placeholder text
    [[nodiscard]] std::map<std::string, ml::Grid> getOverrides() const; // omits invalid fields
    // Returns the first learner in `ids` that has an invalid field, or null.
    [[nodiscard]] const ml::Learner* findInvalidLearner(const std::vector<std::string>& ids) const;

Q_SIGNALS:
    void edited();

private:
    void rebuildFields();
    void addField(const ml::LearnerInfo& info, const ml::ParamSpec& spec, int gridRow);
    [[nodiscard]] QString getPlaceholderText(const ml::LearnerInfo& info, const ml::ParamSpec& spec) const;

    std::map<std::string, std::map<std::string, QString>> fieldTexts_; // by model and parameter
    ml::SearchDepth searchDepth_ = ml::SearchDepth::Standard;
    QComboBox* modelComboBox_;
    QGridLayout* fieldLayout_;
};

} // namespace attrition::ui::pages
