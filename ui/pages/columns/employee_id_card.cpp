#include "ui/pages/columns/employee_id_card.h"

#include "core/text/date_conversion.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QLabel>

#include <algorithm>

namespace attrition::ui::pages {

EmployeeIdCard::EmployeeIdCard(SchemaEditor& editor, QWidget* parent)
    : widgets::Card(tr("People and dates"), parent), editor_(editor),
      employeeIdComboBox_(common::nameWidget(new QComboBox, "personId", tr("Person’s ID"))),
      customDateCheckBox_(common::nameWidget(new QCheckBox(tr("Set the “as of” date myself")), "ownAsOf")),
      asOfDateEdit_(common::nameWidget(new QDateEdit, "asOf", tr("“As of” date"))),
      noticeList_(new widgets::NoticeList) {
    employeeIdComboBox_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    employeeIdComboBox_->setFixedWidth(280);
    common::setWidgetHelp(
        employeeIdComboBox_,
        tr("Rows that share it are one person, and stay together in training or in testing."));
    common::setWidgetHelp(
        customDateCheckBox_,
        tr("The day on which the file was made. Tenure and age are counted up to it for those who "
           "stayed, unless a row has a record date."));
    asOfDateEdit_->setCalendarPopup(true);
    asOfDateEdit_->setDisplayFormat(QStringLiteral("d MMM yyyy"));
    asOfDateEdit_->setKeyboardTracking(false);
    asOfDateEdit_->setMinimumWidth(140);

    auto* rowLayout = new QHBoxLayout;
    rowLayout->setSpacing(common::spacing::small);
    rowLayout->addWidget(common::makeLineLabel(tr("Person’s ID")));
    rowLayout->addWidget(employeeIdComboBox_);
    rowLayout->addSpacing(common::spacing::page);
    rowLayout->addWidget(customDateCheckBox_);
    rowLayout->addWidget(asOfDateEdit_);
    rowLayout->addStretch();
    getBodyLayout()->addLayout(rowLayout);
    getBodyLayout()->addWidget(noticeList_);

    connect(employeeIdComboBox_, &QComboBox::activated, this, [this](int itemIndex) {
        const auto column = itemIndex == 0 ? std::nullopt : std::optional<std::size_t>(itemIndex - 1);
        if (editor_.getStudy().getTable().getId(column) != editor_.getStudy().schema.employeeIdColumn) {
            editor_.applyEditAsync([column](const data::Table& table, workforce::DatasetSchema schema,
                                            const TaskContext& context) {
                return workforce::overrideEmployeeId(table, std::move(schema), column, context);
            });
        }
    });
    connect(customDateCheckBox_, &QCheckBox::clicked, this, &EmployeeIdCard::applyAsOfDate);
    connect(asOfDateEdit_, &QDateEdit::dateChanged, this, &EmployeeIdCard::applyAsOfDate);
}

void EmployeeIdCard::applyAsOfDate() {
    const auto asOfDate = customDateCheckBox_->isChecked()
                              ? std::optional(text::fromQDate(asOfDateEdit_->date()))
                              : std::nullopt;
    editor_.applyEditAsync(
        [asOfDate](const data::Table& table, workforce::DatasetSchema schema, const TaskContext& context) {
            return workforce::overrideAsOfDate(table, std::move(schema), asOfDate, context);
        },
        asOfDateEdit_->objectName());
}

void EmployeeIdCard::populateColumns() {
    const std::vector<data::Column>& columns = editor_.getStudy().getTable().columns;
    QStringList names{tr("None: each row is a person")};
    for (const data::Column& column : columns) {
        names.push_back(column.name);
    }
    employeeIdComboBox_->clear();
    employeeIdComboBox_->addItems(names);
    const bool hasDateColumn = std::ranges::contains(columns, data::ColumnType::Date, &data::Column::type);
    customDateCheckBox_->setVisible(hasDateColumn);
    asOfDateEdit_->setVisible(hasDateColumn);
}

void EmployeeIdCard::updateControls(const std::vector<Notice>& notices) {
    const study::Study& study = editor_.getStudy();
    noticeList_->setNotices(notices);
    if (editor_.isBusy()) {
        return; // the controls already show the pending edit
    }
    employeeIdComboBox_->setCurrentIndex(
        study.schema.employeeIdColumn
            ? static_cast<int>(study.getTable().getIndex(*study.schema.employeeIdColumn)) + 1
            : 0);
    customDateCheckBox_->setChecked(study.schema.asOfDate.has_value());
    asOfDateEdit_->setEnabled(study.schema.asOfDate.has_value());
    if (const auto asOfDate = study.workforce ? study.workforce->asOfDate : study.schema.asOfDate) {
        const QSignalBlocker blocker(asOfDateEdit_);
        asOfDateEdit_->setDate(text::toQDate(asOfDate));
    }
}

} // namespace attrition::ui::pages
