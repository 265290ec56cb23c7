#include "ui/pages/train/param_editor.h"

#include "core/ml/learners/catalog.h"
#include "core/text/render.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace attrition::ui::pages {
namespace {

struct ParsedParamValues {
    std::vector<ml::ParamValue> values;
    Message parseError;
};

void appendUniqueValue(std::vector<ml::ParamValue>& values, const ml::ParamValue& value) {
    if (!std::ranges::contains(values, value)) {
        values.push_back(value);
    }
}

// The delimiter is a semicolon, because a comma is a decimal separator or separates layer sizes.
ParsedParamValues parseParamValues(const ml::ParamSpec& spec, const QString& text) {
    const bool usesDecimalComma = spec.layerSizeRange.max == 0 && QLocale().decimalPoint() == u",";
    ParsedParamValues parsed;
    for (QString item : text.split(u';')) {
        item = item.trimmed();
        if (item.isEmpty()) {
            continue;
        }
        try {
            if (spec.layerSizeRange.max == 0 && item.contains(u' ')) {
                throw UserError(Message("ParamEditor", "Put a semicolon between values, as in 1; 2; 3."));
            }
            appendUniqueValue(
                parsed.values,
                spec.parseValue((usesDecimalComma ? item.replace(u',', u'.') : item).toStdString()));
        } catch (const UserError& error) {
            return {{}, error.message()};
        }
    }
    return parsed;
}

QString formatParamValues(const std::vector<ml::ParamValue>& values) {
    QStringList items;
    for (const ml::ParamValue& value : values) {
        items << QString::fromStdString(ml::formatParamValue(value));
    }
    return items.join("; ");
}

} // namespace

ParamEditor::ParamEditor(QWidget* parent)
    : widgets::Card(tr("Model settings"), parent),
      modelComboBox_(common::nameWidget(new QComboBox, "settingsModel", tr("Model"))),
      fieldLayout_(new QGridLayout) {
    for (const ml::CatalogEntry& entry : ml::getLearnerCatalog()) {
        modelComboBox_->addItem(text::renderText(entry.learner->getInfo().name),
                                QString::fromStdString(entry.learner->getInfo().id));
    }
    QPushButton* resetButton =
        common::makePushButton(tr("Clear all models’ settings"), "resetSettings", common::ButtonStyle::Link);
    getHeaderLayout()->addWidget(resetButton);
    getHeaderLayout()->addWidget(modelComboBox_);
    getBodyLayout()->addWidget(common::makeWrappedLabel(
        tr("Type one value to fix a setting, or several with semicolons between them to "
           "search those. The names are those of scikit-learn and XGBoost."),
        common::TextStyle::Muted));
    fieldLayout_->setHorizontalSpacing(common::spacing::large);
    fieldLayout_->setColumnStretch(1, 2);
    fieldLayout_->setColumnStretch(2, 3);
    getBodyLayout()->addLayout(fieldLayout_);

    connect(modelComboBox_, &QComboBox::currentIndexChanged, this, &ParamEditor::rebuildFields);
    connect(resetButton, &QPushButton::clicked, this, [this] {
        fieldTexts_.clear();
        rebuildFields();
        Q_EMIT edited();
    });
}

void ParamEditor::loadOptions(const study::TrainingOptions& options) {
    fieldTexts_.clear();
    for (const auto& [id, grid] : options.gridOverrides) {
        for (const ml::GridAxis& axis : grid) {
            fieldTexts_[id][axis.name] = formatParamValues(axis.values);
        }
    }
    searchDepth_ = options.searchDepth;
    rebuildFields();
}

void ParamEditor::setSearchDepth(ml::SearchDepth depth) {
    if (std::exchange(searchDepth_, depth) != depth) {
        rebuildFields();
    }
}

std::map<std::string, ml::Grid> ParamEditor::getOverrides() const {
    std::map<std::string, ml::Grid> grids;
    for (const auto& [id, fields] : fieldTexts_) {
        for (const auto& [name, text] : fields) {
            if (ParsedParamValues parsed = parseParamValues(ml::getLearner(id).getParamSpec(name), text);
                !parsed.values.empty()) {
                grids[id].push_back({name, std::move(parsed.values)});
            }
        }
    }
    return grids;
}

const ml::Learner* ParamEditor::findInvalidLearner(const std::vector<std::string>& ids) const {
    for (const auto& [id, fields] : fieldTexts_) {
        const ml::Learner& learner = ml::getLearner(id);
        for (const auto& [name, text] : fields) {
            if (std::ranges::contains(ids, id) &&
                !parseParamValues(learner.getParamSpec(name), text).parseError.empty()) {
                return &learner;
            }
        }
    }
    return nullptr;
}

void ParamEditor::rebuildFields() {
    widgets::clearLayout(fieldLayout_);
    const ml::LearnerInfo& info =
        ml::getLearner(modelComboBox_->currentData().toString().toStdString()).getInfo();
    int gridRow = 0;
    for (const ml::ParamSpec& spec : info.params) {
        addField(info, spec, gridRow++);
    }
}

void ParamEditor::addField(const ml::LearnerInfo& info, const ml::ParamSpec& spec, int gridRow) {
    const QString name = QString::fromStdString(spec.name);
    auto* field = common::nameWidget(new QLineEdit(fieldTexts_[info.id][spec.name]), "param-" + name, name);
    field->setPlaceholderText(getPlaceholderText(info, spec));
    common::setWidgetHelp(field, tr("It takes: %1.").arg(text::renderText(spec.describeAcceptedValues())) +
                                     u'\n' + field->placeholderText());
    QLabel* noteLabel = common::nameWidget(common::makeWrappedLabel(), "note-" + name);
    const auto validateText = [noteLabel, &spec](const QString& text) {
        const Message parseError = parseParamValues(spec, text).parseError;
        noteLabel->setText(text::renderText(parseError.empty() ? spec.help : parseError));
        common::setTextStyle(noteLabel,
                             parseError.empty() ? common::TextStyle::Small : common::TextStyle::Error);
    };
    validateText(field->text());
    connect(field, &QLineEdit::textChanged, this, [this, validateText, &info, &spec](const QString& text) {
        fieldTexts_[info.id][spec.name] = text;
        validateText(text);
        Q_EMIT edited();
    });
    fieldLayout_->addWidget(common::makeLineLabel(name), gridRow, 0);
    fieldLayout_->addWidget(field, gridRow, 1);
    fieldLayout_->addWidget(noteLabel, gridRow, 2);
}

QString ParamEditor::getPlaceholderText(const ml::LearnerInfo& info, const ml::ParamSpec& spec) const {
    const std::vector<ml::Grid> grids = searchDepth_ == ml::SearchDepth::Standard ? info.reducedGrids
                                        : searchDepth_ == ml::SearchDepth::Full
                                            ? std::vector<ml::Grid>(1, info.fullGrid)
                                            : std::vector<ml::Grid>(1);
    std::vector<ml::ParamValue> values;
    for (const ml::Grid& grid : grids) {
        const auto axis = std::ranges::find(grid, spec.name, &ml::GridAxis::name);
        for (const ml::ParamValue& value :
             axis != grid.end() ? axis->values : std::vector{spec.defaultValue}) {
            appendUniqueValue(values, value);
        }
    }
    return (values.size() > 1 ? tr("Searches %1") : tr("Uses %1")).arg(formatParamValues(values));
}

} // namespace attrition::ui::pages
