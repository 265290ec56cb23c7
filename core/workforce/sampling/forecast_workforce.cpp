#include "core/workforce/sampling/forecast_workforce.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/workforce/employment/split_groups.h"
#include "core/workforce/sampling/column_reader.h"
#include "core/workforce/sampling/forecast_plan.h"
#include "core/workforce/sampling/history_features.h"
#include "core/workforce/sampling/team_features.h"
#include "core/workforce/sampling/workforce_column.h"

namespace attrition::workforce {
namespace {

// Landmarks with overlapping horizons repeat the same exits, so they only fill a small table up to this size.
constexpr double targetTrainingRowCount = 12'000;
constexpr double maxTrainingRowCount = 100'000; // before the last landmark, which is always complete

struct Landmark {
    Date date;
    double samplingRate = 1;
    RowIndices sampleRows;   // of everyone employed on `date`
    RowIndices spellIndices; // parallel to `sampleRows`
};

std::vector<Landmark> assignSamplingRates(const EmploymentHistory& history, const ForecastPlan& plan) {
    std::array<double, 2> rowCounts{}; // of overlapping and of disjoint landmarks
    for (const Date date : plan.landmarkDates) {
        rowCounts.at(plan.period.isDisjointLandmark(date) ? 1 : 0) +=
            static_cast<double>(std::ranges::count_if(
                history.spells, [&](const EmploymentSpell& spell) { return isObservedOn(spell, date); }));
    }
    std::vector<Landmark> landmarks;
    for (const Date date : plan.landmarkDates) {
        // With a short window, the earliest exits are seen only from the first landmark.
        const bool isEssential = plan.period.isDisjointLandmark(date) || date == plan.landmarkDates.front();
        const double rate = date == plan.landmarkDates.back() ? 1
                            : isEssential
                                ? maxTrainingRowCount / std::max(rowCounts[1], 1.0)
                                : (targetTrainingRowCount - rowCounts[1]) / std::max(rowCounts[0], 1.0);
        if (rate > 0) {
            landmarks.push_back({date, rate});
        }
    }
    return landmarks;
}

void addLandmarkSamples(Landmark& landmark, EmployeeSamples& samples, const EmploymentHistory& history) {
    const auto firstRow = static_cast<RowIndex>(samples.size());
    landmark.spellIndices = appendSamples(samples, history, landmark.date);
    landmark.sampleRows.assign_range(std::views::iota(firstRow, static_cast<RowIndex>(samples.size())));
}

std::vector<WorkforceColumn> readSampleFeatures(const data::Table& table, const DatasetSchema& schema,
                                                const EmploymentHistory& history,
                                                const EmployeeSamples& samples,
                                                std::span<const FeatureSpec> usedColumns,
                                                const TaskContext& context) {
    std::vector<std::pair<std::size_t, FeatureTransform>> sources;
    for (const FeatureSpec& usedColumn : usedColumns) {
        const std::size_t column = table.getIndex(usedColumn.columnId);
        for (const FeatureTransform transform : chooseTransforms(table, schema, history, column)) {
            sources.emplace_back(column, transform);
        }
    }
    if (const auto teamColumn = findTeamColumn(table, schema, usedColumns)) {
        sources.emplace_back(*teamColumn, FeatureTransform::TeamSize);
        sources.emplace_back(*teamColumn, FeatureTransform::TeamExitRate);
    }
    const ColumnReader reader(table, schema, samples.tableRows, std::vector<Label>(samples.size()),
                              samples.dates, history.asOfDate);
    std::vector<WorkforceColumn> features(sources.size());
    parallelFor(sources.size(), [&](std::size_t index) {
        context.throwIfCancelled();
        const auto [column, transform] = sources[index];
        WorkforceColumn& feature = features[index];
        if (isHistoryTransform(transform)) {
            feature.spec = {.columnId = table.columns[column].id,
                            .columnName = table.columns[column].name,
                            .isSensitive = schema.columns[column].isSensitive};
            feature.data.values = readHistoryFeature(table, schema, history, samples, column, transform);
        } else if (data::findJoinedHistory(table, column)) {
            const JoinedColumnAsOf joined(table, schema, samples, column);
            feature = readWorkforceColumn(joined.table, joined.schema, joined.makeReader(), 0);
        } else {
            feature = readWorkforceColumn(table, schema, reader, column);
            rewindDurations(feature.data.values, table, schema, history, samples, column);
        }
        if (transform != FeatureTransform::Value) {
            feature.spec.transform = transform;
            feature.spec.displayName = describeTransform(table.columns[column], transform);
        }
    });
    return features;
}

// The ID of each employee index of `history`: that in `records`, or a new one for an employee whom the
// outcome excludes from it.
std::vector<EmployeeId> assignForecastIds(const EmploymentHistory& history, const Workforce& records,
                                          std::size_t& employeeCount) {
    constexpr EmployeeId unassigned{std::numeric_limits<std::uint32_t>::max()};
    std::vector<EmployeeId> ids(history.employeeIndices.size(), unassigned);
    for (const auto [row, id] :
         std::views::zip(records.trainingRows.tableRows, records.trainingRows.employeeIds)) {
        ids[history.employeeIndices[row]] = id;
    }
    employeeCount = records.getEmployeeCount();
    for (const EmploymentSpell& spell : history.spells) {
        if (ids[spell.employeeIndex] == unassigned) {
            ids[spell.employeeIndex] = EmployeeId{static_cast<std::uint32_t>(employeeCount++)};
        }
    }
    return ids;
}

// Fills `rows` apart from its frame, and returns the samples that it keeps.
RowIndices labelLandmarkRows(TrainingRows& rows, std::span<const Landmark> landmarks,
                             const EmploymentHistory& history, const ForecastPeriod& period,
                             std::span<const EmployeeId> ids,
                             std::span<const std::uint32_t> groupByTableRow) {
    RowIndices keptRows;
    for (const Landmark& landmark : landmarks) {
        const Date horizonEnd = period.getHorizonEnd(landmark.date);
        Random random(static_cast<Seed>(landmark.date.time_since_epoch().count()));
        for (const auto [row, spellIndex] : std::views::zip(landmark.sampleRows, landmark.spellIndices)) {
            if (random.nextUniform() < landmark.samplingRate) {
                const EmploymentSpell& spell = history.spells[spellIndex];
                keptRows.push_back(row);
                rows.data.labels.push_back(spell.isPredictedExit && spell.exitDate <= horizonEnd ? 1 : 0);
                rows.data.groups.push_back(groupByTableRow[spell.tableRow]);
                rows.employeeIds.push_back(ids[spell.employeeIndex]);
                rows.recordDates.emplace_back(landmark.date);
            }
        }
    }
    renumberDensely(rows.data.groups);
    return keptRows;
}

void addUnknownReasonNotice(std::vector<Notice>& notices, const EmploymentHistory& history,
                            const ForecastSettings& settings) {
    const auto otherCount = std::ranges::count_if(history.spells, [](const EmploymentSpell& spell) {
        return spell.exitDate && spell.exitType == ExitType::Other;
    });
    if (settings.getScope() == ExitScope::Resignations && otherCount > 0) {
        notices.push_back({"other-exits", Message("Forecast", "Exits with a blank or unrecognised reason, "
                                                              "which do not count as resignations: %1.")
                                              .arg(otherCount)});
    }
}

} // namespace

Workforce buildForecastWorkforce(const data::Table& table, const DatasetSchema& schema, Workforce records,
                                 const TaskContext& context) {
    const EmploymentHistory history = buildEmploymentHistory(table, schema);
    const auto plan = planForecast(history, schema.forecast);
    if (!plan) {
        throw UserError(plan.error().description);
    }
    std::vector<Landmark> landmarks = assignSamplingRates(history, *plan);
    Landmark& today = landmarks.emplace_back(history.asOfDate);
    EmployeeSamples samples;
    for (Landmark& landmark : landmarks) {
        addLandmarkSamples(landmark, samples, history);
    }
    context.reportProgress(0.3);

    Workforce workforce{.latestDate = history.latestDataDate,
                        .asOfDate = history.asOfDate,
                        .repairs = records.repairs,
                        .notices = history.notices};
    ml::Frame frame{samples.size()};
    for (WorkforceColumn& feature :
         readSampleFeatures(table, schema, history, samples, records.features, context)) {
        workforce.features.push_back(std::move(feature.spec));
        frame.columns.push_back(std::move(feature.data));
    }
    auto forecast = std::make_shared<Forecast>(Forecast{.period = plan->period,
                                                        .scope = schema.forecast.getScope(),
                                                        .isOptimistic = schema.hasOptimisticColumn()});
    forecast->payScales = makePayScales(workforce.features, frame, today.sampleRows);
    // Today comes last, so the scales keep its medians.
    for (PayScale& scale : forecast->payScales) {
        for (const Landmark& landmark : landmarks) {
            scale.fitMedians(frame, landmark.sampleRows);
            scale.convertToRatios(frame, landmark.sampleRows);
        }
    }
    for (const auto [feature, column] : std::views::zip(workforce.features, frame.columns)) {
        if (column.kind == ml::FrameColumn::Kind::Numeric) {
            setNumericStatistics(feature, column.values);
        }
    }
    context.reportProgress(0.8);

    if (schema.imputation == ImputationStrategy::DropRow) {
        workforce.notices.push_back(
            {"dropped-rows",
             Message("Forecast", "A forecast fills in missing numbers with the mean instead of "
                                 "dropping rows, as dropping them would distort the rates.")});
    }
    const std::vector<EmployeeId> ids = assignForecastIds(history, records, forecast->employeeCount);
    const RowIndices keptRows = labelLandmarkRows(
        workforce.trainingRows, std::span(landmarks).first(landmarks.size() - 1), history, plan->period, ids,
        findSplitGroups(table, schema, history.employeeIndices).groupByRow);
    workforce.trainingRows.data.frame = frame.selectRows(keptRows);
    workforce.trainingRows.tableRows = gatherRows(samples.tableRows, keptRows);
    forecast->currentRows = {frame.selectRows(today.sampleRows),
                             gatherRows(samples.tableRows, today.sampleRows)};
    for (const RowIndex spellIndex : today.spellIndices) {
        forecast->currentRows.employeeIds.emplace_back(ids[history.spells[spellIndex].employeeIndex]);
    }

    const bool predictsResignations = forecast->scope == ExitScope::Resignations;
    workforce.leftLabelName =
        predictsResignations ? Message("Forecast", "Resigned") : Message("Cohort", "Left");
    workforce.stayedLabelName =
        predictsResignations ? Message("Forecast", "Did not resign") : Message("Cohort", "Stayed");
    workforce.notices.append_range(plan->notices);
    addUnknownReasonNotice(workforce.notices, history, schema.forecast);
    // The others describe how classification labels and splits the table's rows.
    for (const Notice& notice : records.notices) {
        if (notice.code == "repairs" || notice.code == "rows-left-out" || notice.code == "copies") {
            workforce.notices.push_back(notice);
        }
    }
    forecast->records = std::make_shared<const Workforce>(std::move(records));
    workforce.forecast = std::move(forecast);
    context.reportProgress(1);
    return workforce;
}

} // namespace attrition::workforce
