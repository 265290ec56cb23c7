#pragma once

#include "core/risk/counterfactual/employee_details.h"
#include "ui/widgets/text_table.h"

namespace attrition::ui::pages {

// An employee's time-varying columns, with a row for each date on which one changed, newest first.
class HistoryTable : public widgets::TextTable {
    Q_OBJECT
public:
    HistoryTable();

    void showChanges(std::span<const risk::ColumnChanges> columns);
};

} // namespace attrition::ui::pages
