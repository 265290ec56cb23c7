#include "ui/pages/predict/employee_form.h"

#include "core/risk/attribution/reasons.h"
#include "core/risk/cell_equality.h"
#include "core/text/date_conversion.h"
#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/widgets/card.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QTimer>

#include <cmath>

namespace attrition::ui::pages {
namespace {

constexpr int fieldSpacing = common::spacing::tight + 2;

// The range extends beyond the training range by twice its width, to allow limited extrapolation.
void configureSpinBox(QDoubleSpinBox& spinBox, const workforce::FeatureSpec& feature) {
    const double range = feature.max > feature.min ? feature.max - feature.min : 1;
    const double magnitude = std::floor(std::log10(range));
    spinBox.setDecimals(feature.isInteger ? 0 : static_cast<int>(std::clamp(2 - magnitude, 1.0, 8.0)));
    spinBox.setSingleStep(std::max(std::pow(10, magnitude - 1), feature.isInteger ? 1.0 : 0.0));
    const double lowerBound = feature.min - 2 * range;
    spinBox.setRange(feature.min >= 0 ? std::max(lowerBound, 0.0) : lowerBound, feature.max + 2 * range);
}

// The range is wide, because the peers and the file can change.
void configurePaySpinBox(QDoubleSpinBox& spinBox, double peerPay) {
    const double magnitude = peerPay > 0 ? std::floor(std::log10(peerPay)) : 3;
    spinBox.setDecimals(magnitude < 3 ? 2 : 0);
    spinBox.setSingleStep(std::pow(10, magnitude - 1));
    spinBox.setRange(0, std::pow(10, magnitude + 3));
}

} // namespace

EmployeeForm::EmployeeForm(std::shared_ptr<const workforce::Workforce> workforce, QWidget* parent)
    : QWidget(parent), workforce_(std::move(workforce)), batchLayout_(new QVBoxLayout),
      unusedColumnLayout_(new QVBoxLayout) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, common::spacing::tight, 0);
    layout->setSpacing(fieldSpacing);
    layout->addLayout(batchLayout_);
    if (const Message rule = risk::describeEditRule(*workforce_); !rule.empty()) {
        layout->addWidget(common::makeWrappedLabel(text::renderText(rule), common::TextStyle::Small));
    }
    layout->addLayout(unusedColumnLayout_);
    layout->addStretch();
    addFieldBatch();
}

// Adds fields in batches, so that a table with hundreds of columns does not block the event loop.
void EmployeeForm::addFieldBatch() {
    constexpr std::size_t batchSize = 20;
    const std::size_t end = std::min(fields_.size() + batchSize, workforce_->features.size());
    auto* batch = new QWidget(this);
    grid_ = new QGridLayout(batch);
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(fieldSpacing);
    grid_->setColumnStretch(1, 1);
    while (fields_.size() < end) {
        addField();
    }
    batchLayout_->addWidget(batch);
    if (end < workforce_->features.size()) {
        QTimer::singleShot(10, this, &EmployeeForm::addFieldBatch);
    }
}

void EmployeeForm::addField() {
    const std::size_t index = fields_.size();
    const workforce::FeatureSpec& feature = workforce_->features[index];
    const risk::InputKind kind = risk::getInputKind(*workforce_, index);
    const QString key =
        kind == risk::InputKind::Derived ? text::renderText(feature.displayName) : feature.columnName;
    Field& field = fields_.emplace_back();
    if (kind != risk::InputKind::Derived) {
        addEditor(index, grid_->rowCount());
    }
    if (kind != risk::InputKind::Feature) {
        field.derivedLabel = common::nameWidget(
            common::makeWrappedLabel(text::renderText(feature.displayName), common::TextStyle::Small),
            "derived:" + key);
        field.derivedLabel->setIndent(common::spacing::medium);
        grid_->addWidget(field.derivedLabel, grid_->rowCount(), 0, 1, 3);
    }
    field.noteLabel =
        common::nameWidget(common::makeWrappedLabel({}, common::TextStyle::Error), "note:" + key);
    grid_->addWidget(field.noteLabel, grid_->rowCount(), 0, 1, 3);
    field.noteLabel->hide();
    if (!current_.inputs.empty()) {
        showValue(index);
    }
}

void EmployeeForm::addEditor(std::size_t index, int row) {
    constexpr int nameWidth = 160;
    const workforce::FeatureSpec& feature = workforce_->features[index];
    const QString name = text::renderText(risk::getInputName(*workforce_, index));
    Field& field = fields_[index];
    field.nameLabel = common::makeWrappedLabel(name);
    field.nameLabel->setFixedWidth(nameWidth);
    field.nameLabel->setToolTip(common::formatToolTip(name));
    grid_->addWidget(field.nameLabel, row, 0);

    QWidget* editor = risk::getInputKind(*workforce_, index) == risk::InputKind::Date
                          ? makeDateEditor(index, row)
                      : feature.levels.isEmpty() ? makeNumberEditor(index, row)
                                                 : makeCategoryEditor(index, row);
    common::nameWidget(editor, "field:" + feature.columnName, name);
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editor->setFocusPolicy(Qt::StrongFocus);
    // Qt appends a widget that is created later to the end of the window's tab order.
    for (QWidget* tabStop : {editor, field.unknownCheckBox}) {
        if (tabStop != nullptr) {
            if (lastTabStop_ != nullptr) {
                setTabOrder(lastTabStop_, tabStop);
            }
            lastTabStop_ = tabStop;
        }
    }
}

QWidget* EmployeeForm::makeCategoryEditor(std::size_t index, int row) {
    auto* comboBox = new QComboBox;
    const int levelCount = static_cast<int>(workforce_->features[index].levels.size());
    comboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    comboBox->addItems(workforce_->features[index].levels);
    comboBox->addItem(tr("Something else")); // encodes a level that is absent from the training data
    comboBox->addItem(tr("Unknown"));
    grid_->addWidget(comboBox, row, 1, 1, 2);
    connect(comboBox, &QComboBox::currentIndexChanged, this, [this, index, levelCount](int selectedIndex) {
        handleEdit(index, selectedIndex > levelCount ? std::nan("") : selectedIndex);
    });
    fields_[index].setValue = [comboBox, levelCount](double value) {
        const QSignalBlocker blocker(comboBox);
        comboBox->setCurrentIndex(std::isnan(value) ? levelCount + 1 : static_cast<int>(value));
    };
    return comboBox;
}

QWidget* EmployeeForm::makeNumberEditor(std::size_t index, int row) {
    const workforce::FeatureSpec& feature = workforce_->features[index];
    const bool isPay = risk::getInputKind(*workforce_, index) == risk::InputKind::Pay;
    auto* spinBox = new QDoubleSpinBox;
    spinBox->setGroupSeparatorShown(isPay);
    if (!isPay) {
        configureSpinBox(*spinBox, feature);
        common::setWidgetHelp(spinBox, tr("The model has seen %1 to %2.")
                                           .arg(text::renderText(risk::describeValue(feature, feature.min)),
                                                text::renderText(risk::describeValue(feature, feature.max))));
    }
    connect(spinBox, &QDoubleSpinBox::valueChanged, this,
            [this, index](double value) { handleEdit(index, value); });
    addUnknownCheckBox(
        index, row, spinBox, [spinBox] { return spinBox->value(); },
        [this, index, spinBox, isPay](double value) {
            const double defaultValue =
                isPay ? current_.findPeerPay(index) : workforce_->features[index].typicalValue;
            if (isPay) {
                configurePaySpinBox(*spinBox, defaultValue);
            }
            const double displayValue = !std::isnan(value)         ? value
                                        : std::isnan(defaultValue) ? 0
                                                                   : defaultValue;
            spinBox->setRange(std::min(spinBox->minimum(), displayValue),
                              std::max(spinBox->maximum(), displayValue));
            spinBox->setValue(displayValue);
        });
    return spinBox;
}

QWidget* EmployeeForm::makeDateEditor(std::size_t index, int row) {
    auto* dateEdit = new QDateEdit;
    dateEdit->setCalendarPopup(true);
    dateEdit->setKeyboardTracking(false);
    dateEdit->setDisplayFormat(QStringLiteral("d MMM yyyy"));
    const auto readValue = [dateEdit] { return toDayNumber(text::fromQDate(dateEdit->date())); };
    connect(dateEdit, &QDateEdit::dateChanged, this,
            [this, index, readValue] { handleEdit(index, readValue()); });
    addUnknownCheckBox(index, row, dateEdit, readValue, [this, index, dateEdit](double value) {
        const Date asOfDate = current_.origin->source->asOfDate;
        const Date date = fromDayNumber(value).value_or(
            asOfDate -
            std::chrono::days(std::lround(daysPerYear * workforce_->features[index].typicalValue)));
        dateEdit->setMaximumDate(text::toQDate(std::max(asOfDate, date)));
        dateEdit->setDate(text::toQDate(date));
    });
    return dateEdit;
}

// `writeValue` shows a default in `editor` if it is given NaN.
void EmployeeForm::addUnknownCheckBox(std::size_t index, int row, QWidget* editor,
                                      std::function<double()> readValue,
                                      std::function<void(double)> writeValue) {
    auto* checkBox =
        common::nameWidget(new QCheckBox(tr("Unknown")), "unknown:" + workforce_->features[index].columnName,
                           tr("%1 is unknown").arg(text::renderText(risk::getInputName(*workforce_, index))));
    grid_->addWidget(editor, row, 1);
    grid_->addWidget(checkBox, row, 2);
    connect(checkBox, &QCheckBox::toggled, this,
            [this, index, editor, readValue = std::move(readValue)](bool isChecked) {
                editor->setEnabled(!isChecked);
                handleEdit(index, isChecked ? std::nan("") : readValue());
            });
    fields_[index].unknownCheckBox = checkBox;
    fields_[index].setValue = [editor, checkBox, writeValue = std::move(writeValue)](double value) {
        const QSignalBlocker editorBlocker(editor);
        const QSignalBlocker checkBoxBlocker(checkBox);
        writeValue(value);
        editor->setEnabled(!std::isnan(value));
        checkBox->setChecked(std::isnan(value));
    };
}

void EmployeeForm::setProfiles(const risk::EmployeeProfile& baseline, const risk::EmployeeProfile& current) {
    baseline_ = baseline;
    current_ = current;
    derivedFeatures_.clear();
    for (std::size_t index = 0; index < fields_.size(); ++index) {
        showValue(index);
    }
}

void EmployeeForm::showDerivedFeatures(std::vector<double> features, std::vector<Message> texts) {
    derivedFeatures_ = std::move(features);
    derivedTexts_ = std::move(texts);
    for (std::size_t index = 0; index < fields_.size(); ++index) {
        if (fields_[index].derivedLabel != nullptr) {
            updateFieldStatus(index);
        }
    }
}

void EmployeeForm::showUnusedColumns(std::span<const risk::UnusedColumnGroup> groups) {
    widgets::clearLayout(unusedColumnLayout_);
    for (const risk::UnusedColumnGroup& group : groups) {
        QStringList lines;
        for (const Message& column : group.columns) {
            lines << text::renderText(column);
        }
        unusedColumnLayout_->addSpacing(fieldSpacing);
        unusedColumnLayout_->addWidget(common::makeWrappedLabel(lines.join(u'\n')));
        QLabel* explanation =
            common::makeWrappedLabel(text::renderText(group.explanation), common::TextStyle::Small);
        explanation->setIndent(common::spacing::medium);
        unusedColumnLayout_->addWidget(explanation);
    }
}

void EmployeeForm::showValue(std::size_t index) {
    if (fields_[index].setValue) {
        fields_[index].setValue(current_.inputs[index]);
    }
    updateFieldStatus(index);
}

void EmployeeForm::handleEdit(std::size_t index, double value) {
    current_.inputs[index] = value;
    updateFieldStatus(index);
    Q_EMIT edited(index, value);
}

void EmployeeForm::updateFieldStatus(std::size_t index) {
    const Field& field = fields_[index];
    const workforce::FeatureSpec& feature = workforce_->features[index];
    double value = current_.inputs[index];
    if (field.nameLabel != nullptr) {
        common::setTextStyle(field.nameLabel, risk::areCellsEqual(value, baseline_.inputs[index])
                                                  ? common::TextStyle::Body
                                                  : common::TextStyle::Strong);
    }
    if (field.derivedLabel != nullptr) {
        const bool isDerived = !derivedFeatures_.empty();
        value = isDerived ? derivedFeatures_[index] : std::nan("");
        field.derivedLabel->setText(text::renderText(isDerived ? derivedTexts_[index] : feature.displayName));
    }
    QString note;
    if (const std::optional<Message> outOfRangeNote = risk::describeOutOfRange(feature, value)) {
        note = text::renderText(*outOfRangeNote);
    } else if (!feature.levels.isEmpty() && value == static_cast<double>(feature.levels.size())) {
        note = tr("The model has not seen this value, so the risk is less sure.");
    }
    field.noteLabel->setText(note);
    field.noteLabel->setVisible(!note.isEmpty());
}

} // namespace attrition::ui::pages
