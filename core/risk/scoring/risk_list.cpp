#include "core/risk/scoring/risk_list.h"

#include "core/base/argsort.h"
#include "core/base/privacy.h"
#include "core/risk/scoring/refit.h"
#include "core/study/personal_data.h"
#include "core/text/render.h"
#include "core/workforce/employment/dates.h"

#include <algorithm>

namespace attrition::risk {
namespace {

std::vector<workforce::RowNotice> buildRepairNotes(const study::Study& study, RowSpan tableRows) {
    std::multimap<RowIndex, const workforce::CellRepair*> repairs;
    for (const workforce::CellRepair& repair : study.workforce->repairs) {
        if (study.schema.columns[study.getTable().getIndex(repair.columnId)].isUsed()) {
            repairs.emplace(repair.tableRow, &repair);
        }
    }
    std::vector<workforce::RowNotice> notes;
    for (RowIndex employee = 0; employee < tableRows.size(); ++employee) {
        for (auto [found, end] = repairs.equal_range(tableRows[employee]); found != end; ++found) {
            notes.push_back({employee, found->second->reason});
        }
    }
    return notes;
}

// The models never see an exit date, so someone who is serving notice can have a low risk.
void addPlannedExitNotes(RiskList& list, const study::Study& study) {
    const workforce::Forecast* forecast = study.getForecast();
    const auto column = study.schema.findColumnBySemanticType(workforce::SemanticType::ExitDate);
    // With an earlier as-of date, later exits were not planned but unknown.
    if (forecast == nullptr || !column || forecast->period.asOfDate < study.workforce->latestDate) {
        return;
    }
    const data::Column& exitDateColumn = study.getTable().columns[*column];
    const std::vector<OptionalDate> exitDates = workforce::readExitDates(exitDateColumn);
    const Date asOfDate = forecast->period.asOfDate;
    for (const RowIndex employee : list.activeRows) {
        if (const OptionalDate date = exitDates[list.tableRows[employee]];
            date > asOfDate && date <= forecast->period.getHorizonEnd(asOfDate)) {
            list.notes.push_back(
                {employee,
                 Message(
                     "Risk",
                     "“%1” says that this person is due to leave. The risk does not take that into account.")
                     .arg(exitDateColumn.name)});
        }
    }
    std::ranges::stable_sort(list.notes, {}, &workforce::RowNotice::row);
}

// A note on a cell starts with its column's name. A new category is not withheld: it is the point of its
// note.
Message withholdNumericCell(const Message& note, const workforce::Workforce& workforce) {
    for (const workforce::FeatureSpec& feature : workforce.features) {
        const std::string name = feature.columnName.toStdString();
        if (feature.levels.empty() && !note.arguments.empty() &&
            note.arguments.front() == Message::Argument(name)) {
            return redactMessage(note, [&](const std::string& argument) { return argument == name; });
        }
    }
    return note;
}

} // namespace

void RiskList::buildIndexes() {
    rankedRows = argsortDescending(risks);
    hasNotes.assign(size(), true);
    for (const RowIndex employee : activeRows) {
        hasNotes[employee] = false;
    }
    std::ranges::stable_partition(rankedRows, [&](RowIndex employee) { return !hasNotes[employee]; });
    for (const workforce::RowNotice& note : notes) {
        hasNotes[note.row] = true;
    }
    for (std::size_t column = 0; column < workforce->features.size(); ++column) {
        for (std::size_t employee = 0; employee < size(); ++employee) {
            if (isOutOfRange(workforce->features[column],
                             scoringData.frame.columns[column].values[employee])) {
                hasNotes[employee] = true;
            }
        }
    }
}

std::size_t RiskList::countEmployeesInBand(RiskBand band) const {
    return static_cast<std::size_t>(
        std::ranges::count(activeRows, band, [&](RowIndex employee) { return getBand(employee); }));
}

QString RiskList::getIdHeader() const {
    return idColumn ? getTable().columns[*idColumn].name : text::renderText(Message("Risk", "Row"));
}

QString RiskList::getEmployeeId(RowIndex employee) const {
    return idColumn ? getTable().columns[*idColumn].getText(tableRows[employee])
                    : QString::number(tableRows[employee] + 1);
}

QString RiskList::formatReason(RowIndex employee, const Reason& reason, ValueDisclosure disclosure) const {
    return reason.contribution == 0
               ? QString()
               : text::renderText(
                     describeReason(reason, workforce->features, scoringData.frame, employee, disclosure));
}

QString RiskList::formatNotes(RowIndex employee, ValueDisclosure disclosure) const {
    if (!hasNotes[employee]) {
        return {};
    }
    QStringList sentences;
    for (const workforce::RowNotice& note :
         std::ranges::equal_range(notes, employee, {}, &workforce::RowNotice::row)) {
        sentences << text::renderText(
            disclosure == ValueDisclosure::Exact ? note.text : withholdNumericCell(note.text, *workforce));
    }
    for (std::size_t featureIndex = 0; featureIndex < workforce->features.size(); ++featureIndex) {
        if (const auto note =
                describeOutOfRange(workforce->features[featureIndex],
                                   scoringData.frame.columns[featureIndex].values[employee], disclosure)) {
            sentences << text::renderText(*note);
        }
    }
    if (!std::ranges::binary_search(activeRows, employee)) {
        sentences << text::renderText(
            Message("Risk", "This is not the latest row of a current employee, so it is not counted."));
    }
    return sentences.join(u' ');
}

std::shared_ptr<const workforce::ForecastSource> makeForecastSource(const study::Study& study) {
    const workforce::Forecast* forecast = study.getForecast();
    if (forecast == nullptr) {
        return nullptr;
    }
    const ml::Frame& frame = forecast->currentRows.frame;
    return std::make_shared<const workforce::ForecastSource>(
        study.source.table, study.schema, forecast->period.asOfDate, forecast->payScales,
        workforce::collectTeamValues(*study.workforce, frame, makeRowIndices(frame.rowCount)));
}

RiskList makeEmptyRiskList(const study::Study& study, const study::ModelPtr& model,
                           const TaskContext& context) {
    RiskList list;
    list.model = model;
    list.explainer = std::make_shared<const Explainer>(getScoringModel(study, model, context),
                                                       study.results->getScoringExperiment());
    list.workforce = study.workforce;
    list.bands = RiskBandThresholds::fromStudy(study);
    list.defaultCutoff = study.getForecast() != nullptr ? getRefit(study, *model)->defaultCutoff
                                                        : study::defaultClassificationCutoff;
    return list;
}

RiskList scoreActiveEmployees(const study::Study& study, const study::ModelPtr& model,
                              const TaskContext& context) {
    const workforce::Workforce& workforce = *study.workforce;
    const ml::Experiment& experiment = study.results->getScoringExperiment();
    workforce::ScoringRows rows = workforce.getCurrentEmployees();
    RiskList list = makeEmptyRiskList(study, model, context);
    list.source = study.source;
    list.forecastSource = makeForecastSource(study);
    list.idColumn = study::findListedIdColumn(study);
    list.tableRows = rows.tableRows;
    list.activeRows = makeRowIndices(rows.tableRows.size());
    list.scoringData = makeScoringDataset(std::move(rows), workforce, experiment.split);
    list.risks = predictCurrentRisks(study, *model, context);
    list.notes = buildRepairNotes(study, list.tableRows);
    addPlannedExitNotes(list, study);
    list.buildIndexes();
    return list;
}

std::vector<TopReasons> computeReasons(const RiskList& list, RowSpan employees, const TaskContext& context) {
    std::vector<TopReasons> reasons;
    const auto appendBatch = [&](RowSpan, const std::vector<TopReasons>& batch) {
        reasons.append_range(batch);
    };
    computeReasonsInBatches(*list.explainer, list.scoringData, employees, appendBatch, context);
    return reasons;
}

std::optional<Notice> getChanceLevelWarning(const study::TrainingResult& results) {
    if (results.recommendedId) {
        return std::nullopt;
    }
    return Notice{"no-better-than-chance",
                  Message("Risk",
                          "No model did better than chance on this data, so these figures say nothing "
                          "about who will leave. Do not act on them."),
                  Notice::Level::Warning};
}

std::optional<Notice> getOptimismWarning(const workforce::Workforce& workforce) {
    if (!workforce.forecast || !workforce.forecast->isOptimistic) {
        return std::nullopt;
    }
    return Notice{"optimistic-scores",
                  Message("Verdict", "Every score here is optimistic: the models use a column "
                                     "that was not known at the dates they learned from."),
                  Notice::Level::Warning};
}

Message getRiskDefinition(const workforce::Workforce& workforce) {
    if (const auto& forecast = workforce.forecast) {
        return (forecast->scope == workforce::ExitScope::Resignations
                    ? Message("Risk", "A risk is the chance that someone resigns within %1 months.")
                    : Message("Risk", "A risk is the chance that someone leaves within %1 months."))
            .arg(forecast->period.horizonMonths);
    }
    return Message("Risk",
                   "A risk is how much someone resembles the people who left during the period that your "
                   "data covers. It describes the past: it is no forecast, and not a rate per year.");
}

} // namespace attrition::risk
