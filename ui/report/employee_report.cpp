#include "ui/report/employee_report.h"

#include "core/risk/counterfactual/employee_details.h"
#include "core/risk/feature_importance/permutation_importance.h"
#include "core/text/render.h"
#include "ui/presentation/risk_figures.h"

namespace attrition::ui::report {
namespace {

void addBulletList(Section& section, const QString& heading, const std::vector<Message>& items) {
    if (!items.empty()) {
        section.addSubheading(heading);
    }
    for (const Message& item : items) {
        section.addBullet(text::renderText(item));
    }
}

// Bounded, because the page is scaled down until it fits.
std::vector<Message> describeRecentChanges(std::span<const risk::ColumnChanges> columns) {
    constexpr std::size_t maxColumnCount = 6;
    constexpr std::size_t maxValueCount = 3;
    std::vector<Message> texts;
    for (const risk::ColumnChanges& column : columns | std::views::take(maxColumnCount)) {
        std::vector<Message> values;
        for (const risk::DatedValue& value :
             column.values | std::views::reverse | std::views::take(maxValueCount)) {
            values.push_back(
                Message("Risk", "%1 (from %2)").arg(risk::describeDatedValue(value)).arg(value.date));
        }
        texts.push_back(Message("Risk", "%1: %2").arg(column.columnName).arg(values));
    }
    return texts;
}

} // namespace

Document EmployeeReport::buildDocument(const study::Study& study, const risk::WhatIfModel& form,
                                       const risk::EmployeeProfile& original,
                                       const risk::EmployeeProfile& modified, const TaskContext& context) {
    const workforce::Workforce& workforce = form.getWorkforce();
    const std::vector<double> features = modified.deriveFeatures(workforce);
    const auto bands = risk::RiskBandThresholds::fromStudy(study);
    const risk::Explanation explanation = form.explainRisk(modified, context);
    const std::vector<Message> changes = risk::describeChanges(workforce, original, modified);

    Section section;
    if (const std::optional<Notice> warning = risk::getChanceLevelWarning(*study.results)) {
        section.addNotices({*warning});
    }
    if (workforce.forecast) {
        section.addSubheading(text::renderText(risk::describeRiskQuestion(workforce, modified)));
    }
    std::vector<KeyFigure> figures;
    if (!changes.empty()) {
        figures.push_back(
            {presentation::formatRisk(form.predictRisk(original, context)), tr("Risk before the changes")});
    }
    const QString riskLabel = workforce.forecast ? tr("This person") : tr("Risk of leaving");
    figures.push_back({presentation::formatRisk(explanation.risk, bands),
                       changes.empty() ? riskLabel : tr("Risk after them")});
    figures.push_back(
        {text::renderText(risk::getBandName(bands.classifyRisk(explanation.risk))), tr("Band")});
    figures.push_back({presentation::formatRisk(bands.baseRate), tr("Company's rate")});
    section.addKeyFigures(figures);
    for (std::size_t index = 0; index < features.size(); ++index) {
        if (const auto note = risk::describeOutOfRange(workforce.features[index], features[index])) {
            section.addNotices({{"unseen-value", *note, Notice::Level::Warning}});
        }
    }
    addBulletList(section, tr("Changes tried"), changes);
    if (const Message rule = risk::describeEditRule(workforce); !changes.empty() && !rule.empty()) {
        section.addNote(text::renderText(rule));
    }
    addBulletList(section, tr("Main reasons"), form.describeReasons(modified, explanation));
    section.addChartRow({presentation::RiskFigures::makeWaterfallChart(form, modified, explanation)});

    std::vector<Message> suggestions;
    for (const risk::Counterfactual& suggestion :
         form.suggestChanges(modified, study.decisions.actionableColumns, context)) {
        suggestions.push_back(Message("Risk", "%1: the risk would be %2.")
                                  .arg(risk::describeInputChange(workforce, suggestion.featureIndex,
                                                                 suggestion.oldValue, suggestion.newValue))
                                  .arg(presentation::formatRisk(suggestion.risk)));
    }
    addBulletList(section, tr("What would lower it most"), suggestions);
    addBulletList(section, tr("Recent history"),
                  describeRecentChanges(risk::readEmployeeChanges(workforce, modified, context)));
    for (const risk::UnusedColumnGroup& group : risk::findUnusedColumns(study, modified)) {
        section.addNote(
            text::renderText(Message("Risk", "%1 – %2").arg(group.columns).arg(group.explanation)));
    }
    section.addNote(text::renderText(risk::getRiskDefinition(workforce)));
    section.addNote(text::renderText(risk::getAssociationCaveat()));

    Document document;
    document.title =
        modified.label.isEmpty() ? tr("Risk of leaving") : tr("Risk of leaving: %1").arg(modified.label);
    document.subtitle =
        tr("%1, trained on %2").arg(text::renderText(form.getModel()->name), study.source.fileName);
    document.isSinglePage = true;
    document.sections = {section};
    return document;
}

} // namespace attrition::ui::report
