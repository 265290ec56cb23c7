#include "ui/pages/columns/column_details.h"

#include "core/text/render.h"
#include "core/workforce/column_profiling/column_summary.h"
#include "core/workforce/schema/enum_names.h"
#include "core/workforce/schema_inference/question_outline.h"
#include "core/workforce/schema_inference/schema_edits.h"
#include "ui/charts/description/scale.h"
#include "ui/common/labels.h"
#include "ui/pages/columns/level_order_editor.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace attrition::ui::pages {
namespace {

QString getEncodingHelp(workforce::ColumnEncoding encoding) {
    switch (encoding) {
    case workforce::ColumnEncoding::Number:
        return ColumnDetails::tr("Number: an amount, where more and less have a meaning.");
    case workforce::ColumnEncoding::Label:
        return ColumnDetails::tr("Label: each value gets a number of its own. Best for two values.");
    case workforce::ColumnEncoding::Ordinal:
        return ColumnDetails::tr(
            "Ordinal: categories that run from low to high, in the order that you give.");
    case workforce::ColumnEncoding::OneHot:
        return ColumnDetails::tr("One-hot: categories with no order. Each becomes a yes-or-no question.");
    case workforce::ColumnEncoding::Date:
        return ColumnDetails::tr("Date: the models see the years since it.");
    case workforce::ColumnEncoding::Id:
        return ColumnDetails::tr("ID: it tells people apart, and the models do not see it.");
    case workforce::ColumnEncoding::Ignore:
        break;
    }
    return ColumnDetails::tr("Left out: the models do not see it.");
}

QString getTemporalKindHelp(workforce::TemporalKind kind) {
    switch (kind) {
    case workforce::TemporalKind::Static:
        return ColumnDetails::tr("It was the same at earlier dates, so the forecast uses it.");
    case workforce::TemporalKind::DerivedFromDate:
        return ColumnDetails::tr("The forecast works it out again for each earlier date.");
    case workforce::TemporalKind::TimeVarying:
        return ColumnDetails::tr("The forecast uses the value that was known at each earlier date.");
    case workforce::TemporalKind::LatestValueOnly:
        return ColumnDetails::tr(
            "It changes, and its earlier values are unknown, so the forecast leaves it out.");
    case workforce::TemporalKind::PostExit:
        break;
    }
    return ColumnDetails::tr("Leaving changes it, so the forecast leaves it out.");
}

QString formatColumnSummary(const workforce::ColumnSummary& summary, data::ColumnType type) {
    const auto formatValue = [type](double number) {
        return type == data::ColumnType::Date ? text::renderText(fromDayNumber(number))
                                              : text::renderText(Decimal{number});
    };
    if (summary.min) {
        return ColumnDetails::tr("From %1 to %2 · Blank: %3")
            .arg(formatValue(*summary.min), formatValue(*summary.max),
                 charts::formatCount(summary.missingCount));
    }
    return ColumnDetails::tr("Different values: %1 · Blank: %2")
        .arg(charts::formatCount(summary.distinctCount), charts::formatCount(summary.missingCount));
}

} // namespace

ColumnDetails::ColumnDetails(SchemaEditor& editor, QWidget* parent)
    : widgets::Card({}, parent), editor_(editor),
      summaryLabel_(
          common::nameWidget(common::makeWrappedLabel({}, common::TextStyle::Small), "columnSummary")),
      reasonLabel_(common::nameWidget(common::makeWrappedLabel(), "columnReason")),
      encodingComboBox_(common::nameWidget(new QComboBox, "columnRole", tr("Treatment"))),
      auditOnlyCheckBox_(common::nameWidget(new QCheckBox(tr("Audit only")), "columnAuditOnly")),
      kindComboBox_(common::nameWidget(new QComboBox, "columnKind", tr("Over time"))),
      kindReasonLabel_(common::nameWidget(common::makeWrappedLabel(), "columnKindReason")),
      optimismLabel_(common::nameWidget(
          common::makeWrappedLabel(tr("While this column is used, every score is optimistic."),
                                   common::TextStyle::Error),
          "columnOptimism")),
      levelOrderEditor_(new LevelOrderEditor),
      resetButton_(
          common::makePushButton(tr("Back to the proposal"), "columnReset", common::ButtonStyle::Link)) {
    setFixedWidth(290);
    common::setWidgetHelp(auditOnlyCheckBox_,
                          tr("Charted and used to check fairness, but hidden from the models."));
    auto* encodingLayout = new QHBoxLayout;
    encodingLayout->addWidget(encodingComboBox_, 1);
    encodingLayout->addWidget(auditOnlyCheckBox_);
    getBodyLayout()->addWidget(summaryLabel_);
    getBodyLayout()->addLayout(encodingLayout);
    getBodyLayout()->addWidget(kindComboBox_);
    getBodyLayout()->addWidget(optimismLabel_);
    getBodyLayout()->addWidget(reasonLabel_);
    getBodyLayout()->addWidget(kindReasonLabel_);
    getBodyLayout()->addWidget(levelOrderEditor_, 1);
    getBodyLayout()->addWidget(resetButton_, 0, Qt::AlignLeft);
    getBodyLayout()->addStretch();

    connect(encodingComboBox_, &QComboBox::activated, this, [this] {
        if (const auto encoding =
                static_cast<workforce::ColumnEncoding>(encodingComboBox_->currentData().toInt());
            encoding != editor_.getStudy().schema.columns[columnIndex_].encoding) {
            setColumnEncoding(encoding, {});
        }
    });
    connect(kindComboBox_, &QComboBox::activated, this, [this] {
        if (const auto kind = static_cast<workforce::TemporalKind>(kindComboBox_->currentData().toInt());
            kind != editor_.getStudy().schema.columns[columnIndex_].getTemporalKind()) {
            editor_.applyEdit(
                [kind, column = columnIndex_](const data::Table& table, workforce::DatasetSchema schema) {
                    return workforce::overrideTemporalKind(table, std::move(schema), column, kind);
                });
        }
    });
    connect(levelOrderEditor_, &LevelOrderEditor::reordered, this, [this](const QStringList& levelOrder) {
        setColumnEncoding(workforce::ColumnEncoding::Ordinal, levelOrder);
    });
    connect(auditOnlyCheckBox_, &QCheckBox::clicked, this, [this](bool isAuditOnly) {
        editor_.applyEdit(
            [isAuditOnly, column = columnIndex_](const data::Table& table, workforce::DatasetSchema schema) {
                return (isAuditOnly ? workforce::makeColumnAuditOnly
                                    : workforce::includeColumn)(table, std::move(schema), column);
            });
    });
    connect(resetButton_, &QPushButton::clicked, this, [this] {
        editor_.applyEditAsync([column = columnIndex_](const data::Table& table,
                                                       workforce::DatasetSchema schema,
                                                       const TaskContext& context) {
            return workforce::resetColumnOverride(table, std::move(schema), column, context);
        });
    });
}

void ColumnDetails::setColumnEncoding(workforce::ColumnEncoding encoding, const QStringList& levelOrder) {
    const auto edit = [column = columnIndex_, encoding, levelOrder](const data::Table& table,
                                                                    workforce::DatasetSchema schema,
                                                                    const TaskContext& context = {}) {
        return workforce::overrideEncoding(table, std::move(schema), column, encoding, levelOrder, context);
    };
    if (encoding == workforce::ColumnEncoding::Id) {
        editor_.applyEditAsync(edit);
    } else {
        editor_.applyEdit(edit);
    }
}

void ColumnDetails::showColumn(std::size_t column) {
    const study::Study& study = editor_.getStudy();
    if (std::exchange(columnIndex_, column) != column || summarizedTable_ != study.source.table) {
        showSummary();
    }
    const workforce::ColumnSchema& columnSchema = study.schema.columns[column];
    setTitle(study.getTable().columns[column].name);
    reasonLabel_->setText(text::renderText(columnSchema.reason));
    populateEncodings();
    showTemporalKind();
    auditOnlyCheckBox_->setChecked(columnSchema.exclusion == workforce::ExclusionReason::Sensitive);
    auditOnlyCheckBox_->setEnabled(columnSchema.encoding != workforce::ColumnEncoding::Id &&
                                   columnSchema.encoding != workforce::ColumnEncoding::Ignore);
    levelOrderEditor_->setVisible(columnSchema.encoding == workforce::ColumnEncoding::Ordinal);
    levelOrderEditor_->setOrder(columnSchema.levelOrder);
    resetButton_->setVisible(columnSchema.isUserDefined || columnSchema.userTemporalKind);
}

void ColumnDetails::showTemporalKind() {
    const workforce::DatasetSchema& schema = editor_.getStudy().schema;
    const workforce::ColumnSchema& column = schema.columns[columnIndex_];
    kindComboBox_->clear();
    for (const workforce::TemporalKind kind : workforce::getValidTemporalKinds(column)) {
        kindComboBox_->addItem(tr("Over time: %1").arg(text::renderText(workforce::getDisplayName(kind))),
                               static_cast<int>(kind));
        kindComboBox_->setItemData(kindComboBox_->count() - 1,
                                   common::formatToolTip(getTemporalKindHelp(kind)), Qt::ToolTipRole);
    }
    const bool hasKind = schema.task == workforce::Task::Forecast && kindComboBox_->count() > 0;
    kindComboBox_->setCurrentIndex(kindComboBox_->findData(static_cast<int>(column.getTemporalKind())));
    kindComboBox_->setVisible(hasKind);
    common::setWidgetHelp(kindComboBox_, getTemporalKindHelp(column.getTemporalKind()));
    const QString kindReason = text::renderText(column.temporalReason);
    kindReasonLabel_->setText(
        column.userTemporalKind
            ? tr("It was proposed as “%1”. %2")
                  .arg(text::renderText(workforce::getDisplayName(column.temporalKind)), kindReason)
            : kindReason);
    kindReasonLabel_->setVisible(hasKind && column.temporalReason != column.reason);
    optimismLabel_->setVisible(hasKind && column.isUsed() && column.isOptimistic());
}

void ColumnDetails::populateEncodings() {
    const study::Study& study = editor_.getStudy();
    encodingComboBox_->clear();
    for (const workforce::ColumnEncoding encoding :
         workforce::getValidEncodings(study.getTable(), study.schema, columnIndex_)) {
        encodingComboBox_->addItem(text::renderText(workforce::getDisplayName(encoding)),
                                   static_cast<int>(encoding));
        encodingComboBox_->setItemData(encodingComboBox_->count() - 1,
                                       common::formatToolTip(getEncodingHelp(encoding)), Qt::ToolTipRole);
    }
    const workforce::ColumnEncoding currentEncoding = study.schema.columns[columnIndex_].encoding;
    encodingComboBox_->setCurrentIndex(encodingComboBox_->findData(static_cast<int>(currentEncoding)));
    encodingComboBox_->setEnabled(encodingComboBox_->count() > 1);
    common::setWidgetHelp(encodingComboBox_, getEncodingHelp(currentEncoding));
}

void ColumnDetails::showSummary() {
    summarizedTable_ = editor_.getStudy().source.table;
    const data::ColumnType type = summarizedTable_->columns[columnIndex_].type;
    summaryLabel_->setText(text::renderText(workforce::getDisplayName(type)));
    summaryJob_.start(
        [table = summarizedTable_, column = columnIndex_](const TaskContext&) {
            return workforce::summarizeColumn(table->columns[column], 0);
        },
        [this, type](const workforce::ColumnSummary& summary) {
            summaryLabel_->setText(formatColumnSummary(summary, type));
        });
}

} // namespace attrition::ui::pages
