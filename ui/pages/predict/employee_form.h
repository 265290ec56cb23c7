#pragma once

#include "core/risk/counterfactual/employee_details.h"

#include <QWidget>

#include <functional>

class QGridLayout;
class QLabel;
class QVBoxLayout;

namespace attrition::ui::pages {

// A field for each input of an EmployeeProfile, with NaN for a missing value. Derived features are shown
// below their input.
class EmployeeForm : public QWidget {
    Q_OBJECT
public:
    explicit EmployeeForm(std::shared_ptr<const workforce::Workforce> workforce, QWidget* parent = nullptr);

    // Does not emit `edited`. Fields that differ from `baseline` are highlighted.
    void setProfiles(const risk::EmployeeProfile& baseline, const risk::EmployeeProfile& current);
    // `features` and `texts` are derived from the current inputs, and have one entry per feature.
    void showDerivedFeatures(std::vector<double> features, std::vector<Message> texts);
    void showUnusedColumns(std::span<const risk::UnusedColumnGroup> groups);

Q_SIGNALS:
    void edited(std::size_t featureIndex, double value);

private:
    struct Field {
        QLabel* nameLabel = nullptr;    // null for a derived feature, like setValue
        QLabel* derivedLabel = nullptr; // null if the feature is its input
        QLabel* noteLabel = nullptr;
        QWidget* unknownCheckBox = nullptr; // numbers and dates only
        std::function<void(double)> setValue;
    };

    void addFieldBatch();
    void addField();
    QWidget* makeCategoryEditor(std::size_t index, int row);
    QWidget* makeNumberEditor(std::size_t index, int row);
    QWidget* makeDateEditor(std::size_t index, int row);
    void addUnknownCheckBox(std::size_t index, int row, QWidget* editor, std::function<double()> readValue,
                            std::function<void(double)> writeValue);
    void addEditor(std::size_t index, int row);
    void showValue(std::size_t index);
    void handleEdit(std::size_t index, double value);
    void updateFieldStatus(std::size_t index);

    std::shared_ptr<const workforce::Workforce> workforce_;
    QVBoxLayout* batchLayout_;
    QVBoxLayout* unusedColumnLayout_;
    QGridLayout* grid_ = nullptr; // of the last batch
    std::vector<Field> fields_;   // one per feature once all batches are added
    QWidget* lastTabStop_ = nullptr;
    risk::EmployeeProfile baseline_;
    risk::EmployeeProfile current_;
    std::vector<double> derivedFeatures_; // this and derivedTexts_ are empty until showDerivedFeatures()
    std::vector<Message> derivedTexts_;
};

} // namespace attrition::ui::pages
