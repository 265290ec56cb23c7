#include "core/evaluation/test_cases.h"

#include "core/study/personal_data.h"
#include "core/text/render.h"
#include "core/workforce/employment/spells.h"
#include "core/workforce/schema/enum_names.h"

#include <algorithm>
#include <ranges>

namespace attrition::evaluation {
namespace {

ConfusionCell classifyTestCase(bool isPositive, bool isFlagged) {
    using enum ConfusionCell;
    return isPositive ? (isFlagged ? TruePositive : FalseNegative)
                      : (isFlagged ? FalsePositive : TrueNegative);
}

void setForecastOutcomes(std::span<TestCase> cases, RowSpan rows, const study::Study& study) {
    const workforce::EmploymentHistory history =
        workforce::buildEmploymentHistory(study.getTable(), study.schema);
    std::multimap<std::uint32_t, const workforce::EmploymentSpell*> endedSpells; // by employee index
    for (const workforce::EmploymentSpell& spell : history.spells) {
        if (spell.exitDate) {
            endedSpells.emplace(spell.employeeIndex, &spell);
        }
    }
    for (const auto [testCase, row] : std::views::zip(cases, rows)) {
        testCase.outcome = Message("Cohort", "Stayed");
        const Date horizonEnd = study.getForecast()->period.getHorizonEnd(*testCase.riskDate);
        const auto [first, last] =
            endedSpells.equal_range(history.employeeIndices[study.workforce->trainingRows.tableRows[row]]);
        for (const workforce::EmploymentSpell* spell :
             std::ranges::subrange(first, last) | std::views::values) {
            if (spell->isEmployedOn(*testCase.riskDate) && spell->exitDate <= horizonEnd) {
                testCase.outcome = spell->exitType == workforce::ExitType::Other
                                       ? Message("Cohort", "Left")
                                       : workforce::getDisplayName(spell->exitType);
                testCase.exitDate = spell->exitDate;
                testCase.isExitDateEstimated = spell->isExitDateEstimated;
            }
        }
    }
}

void setClassificationOutcomes(std::span<TestCase> cases, RowSpan rows, const study::Study& study) {
    const workforce::Workforce& workforce = *study.workforce;
    const workforce::Timeline timeline = workforce::buildTimeline(study.getTable(), study.schema);
    for (const auto [testCase, row] : std::views::zip(cases, rows)) {
        const bool hasLeft = workforce.trainingRows.data.labels[row] != 0;
        testCase.outcome = hasLeft ? workforce.leftLabelName : workforce.stayedLabelName;
        if (hasLeft && !timeline.exitDates.empty()) {
            testCase.exitDate = timeline.exitDates[workforce.trainingRows.tableRows[row]];
        }
    }
}

} // namespace

TestCaseList listTestCases(const study::Study& study, const ModelEvaluation& evaluation, ConfusionCell cell,
                           const TaskContext& context) {
    const workforce::TrainingRows& trainingRows = study.workforce->trainingRows;
    const ml::TrainedModel& model = *evaluation.getModel();
    const std::vector<float> risks = model.calibrator.predictProbabilities(model.getValidationScores());
    const double cutoff = evaluation.resolveCutoff(study.decisions.cutoff);
    RowIndices rows = study.results->experiment.split.getTestRows();
    std::erase_if(rows, [&](RowIndex row) {
        return classifyTestCase(trainingRows.data.labels[row] != 0, risks[row] >= cutoff) != cell;
    });
    std::ranges::stable_sort(rows, std::greater(), [&](RowIndex row) { return risks[row]; });
    context.throwIfCancelled();

    const std::optional<std::size_t> idIndex = study::findListedIdColumn(study);
    const data::Column* idColumn = idIndex ? &study.getTable().columns[*idIndex] : nullptr;
    TestCaseList list{idColumn != nullptr ? idColumn->name : text::renderText(Message("Risk", "Row"))};
    list.cases.reserve(rows.size());
    for (const RowIndex row : rows) {
        const RowIndex tableRow = trainingRows.tableRows[row];
        list.cases.push_back(
            {idColumn != nullptr ? idColumn->getText(tableRow) : QString::number(tableRow + 1),
             trainingRows.recordDates.empty() ? std::nullopt : trainingRows.recordDates[row], risks[row]});
        list.hasSeveralRiskDates |= list.cases.back().riskDate != list.cases.front().riskDate;
    }
    context.throwIfCancelled();
    if (study.getForecast() != nullptr) {
        setForecastOutcomes(list.cases, rows, study);
    } else {
        setClassificationOutcomes(list.cases, rows, study);
    }
    return list;
}

} // namespace attrition::evaluation
