#include "ui/pages/predict/history_table.h"

#include "core/text/render.h"

#include <map>

namespace attrition::ui::pages {

HistoryTable::HistoryTable() : widgets::TextTable("employeeHistory", tr("This person's history")) {}

void HistoryTable::showChanges(std::span<const risk::ColumnChanges> columns) {
    QStringList header{tr("Valid from")};
    std::map<Date, QStringList, std::greater<>> rowsByDate;
    for (const risk::ColumnChanges& column : columns) {
        for (const risk::DatedValue& value : column.values) {
            QStringList& row = rowsByDate[value.date];
            row.resize(std::ssize(columns) + 1);
            row.front() = text::renderText(value.date);
            row[header.size()] = text::renderText(risk::describeDatedValue(value));
        }
        header << column.columnName;
    }
    setContents(header, {std::from_range, rowsByDate | std::views::values}, header);
}

} // namespace attrition::ui::pages
