#include "core/risk/scoring/file_scoring.h"

#include "core/risk/monitoring/scale_mismatch.h"
#include "core/risk/scoring/refit.h"
#include "core/study/personal_data.h"
#include "core/study/source_edits.h"

#include <algorithm>
#include <cmath>

namespace attrition::risk {
namespace {

struct LabeledRisks {
    std::vector<float> risks;
    std::vector<Label> outcomes;

    void add(float risk, workforce::OutcomeLabel outcome) {
        if (outcome != workforce::OutcomeLabel::Excluded) {
            risks.push_back(risk);
            outcomes.push_back(outcome == workforce::OutcomeLabel::Left ? 1 : 0);
        }
    }
};

LabeledRisks collectEarlierPredictions(const study::Study& study, const study::ModelPtr& model,
                                       const workforce::EncodedTable& encoded, const TaskContext& context) {
    const workforce::Workforce& workforce = *study.workforce;
    std::vector<workforce::OutcomeLabel> laterOutcomes(workforce.getEmployeeCount(),
                                                       workforce::OutcomeLabel::Excluded);
    for (const auto [id, label] : std::views::zip(
             encoded.rows.employeeIds, workforce.forecast ? encoded.horizonLabels : encoded.outcomeLabels)) {
        if (id && label != workforce::OutcomeLabel::Excluded) {
            workforce::OutcomeLabel& outcome = laterOutcomes[toIndex(*id)];
            outcome = outcome == workforce::OutcomeLabel::Left ? outcome : label;
        }
    }
    LabeledRisks labeledRisks;
    for (const auto [risk, id] : std::views::zip(predictCurrentRisks(study, *model, context),
                                                 workforce.getCurrentEmployees().employeeIds)) {
        labeledRisks.add(risk, laterOutcomes[toIndex(id.value())]);
    }
    return labeledRisks;
}

LabeledRisks collectNewEmployeePredictions(std::span<const float> risks,
                                           const workforce::EncodedTable& encoded) {
    LabeledRisks labeledRisks;
    for (std::size_t row = 0; row < encoded.outcomeLabels.size(); ++row) {
        if (!encoded.rows.employeeIds[row]) {
            labeledRisks.add(risks[row], encoded.outcomeLabels[row]);
        }
    }
    return labeledRisks;
}

FollowUpPeriod makeFollowUpPeriod(const workforce::Forecast& forecast, const workforce::EncodedTable& encoded,
                                  std::span<const float> earlierRisks) {
    const workforce::ForecastPeriod& period = forecast.period;
    const Date horizonEnd = period.getHorizonEnd(period.asOfDate);
    FollowUpPeriod followUp{period.asOfDate, std::min(horizonEnd, encoded.asOfDate.value()),
                            period.horizonMonths,
                            encoded.hasExitTypes && forecast.scope == workforce::ExitScope::Resignations};
    if (encoded.hasExitTypes) {
        const double elapsedFraction = computeYearsBetween(period.asOfDate, followUp.endDate) /
                                       computeYearsBetween(period.asOfDate, horizonEnd);
        followUp.expectedExitCount = std::ranges::fold_left(earlierRisks, 0.0, [&](double sum, double risk) {
            return sum + 1 - std::pow(1 - risk, elapsedFraction);
        });
    }
    return followUp;
}

std::vector<Message> describeFollowUp(const FollowUpPeriod& followUp, std::size_t employeeCount) {
    const double elapsedMonths = 12 * computeYearsBetween(followUp.startDate, followUp.endDate);
    return {Message("Risk", "This file says what became of %1 people who were given a risk on %2, over %3 of "
                            "the forecast’s %4 months.")
                .arg(employeeCount)
                .arg(followUp.startDate)
                .arg(Decimal{std::max(0.1, std::round(10 * elapsedMonths) / 10)})
                .arg(followUp.horizonMonths),
            followUp.expectedExitCount
                ? (followUp.countsResignations
                       ? Message("Risk", "By %1, the model expected about %2 of them to resign.")
                       : Message("Risk", "By %1, the model expected about %2 of them to leave."))
                      .arg(followUp.endDate)
                      .arg(std::llround(*followUp.expectedExitCount))
                : Message("Risk", "The file lacks exit reasons or exit dates, so every exit is counted here, "
                                  "though the risks concern only some.")};
}

data::ImportResult convertInputScales(data::ImportResult file, std::span<const study::ColumnScale> scales) {
    if (!scales.empty()) {
        file.table = std::make_shared<const data::Table>(convertScales(*file.table, scales));
    }
    for (const study::ColumnScale& scale : scales) {
        if (scale.factor != 1) {
            file.notices.push_back(
                {"converted-scale",
                 Message("Risk", "Converted to the study’s unit: %1.").arg(describeConversion(scale))});
        }
    }
    return file;
}

std::vector<workforce::RowNotice> addExitNotes(std::span<const workforce::RowNotice> notes,
                                               std::span<const workforce::OutcomeLabel> outcomes) {
    std::vector<workforce::RowNotice> mergedNotes;
    for (RowIndex row = 0; row < outcomes.size(); ++row) {
        if (outcomes[row] == workforce::OutcomeLabel::Left) {
            mergedNotes.push_back({row, Message("Risk", "The file says that this person has left.")});
        }
    }
    mergedNotes.append_range(notes);
    std::ranges::stable_sort(mergedNotes, {}, &workforce::RowNotice::row);
    return mergedNotes;
}

} // namespace

data::ImportResult importForScoring(const study::Study& study, const QStringList& paths,
                                    data::ImportOptions options, const TaskContext& context) {
    const workforce::CombinedSources combined =
        study::importLaterExport(study, paths, std::move(options), context);
    const bool isOneWorkbook = std::ranges::all_of(
        combined.sources, [&](const workforce::Source& source) { return source.file.path == paths.front(); });
    const auto mainSheet = std::ranges::find_if(
        combined.sources, [](const workforce::Source& source) { return !source.file.options.sheetName; });
    return study.sources.empty() && isOneWorkbook && mainSheet != combined.sources.end() ? mainSheet->file
                                                                                         : combined.file;
}

ScoredFile scoreFile(const study::Study& study, const study::ModelPtr& model,
                     const study::ScoringInput& input, const TaskContext& context) {
    const data::ImportResult file =
        convertInputScales(study::applyIdPseudonyms(input.file, study), input.columnScales);
    const workforce::Workforce& workforce = *study.workforce;
    const ml::Experiment& experiment = study.results->getScoringExperiment();
    workforce::EncodedTable encoded = workforce::encodeTable(
        study.getTable(), study.schema, workforce, *file.table, input.asOfDate, context.makeSubtask(0, 0.1));
    requireMatchingScales(study, *file.table, encoded, input.columnScales);

    ScoredFile scored;
    scored.notices = file.notices;
    scored.notices.append_range(encoded.notices);
    scored.asOfDate = encoded.asOfDate;
    scored.drift = detectDrift(workforce,
                               workforce.forecast ? encoded.rows.frame.selectRows(encoded.activeRows)
                                                  : encoded.rows.frame,
                               encoded.elapsedYears);

    RiskList& list = scored.list;
    list = makeEmptyRiskList(study, model, context.withoutProgress());
    list.source = file;
    list.idColumn = study::findListedIdColumn(study) ? encoded.idColumn : std::nullopt;
    list.tableRows = encoded.rows.tableRows;
    list.activeRows = encoded.activeRows;
    list.forecastSource = encoded.forecastSource;
    list.notes = addExitNotes(encoded.rowNotices, encoded.outcomeLabels);
    scored.matchedEmployeeCount = static_cast<std::size_t>(std::ranges::count_if(
        list.activeRows, [&](RowIndex row) { return encoded.rows.employeeIds[row].has_value(); }));
    list.scoringData = makeScoringDataset({std::move(encoded.rows.frame), {}, encoded.rows.employeeIds},
                                          workforce, experiment.split);
    list.risks = predictRisks(*getScoringModel(study, model), experiment, list.scoringData,
                              context.makeSubtask(0.1, 1));
    list.buildIndexes();

    if (!encoded.outcomeLabels.empty()) {
        const auto computePerformance = [&](const LabeledRisks& labeledRisks) {
            return RealizedPerformance::compute(labeledRisks.risks, labeledRisks.outcomes, list.bands,
                                                list.resolveCutoff(study.decisions.cutoff));
        };
        const LabeledRisks earlier =
            collectEarlierPredictions(study, model, encoded, context.withoutProgress());
        scored.earlierPerformance = computePerformance(earlier);
        scored.unknownOutcomeCount = workforce.getCurrentEmployeeCount() - earlier.risks.size();
        if (workforce.forecast) {
            scored.followUp = makeFollowUpPeriod(*workforce.forecast, encoded, earlier.risks);
        } else { // a forecast for new employees concerns a time that has not come yet
            scored.newEmployeePerformance =
                computePerformance(collectNewEmployeePredictions(list.risks, encoded));
        }
    }
    return scored;
}

std::vector<Message> ScoredFile::describeDrift() const {
    if (drift.empty()) {
        return {};
    }
    std::vector<Message> report{Message("Risk",
                                        "This file differs from the data that the model learned from, so "
                                        "its risks are less sure. Consider training again.")};
    std::ranges::transform(drift, std::back_inserter(report), &FeatureDrift::description);
    return report;
}

std::vector<Message> ScoredFile::describePerformance() const {
    std::vector<Message> report;
    if (earlierPerformance) {
        const std::size_t employeeCount = earlierPerformance->confusion.getTotalCount();
        report = followUp
                     ? describeFollowUp(*followUp, employeeCount)
                     : std::vector{
                           Message("Risk",
                                   "This file says what became of %1 people who were given a risk earlier.")
                               .arg(employeeCount)};
        report.append_range(earlierPerformance->describeResults(followUp && followUp->countsResignations));
        if (unknownOutcomeCount > 0) {
            report.push_back(Message("Risk", "People who were given a risk and whose outcome is not in this "
                                             "file: %1. They are not counted, though they may have left.")
                                 .arg(unknownOutcomeCount));
        }
    }
    if (newEmployeePerformance) {
        report.push_back(
            Message("Risk", "This file gives the outcome for %1 people whom the study did not know.")
                .arg(newEmployeePerformance->confusion.getTotalCount()));
        report.append_range(newEmployeePerformance->describeResults(false));
    }
    return report;
}

} // namespace attrition::risk
