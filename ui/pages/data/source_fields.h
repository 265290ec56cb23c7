#pragma once

#include "core/workforce/sources/source.h"

#include <QWidget>

class QComboBox;
class QGridLayout;

namespace attrition::ui::pages {

using SettingsUpdate = std::function<void(workforce::SourceSettings&)>;

// The controls for the role, key and dates of one source. Those that do not apply to its role are omitted.
class SourceFields : public QWidget {
    Q_OBJECT

public:
    // `needsDate` shows the date of a roster too, for tables that are snapshots once they have one.
    SourceFields(const workforce::Source& source, const data::Table& combinedTable, bool needsDate);

Q_SIGNALS:
    void roleChanged(const attrition::ui::pages::SettingsUpdate& update);
    void columnChanged(
        const attrition::ui::pages::SettingsUpdate& update); // the key, its target or the date column
    void dateChanged(const attrition::ui::pages::SettingsUpdate& update);

private:
    void addField(QWidget* field, const QString& help);
    void addRoleField(const workforce::Source& source);
    void addColumnField(QComboBox* comboBox, const QStringList& columnNames,
                        const std::optional<QString>& userColumn,
                        std::optional<QString> workforce::SourceSettings::* setting, const QString& help);
    void addDateField(const workforce::Source& source);

    QGridLayout* grid_;
    int fieldCount_ = 0;
};

} // namespace attrition::ui::pages
