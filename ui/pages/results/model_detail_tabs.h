#pragma once

// The tabs for one model's selected hyperparameters and search candidates.

#include "core/study/study.h"

#include <QWidget>

class QLabel;

namespace attrition::ui::widgets {
class TableView;
} // namespace attrition::ui::widgets

namespace attrition::ui::pages {

class SettingsTab : public QWidget {
    Q_OBJECT
public:
    explicit SettingsTab(QWidget* parent = nullptr);
    void showModel(const ml::TrainedModel& model);

private:
    QLabel* notesLabel_;
    widgets::TableView* table_;
};

class CandidatesTab : public QWidget {
    Q_OBJECT
public:
    explicit CandidatesTab(QWidget* parent = nullptr);
    void showModel(const ml::TrainedModel& model, ml::TuningMetric metric);

private:
    QLabel* notesLabel_;
    widgets::TableView* table_;
};

} // namespace attrition::ui::pages
