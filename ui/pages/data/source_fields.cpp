#include "ui/pages/data/source_fields.h"

#include "core/text/render.h"
#include "core/workforce/sources/source_dates.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace attrition::ui::pages {
namespace {

using workforce::SourceRole;
using workforce::SourceSettings;

constexpr int sourceFieldColumnCount = 5;

// Item 0 selects inference. It shows the inferred value, unless the user has overridden it.
QComboBox* makeSourceComboBox(const QString& objectName, const QString& name, const QString& value,
                              bool isOverridden) {
    auto* comboBox = common::nameWidget(new QComboBox, objectName, name);
    comboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    comboBox->setMinimumContentsLength(8);
    comboBox->addItem(isOverridden      ? SourceFields::tr("Automatic")
                      : value.isEmpty() ? SourceFields::tr("None found")
                                        : value);
    comboBox->insertSeparator(1);
    return comboBox;
}

// Omits the columns that were joined from the table `excludedJoinName`.
QStringList listKeyCandidates(const data::Table& table, const QString& excludedJoinName = {}) {
    QStringList names;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        if (const data::JoinedTable* join = table.findJoin(index);
            join == nullptr || join->name != excludedJoinName) {
            names << table.columns[index].name;
        }
    }
    return names;
}

} // namespace

SourceFields::SourceFields(const workforce::Source& source, const data::Table& combinedTable, bool needsDate)
    : grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(2);
    for (int column = 0; column < sourceFieldColumnCount; ++column) {
        grid_->setColumnStretch(column, column == 0 ? 5 : 4);
    }
    const auto& [file, settings, report] = source;
    const QString suffix = u'-' + source.getName();
    addRoleField(source);
    if (settings.role == SourceRole::Unused) {
        return;
    }
    const QStringList columnNames = listKeyCandidates(*file.table);
    addColumnField(
        makeSourceComboBox("sourceKey" + suffix, tr("Key"), report.keyColumn, settings.keyColumn.has_value()),
        columnNames, settings.keyColumn, &SourceSettings::keyColumn,
        tr("The column of this table that says which employee, manager or unit a row is about."));
    const bool isJoined = !report.targetColumn.isEmpty() || report.role == SourceRole::Unused;
    if (isJoined) {
        addColumnField(makeSourceComboBox("sourceTarget" + suffix, tr("Matched with"), report.targetColumn,
                                          settings.targetColumn.has_value()),
                       listKeyCandidates(combinedTable, source.getName()), settings.targetColumn,
                       &SourceSettings::targetColumn,
                       tr("The column of the staff list that holds the same values as the key."));
    }
    const bool canBeHistory =
        isJoined && report.role != SourceRole::Exits && settings.role != SourceRole::Attributes;
    if (canBeHistory) {
        addColumnField(
            makeSourceComboBox("sourceDateColumn" + suffix, tr("Date column"), report.dateColumn,
                               settings.dateColumn.has_value()),
            columnNames, settings.dateColumn, &SourceSettings::dateColumn,
            tr("The date from which each row was known. A forecast never uses a row before that date."));
    }
    if (report.date || settings.date ||
        (canBeHistory ? report.dateColumn.isEmpty() : needsDate && report.role == SourceRole::Roster)) {
        addDateField(source);
    }
}

void SourceFields::addField(QWidget* field, const QString& help) {
    common::setWidgetHelp(field, help);
    grid_->addWidget(common::makeLineLabel(field->accessibleName(), common::TextStyle::Small), 0,
                     fieldCount_);
    grid_->addWidget(field, 1, fieldCount_++);
}

void SourceFields::addRoleField(const workforce::Source& source) {
    const std::optional<SourceRole> userRole = source.settings.role;
    QComboBox* comboBox =
        makeSourceComboBox("sourceRole-" + source.getName(), tr("What it holds"),
                           text::renderText(getDisplayName(source.report.role)), userRole.has_value());
    for (const SourceRole role : workforce::allSourceRoles) {
        comboBox->addItem(text::renderText(getDisplayName(role)), static_cast<int>(role));
    }
    comboBox->setCurrentIndex(userRole ? comboBox->findData(static_cast<int>(*userRole)) : 0);
    connect(comboBox, &QComboBox::activated, this, [this, comboBox](int index) {
        const auto role = index > 0
                              ? std::optional(static_cast<SourceRole>(comboBox->itemData(index).toInt()))
                              : std::nullopt;
        Q_EMIT roleChanged([role](SourceSettings& settings) { settings.role = role; });
    });
    addField(
        comboBox,
        tr("Staff lists and leavers are put one below the other. The other tables add columns to them."));
    if (userRole && userRole != source.report.role) {
        grid_->addWidget(common::makeWrappedLabel(tr("With its present key and date, it counts as: %1.")
                                                      .arg(comboBox->itemText(comboBox->findData(
                                                          static_cast<int>(source.report.role)))),
                                                  common::TextStyle::Error),
                         2, 0, 1, sourceFieldColumnCount);
    }
}

void SourceFields::addColumnField(QComboBox* comboBox, const QStringList& columnNames,
                                  const std::optional<QString>& userColumn,
                                  std::optional<QString> SourceSettings::* setting, const QString& help) {
    const int firstColumnItem = comboBox->count();
    comboBox->addItems(columnNames);
    const qsizetype userIndex = userColumn ? columnNames.indexOf(*userColumn) : -1;
    comboBox->setCurrentIndex(userIndex < 0 ? 0 : firstColumnItem + static_cast<int>(userIndex));
    connect(comboBox, &QComboBox::activated, this, [this, comboBox, setting](int index) {
        const auto columnName = index > 0 ? std::optional(comboBox->itemText(index)) : std::nullopt;
        Q_EMIT columnChanged(
            [setting, columnName](SourceSettings& settings) { settings.*setting = columnName; });
    });
    addField(comboBox, help);
}

// A line edit, because the date may be absent, and a month or a quarter is valid input.
void SourceFields::addDateField(const workforce::Source& source) {
    const OptionalDate currentDate = source.settings.date ? source.settings.date : source.report.date;
    auto* lineEdit =
        common::nameWidget(new QLineEdit(currentDate ? text::renderText(currentDate) : QString()),
                           "sourceDate-" + source.getName(), tr("Date of the table"));
    lineEdit->setPlaceholderText(tr("Such as 2025-09-30"));
    lineEdit->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addField(lineEdit, tr("The day on which the whole table was true. A month stands for its last day. Clear "
                          "it to use the date found in the file."));
    connect(lineEdit, &QLineEdit::editingFinished, this,
            [this, lineEdit, errorLabel = static_cast<QLabel*>(nullptr)]() mutable {
                if (!lineEdit->isModified()) {
                    return;
                }
                lineEdit->setModified(false);
                const OptionalDate date = workforce::findDateInName(lineEdit->text());
                delete std::exchange(errorLabel, nullptr);
                if (date || lineEdit->text().trimmed().isEmpty()) {
                    Q_EMIT dateChanged([date](SourceSettings& settings) { settings.date = date; });
                } else {
                    errorLabel = common::makeWrappedLabel(
                        tr("“%1” is not a date. Type one such as 2025-09-30.").arg(lineEdit->text()),
                        common::TextStyle::Error);
                    grid_->addWidget(errorLabel, 3, 0, 1, sourceFieldColumnCount);
                }
            });
}

} // namespace attrition::ui::pages
