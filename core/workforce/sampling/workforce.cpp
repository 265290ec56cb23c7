#include "core/workforce/sampling/workforce.h"

#include "core/base/parallel.h"
#include "core/workforce/employment/outcome_labels.h"
#include "core/workforce/employment/split_groups.h"
#include "core/workforce/employment/timeline.h"
#include "core/workforce/sampling/column_reader.h"
#include "core/workforce/sampling/forecast_workforce.h"
#include "core/workforce/sampling/workforce_column.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace attrition::workforce {
namespace {

std::vector<std::size_t> getFeatureColumns(const data::Table& table, const DatasetSchema& schema) {
    std::vector<std::size_t> featureColumns;
    for (std::size_t index = 0; index < schema.columns.size(); ++index) {
        const ColumnSchema& column = schema.columns[index];
        if (column.isUsed() && column.encoding != ColumnEncoding::Id &&
            column.encoding != ColumnEncoding::Ignore &&
            table.columns[index].id != schema.outcome->columnId) {
            featureColumns.push_back(index);
        }
    }
    return featureColumns;
}

void selectWorkforceRows(Workforce& workforce, const Timeline& timeline, RowIndices rows) {
    workforce.trainingRows.tableRows = std::move(rows);
    workforce.trainingRows.data.frame.rowCount = workforce.trainingRows.tableRows.size();
    workforce.trainingRows.data.labels =
        gatherRows(timeline.getBinaryLabels(), workforce.trainingRows.tableRows);
    if (!timeline.recordDates.empty()) {
        workforce.trainingRows.recordDates =
            gatherRows(timeline.recordDates, workforce.trainingRows.tableRows);
    }
}

void readFeatureColumns(Workforce& workforce, const data::Table& table, const DatasetSchema& schema,
                        const TaskContext& context) {
    const std::vector<std::size_t> featureColumns = getFeatureColumns(table, schema);
    const ColumnReader reader(table, schema, workforce);
    std::vector<std::vector<CellRepair>> repairs(featureColumns.size());
    workforce.features.resize(featureColumns.size());
    workforce.trainingRows.data.frame.columns.resize(featureColumns.size());
    parallelFor(featureColumns.size(), [&](std::size_t index) {
        context.throwIfCancelled();
        WorkforceColumn column =
            readWorkforceColumn(table, schema, reader, featureColumns[index], &repairs[index]);
        workforce.features[index] = std::move(column.spec);
        workforce.trainingRows.data.frame.columns[index] = std::move(column.data);
    });
    for (const std::vector<CellRepair>& columnRepairs : repairs) {
        workforce.repairs.append_range(columnRepairs);
    }
    std::ranges::stable_sort(workforce.repairs, {}, &CellRepair::tableRow);
}

RowIndices getCompleteRows(const Workforce& workforce) {
    RowIndices completeRows;
    for (RowIndex row = 0; row < workforce.trainingRows.tableRows.size(); ++row) {
        if (std::ranges::none_of(
                workforce.trainingRows.data.frame.columns, [row](const ml::FrameColumn& column) {
                    return column.kind == ml::FrameColumn::Kind::Numeric && std::isnan(column.values[row]);
                })) {
            completeRows.push_back(workforce.trainingRows.tableRows[row]);
        }
    }
    return completeRows;
}

void indexEmployees(Workforce& workforce, const Timeline& timeline) {
    constexpr RowIndex noFrameRow = std::numeric_limits<RowIndex>::max();
    RowIndices frameRowByTableRow(timeline.outcomeLabels.size(), noFrameRow);
    for (RowIndex frameRow = 0; frameRow < workforce.trainingRows.tableRows.size(); ++frameRow) {
        frameRowByTableRow[workforce.trainingRows.tableRows[frameRow]] = frameRow;
    }
    std::vector<std::uint32_t> employeeIndices =
        gatherRows(timeline.employeeIndices, workforce.trainingRows.tableRows);
    workforce.latestRows.resize(renumberDensely(employeeIndices));
    for (const std::uint32_t index : employeeIndices) {
        workforce.trainingRows.employeeIds.push_back(EmployeeId{index});
    }
    for (const RowIndex row : timeline.sortedRows) {
        if (frameRowByTableRow[row] != noFrameRow) {
            workforce.latestRows[employeeIndices[frameRowByTableRow[row]]] = frameRowByTableRow[row];
        }
    }
    for (const RowIndex frameRow : workforce.latestRows) {
        const RowIndex row = workforce.trainingRows.tableRows[frameRow];
        if (timeline.latestRows[timeline.employeeIndices[row]] != row) {
            workforce.supersededRows.push_back(frameRow);
        }
    }
    std::ranges::sort(workforce.supersededRows);
}

// The raw outcome value that maps to `label`; `defaultName` if several do, or if it is a code such as 1.
Message getOutcomeLabelName(const OutcomeCounts& counts, OutcomeLabel label, const Message& defaultName) {
    QStringList values;
    for (const OutcomeValue& value : counts.values) {
        if (value.label == label) {
            values.push_back(value.value);
        }
    }
    const bool isWord =
        values.size() == 1 && std::ranges::any_of(values[0], [](QChar c) { return c.isLetter(); });
    return isWord ? Message::fromVerbatim(values[0].toStdString()) : defaultName;
}

void addSplitGroupNotices(Workforce& workforce, const data::Table& table, const DatasetSchema& schema,
                          const Timeline& timeline, const SplitGroups& groups) {
    std::vector<Notice>& notices = workforce.notices;
    if (workforce.latestRows.size() < workforce.trainingRows.tableRows.size()) {
        notices.push_back(
            {"repeated-ids",
             Message("Cohort",
                     "People have several rows (rows: %1, people by “%2”: %3), so each person’s rows "
                     "stay together in training or in testing.")
                 .arg(workforce.trainingRows.tableRows.size())
                 .arg(table.getColumn(*schema.employeeIdColumn).name)
                 .arg(workforce.latestRows.size())});
    }
    if (timeline.preExitRowCount + timeline.postExitRowCount > 0) {
        notices.push_back(
            {"exit-period",
             Message("Cohort", "A row counts as leaving only in the period of the exit (earlier "
                               "rows counted as staying: %1, later rows left out: %2).")
                 .arg(timeline.preExitRowCount)
                 .arg(timeline.postExitRowCount)});
    }
    if (groups.duplicateRowCount > 0 && schema.groupDuplicateRows) {
        notices.push_back(
            {"copies", Message("Cohort", "Rows that repeat another row (%1) stay with it in "
                                         "training or in testing, so no model is tested on a copy.")
                           .arg(groups.duplicateRowCount)});
    } else if (groups.duplicateRowCount > 0) {
        notices.push_back(
            {"copies",
             Message("Cohort", "Rows that repeat another row (%1) may be split between training "
                               "and testing, as you chose, so scores may look better than they are.")
                 .arg(groups.duplicateRowCount),
             Notice::Level::Warning});
    }
    if (groups.coincidentalRowCount > 0) {
        notices.push_back(
            {"coincidences", Message("Cohort", "Identical rows that are too common to be copies "
                                               "(%1) count as different people.")
                                 .arg(groups.coincidentalRowCount)});
    }
}

void addAsOfDateNotice(Workforce& workforce, const data::Table& table, const DatasetSchema& schema) {
    if (!workforce.asOfDate ||
        !std::ranges::contains(workforce.features, ColumnEncoding::Date, &FeatureSpec::encoding)) {
        return;
    }
    if (const auto recordDateColumn = schema.findColumnBySemanticType(SemanticType::RecordDate)) {
        workforce.notices.push_back(
            {"as-of", Message("Cohort", "Years are counted up to the exit date for those who left, and up to "
                                        "each row’s “%1” for the rest.")
                          .arg(table.columns[*recordDateColumn].name)});
    } else if (!schema.asOfDate && !workforce.latestDate) {
        workforce.notices.push_back(
            {"as-of",
             Message("Cohort",
                     "The file does not say when it was made, so years are counted up to %1; set the "
                     "“as of” date to get true ages.")
                 .arg(*workforce.asOfDate),
             Notice::Level::Warning});
    } else {
        const Message text =
            schema.findColumnBySemanticType(SemanticType::ExitDate)
                ? Message(
                      "Cohort",
                      "Years are counted up to the exit date for those who left, and up to %1 for the rest.")
                : Message("Cohort",
                          "Years are counted up to %1 for everyone, as the file has no exit dates.");
        workforce.notices.push_back({"as-of", text.arg(*workforce.asOfDate)});
    }
}

void dropIncompleteRows(Workforce& workforce, const data::Table& table, const DatasetSchema& schema,
                        const Timeline& timeline, const TaskContext& context) {
    RowIndices completeRows = getCompleteRows(workforce);
    if (completeRows.empty()) {
        throw UserError(Message("Cohort",
                                "Every row has a missing number, so dropping such rows leaves none. "
                                "Fill them with the mean or the median instead."));
    }
    if (completeRows.size() < workforce.trainingRows.tableRows.size()) {
        workforce.notices.push_back(
            {"dropped-rows", Message("Cohort", "Rows dropped for a missing number: %1.")
                                 .arg(workforce.trainingRows.tableRows.size() - completeRows.size())});
        selectWorkforceRows(workforce, timeline, std::move(completeRows));
        readFeatureColumns(workforce, table, schema, context);
    }
}

Workforce buildRecordWorkforce(const data::Table& table, const DatasetSchema& schema,
                               const TaskContext& context) {
    if (!schema.outcome) {
        throw UserError(
            Message("Cohort", "It is not clear which column says who left. Choose the outcome column."));
    }
    const QString& outcomeName = table.getColumn(schema.outcome->columnId).name;
    if (!schema.outcome->isComplete()) {
        throw UserError(
            Message("Cohort", "Say which values of “%1” mean that a person left.").arg(outcomeName));
    }
    if (getFeatureColumns(table, schema).empty()) {
        throw UserError(
            Message("Cohort", "No column is left for the models to learn from. Use at least one."));
    }
    const Timeline timeline = buildTimeline(table, schema);
    RowIndices rows = makeRowIndices(table.getRowCount());
    std::erase_if(rows, [&](RowIndex row) { return timeline.outcomeLabels[row] == OutcomeLabel::Excluded; });
    if (rows.empty()) {
        throw UserError(
            Message("Cohort", "No row of “%1” says that a person left or stayed.").arg(outcomeName));
    }
    context.reportProgress(0.2);

    Workforce workforce;
    const OutcomeCounts counts = countOutcomeLabels(table, *schema.outcome);
    workforce.leftLabelName = getOutcomeLabelName(counts, OutcomeLabel::Left, Message("Cohort", "Left"));
    workforce.stayedLabelName =
        getOutcomeLabelName(counts, OutcomeLabel::Stayed, Message("Cohort", "Stayed"));
    if (counts.excludedCount > 0) {
        workforce.notices.push_back(
            {"rows-left-out",
             Message("Cohort", "Rows that take no part, as their “%1” is blank or marked to be left out: %2.")
                 .arg(outcomeName)
                 .arg(counts.excludedCount)});
    }
    workforce.latestDate = timeline.latestDate;
    workforce.asOfDate = resolveAsOfDate(table, schema, timeline);
    selectWorkforceRows(workforce, timeline, std::move(rows));
    readFeatureColumns(workforce, table, schema, context);
    if (!workforce.repairs.empty()) {
        workforce.notices.push_back(
            {"repairs", Message("Cohort", "Impossible ages and tenures treated as missing: %1.")
                            .arg(workforce.repairs.size())});
    }
    if (schema.imputation == ImputationStrategy::DropRow && schema.task == Task::Classification) {
        dropIncompleteRows(workforce, table, schema, timeline, context);
    }
    context.reportProgress(0.6);

    indexEmployees(workforce, timeline);
    const SplitGroups groups = findSplitGroups(table, schema, timeline.employeeIndices);
    workforce.trainingRows.data.groups = gatherRows(groups.groupByRow, workforce.trainingRows.tableRows);
    renumberDensely(workforce.trainingRows.data.groups);
    addSplitGroupNotices(workforce, table, schema, timeline, groups);
    addAsOfDateNotice(workforce, table, schema);
    context.reportProgress(1);
    return workforce;
}

} // namespace

RowIndices Workforce::getCurrentEmployeeRows() const {
    RowIndices currentRows;
    for (const RowIndex row : latestRows) {
        if (trainingRows.data.labels[row] == 0 && !std::ranges::binary_search(supersededRows, row)) {
            currentRows.push_back(row);
        }
    }
    return currentRows;
}

ScoringRows Workforce::getCurrentEmployees() const {
    if (forecast) {
        return forecast->currentRows;
    }
    const RowIndices rows = getCurrentEmployeeRows();
    return {trainingRows.data.frame.selectRows(rows),
            gatherRows(trainingRows.tableRows, rows),
            {std::from_range, gatherRows(trainingRows.employeeIds, rows)}};
}

std::vector<double> Workforce::getEmployeeValues(std::size_t featureIndex) const {
    return forecast ? forecast->currentRows.frame.columns[featureIndex].values
                    : gatherRows(trainingRows.data.frame.columns[featureIndex].values, latestRows);
}

double Workforce::getBaseRate() const {
    return static_cast<double>(std::ranges::count(trainingRows.data.labels, Label{1})) /
           static_cast<double>(trainingRows.data.labels.size());
}

Workforce buildWorkforce(const data::Table& table, const DatasetSchema& schema, const TaskContext& context) {
    if (schema.task == Task::Classification) {
        return buildRecordWorkforce(table, schema, context);
    }
    return buildForecastWorkforce(table, schema,
                                  buildRecordWorkforce(table, schema, context.makeSubtask(0, 0.4)),
                                  context.makeSubtask(0.4, 1));
}

} // namespace attrition::workforce
