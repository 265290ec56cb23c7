#pragma once

#include "ui/session/session.h"
#include "ui/widgets/card.h"

#include <string>
#include <vector>

class QCheckBox;
class QLabel;
class QProgressBar;

namespace attrition::ui::pages {

// A check box per learner. Beside it is the summary, then the progress, then the result or error.
class ModelList : public widgets::Card {
    Q_OBJECT

public:
    explicit ModelList(QWidget* parent = nullptr);

    [[nodiscard]] std::vector<std::string> getCheckedIds() const;
    void setCheckedIds(const std::vector<std::string>& ids);
    void updateRows(const session::Session& session);

Q_SIGNALS:
    void edited();

private:
    struct Row {
        const ml::LearnerInfo* info;
        QCheckBox* checkBox;
        QProgressBar* progressBar;
        QLabel* statusLabel;
    };
    static Row makeRow(const ml::LearnerInfo& info);
    static void updateRow(const Row& row, const session::Session& session);
    static QString formatModelResult(const ml::TrainedModel& model, ml::TuningMetric metric);

    std::vector<Row> rows_;
};

} // namespace attrition::ui::pages
