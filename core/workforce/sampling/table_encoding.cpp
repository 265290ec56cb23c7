#include "core/workforce/sampling/table_encoding.h"

#include "core/base/parallel.h"
#include "core/text/case_folding.h"
#include "core/workforce/employment/dates.h"
#include "core/workforce/employment/outcome_labels.h"
#include "core/workforce/employment/timeline.h"
#include "core/workforce/sampling/column_reader.h"
#include "core/workforce/sampling/employee_matching.h"
#include "core/workforce/sampling/forecast_encoding.h"
#include "core/workforce/sampling/history_features.h"
#include "core/workforce/schema/name_index.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace attrition::workforce {
namespace {

// Type inference may give a column with few or no values another type than `reference`. Each raw value then
// takes the parsed value that it has in `reference`.
data::Column coerceColumnType(data::Column column, const data::Column& reference) {
    if (!reference.hasNumericValues() || column.type == reference.type) {
        return column;
    }
    std::unordered_map<std::string_view, double> valueByRawValue;
    for (std::size_t index = 0; index < reference.rawValues.size(); ++index) {
        valueByRawValue.emplace(reference.rawValues[index], reference.values[index]);
    }
    column.type = reference.type;
    column.values.assign(column.rawValues.size(), unknownValue);
    column.levelRawIndices.clear();
    for (std::uint32_t index = 0; index < column.rawValues.size(); ++index) {
        if (const auto found = valueByRawValue.find(column.rawValues[index]);
            found != valueByRawValue.end()) {
            column.values[index] = found->second;
        }
        column.levels[index] = data::noLevel;
        if (!std::isnan(column.values[index])) {
            column.levelRawIndices.push_back(index);
        }
    }
    std::ranges::sort(column.levelRawIndices, {}, [&](std::uint32_t index) { return column.values[index]; });
    for (std::size_t level = 0; level < column.getLevelCount(); ++level) {
        column.levels[column.levelRawIndices[level]] = static_cast<std::int32_t>(level);
    }
    return column;
}

// The new table with its columns in the study's order, and the matching schema.
struct AlignedTable {
    data::Table table;
    DatasetSchema schema;
    std::vector<std::optional<std::size_t>> sourceColumns; // column indices in the new table

    [[nodiscard]] std::optional<std::size_t> findSourceColumn(data::ColumnId id) const {
        return sourceColumns[table.getIndex(id)];
    }
};

// A value that the study has not seen says nothing by itself. In a forecast, its rows' exit dates decide.
void labelUnseenOutcomeValues(OutcomeSchema& outcome, const data::Table& table, const AlignedTable& aligned) {
    const data::Column& column = aligned.table.getColumn(outcome.columnId);
    const QStringList values = findUnseenOutcomeValues(table, outcome, column);
    const auto exitDateColumn = aligned.schema.findColumnBySemanticType(SemanticType::ExitDate);
    if (aligned.schema.task != Task::Forecast || !exitDateColumn) {
        outcome.excludedValues += values;
        return;
    }
    std::vector<int> datedMajorities(column.getLevelCount());
    for (std::size_t row = 0; row < column.getRowCount(); ++row) {
        if (!column.isMissing(row)) {
            datedMajorities[column.getLevel(row)] +=
                aligned.table.columns[*exitDateColumn].getDate(row) ? 1 : -1;
        }
    }
    for (std::size_t level = 0; level < datedMajorities.size(); ++level) {
        if (datedMajorities[level] > 0 && values.contains(column.getLevelName(level))) {
            outcome.exitValues << column.getLevelName(level);
        }
    }
}

AlignedTable alignColumns(const data::Table& table, const DatasetSchema& schema,
                          const data::Table& newTable) {
    QHash<QString, std::size_t> indexByName;
    for (std::size_t index = 0; index < newTable.columns.size(); ++index) {
        indexByName.insert(text::foldCase(newTable.columns[index].name), index);
    }
    AlignedTable aligned{{std::vector<data::Column>(table.columns.size())}, schema, {}};
    aligned.sourceColumns.resize(table.columns.size());
    aligned.table.columns.front().rawIndices.resize(newTable.getRowCount()); // defines the row count
    parallelFor(table.columns.size(), [&](std::size_t index) {
        const auto found = indexByName.constFind(text::foldCase(table.columns[index].name));
        if (found == indexByName.cend()) {
            aligned.schema.columns[index].semanticType = SemanticType::None;
            return;
        }
        aligned.sourceColumns[index] = *found;
        const data::Column& column = newTable.columns[*found];
        aligned.table.columns[index] =
            schema.columns[index].isIdentifier ? column : coerceColumnType(column, table.columns[index]);
    });
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        aligned.table.columns[index].id = table.columns[index].id;
    }
    if (schema.employeeIdColumn && !aligned.findSourceColumn(*schema.employeeIdColumn)) {
        aligned.schema.employeeIdColumn.reset();
    }
    if (schema.forecast.reasonColumn && !aligned.findSourceColumn(*schema.forecast.reasonColumn)) {
        aligned.schema.forecast.reasonColumn.reset();
    }
    aligned.table.lineNumbers = newTable.lineNumbers;
    aligned.table.rowOrigins = newTable.rowOrigins;
    aligned.table.joins = newTable.joins;
    aligned.schema.asOfDate.reset(); // it applied to `table`
    if (schema.outcome && aligned.findSourceColumn(schema.outcome->columnId)) {
        labelUnseenOutcomeValues(aligned.schema.outcome.value(), table, aligned);
    } else if (const auto exitDateColumn = aligned.schema.findColumnBySemanticType(SemanticType::ExitDate)) {
        aligned.schema.outcome = {.columnId = table.columns[*exitDateColumn].id, .isExitDate = true};
    } else {
        aligned.schema.outcome.reset();
    }
    return aligned;
}

void requireFeatureColumns(const Workforce& workforce, const AlignedTable& aligned,
                           const data::Table& newTable) {
    QStringList missingNames;
    for (const FeatureSpec& feature : workforce.features) {
        if (!aligned.findSourceColumn(feature.columnId) && !missingNames.contains(feature.columnName)) {
            missingNames.push_back(feature.columnName);
        }
    }
    if (!missingNames.isEmpty()) {
        throw UserError(Message("Cohort", "The file lacks what the models need. Missing: %1.")
                            .arg(toMessageList(missingNames)));
    }
    for (const FeatureSpec& feature : workforce.features) {
        const data::Column& sourceColumn = newTable.columns[*aligned.findSourceColumn(feature.columnId)];
        const data::Column& column = aligned.table.getColumn(feature.columnId);
        constexpr std::size_t maxToleratedLevels = 5;
        if (sourceColumn.getLevelCount() > maxToleratedLevels &&
            column.getLevelCount() * 2 < sourceColumn.getLevelCount()) {
            throw UserError(
                (feature.encoding == ColumnEncoding::Date
                     ? Message("Cohort", "“%1” should hold dates, but holds values such as “%2”.")
                     : Message("Cohort", "“%1” should hold numbers, but holds values such as “%2”."))
                    .arg(sourceColumn.name)
                    .arg(sourceColumn.getLevelName(0)));
        }
    }
}

OptionalDate selectAsOfDate(const Workforce& workforce, const Timeline& timeline) {
    const auto isTableLaterThan = [&](OptionalDate date) { return timeline.latestDate > date; };
    return isTableLaterThan(workforce.latestDate) && isTableLaterThan(workforce.asOfDate)
               ? timeline.latestDate
               : workforce.asOfDate;
}

void addInvalidCellNotices(const data::Column& sourceColumn, const FeatureSpec& feature,
                           const ml::FrameColumn& encoded, const data::Column& column,
                           std::vector<RowNotice>& rowNotices) {
    const bool isNumeric = encoded.kind == ml::FrameColumn::Kind::Numeric;
    for (RowIndex row = 0; row < encoded.values.size(); ++row) {
        if (!isNumeric && encoded.values[row] == static_cast<double>(encoded.levelCount)) {
            rowNotices.push_back({row, Message("Cohort", "%1: “%2” is new to the models.")
                                           .arg(feature.columnName)
                                           .arg(sourceColumn.getText(row).simplified())});
        } else if (isNumeric && column.isMissing(row)) {
            const QString text = sourceColumn.getText(row).simplified();
            const Message message =
                text.isEmpty()
                    ? Message("Cohort", "%1 is blank, so a typical value stands in.").arg(feature.columnName)
                    : Message("Cohort", "%1: “%2” cannot be used, so a typical value stands in.")
                          .arg(feature.columnName)
                          .arg(text);
            rowNotices.push_back({row, message});
        }
    }
}

void encodeFeatureColumns(EncodedTable& encoded, const Workforce& workforce, const AlignedTable& aligned,
                          const data::Table& newTable, const ColumnReader& reader,
                          const TaskContext& context) {
    std::vector<std::vector<RowNotice>> rowNotices(workforce.features.size());
    encoded.rows.frame = {newTable.getRowCount(), std::vector<ml::FrameColumn>(rowNotices.size())};
    parallelFor(rowNotices.size(), [&](std::size_t featureIndex) {
        context.throwIfCancelled();
        const FeatureSpec& feature = workforce.features[featureIndex];
        const ml::FrameColumn& trainingColumn = workforce.trainingRows.data.frame.columns[featureIndex];
        const std::size_t columnIndex = aligned.table.getIndex(feature.columnId);
        if (isHistoryTransform(feature.transform)) {
            return;
        }
        std::vector<CellRepair> repairs;
        encoded.rows.frame.columns[featureIndex] = {
            trainingColumn.kind, trainingColumn.levelCount,
            trainingColumn.kind == ml::FrameColumn::Kind::Numeric
                ? reader.readNumbers(columnIndex, &repairs)
                : reader.readLevelIndices(columnIndex, feature.levels)};
        for (const CellRepair& repair : repairs) {
            rowNotices[featureIndex].push_back(
                {repair.tableRow, Message("Cohort", "%1 A typical value stands in.").arg(repair.reason)});
        }
        addInvalidCellNotices(newTable.columns[*aligned.findSourceColumn(feature.columnId)], feature,
                              encoded.rows.frame.columns[featureIndex],
                              aligned.table.getColumn(feature.columnId), rowNotices[featureIndex]);
    });
    for (std::vector<RowNotice>& columnNotices : rowNotices) {
        std::ranges::move(columnNotices, std::back_inserter(encoded.rowNotices));
    }
    std::ranges::stable_sort(encoded.rowNotices, {}, &RowNotice::row);
}

// For classification. A row with an unknown outcome is current unless it has a past exit date, or a value
// that the study excludes.
RowIndices findCurrentRows(const AlignedTable& aligned, const DatasetSchema& studySchema,
                           const Timeline& timeline, OptionalDate asOfDate) {
    std::vector<OutcomeLabel> studyLabels;
    if (studySchema.outcome && aligned.findSourceColumn(studySchema.outcome->columnId)) {
        OutcomeSchema outcome = *studySchema.outcome;
        outcome.missingValueLabel = OutcomeLabel::Stayed;
        studyLabels = labelRows(aligned.table, outcome);
    }
    std::vector<bool> isFormer(timeline.latestRows.size());
    for (const RowIndex row : timeline.sortedRows) {
        if (timeline.outcomeLabels[row] != OutcomeLabel::Excluded) {
            isFormer[timeline.employeeIndices[row]] = timeline.outcomeLabels[row] == OutcomeLabel::Left;
        } else if ((!studyLabels.empty() && studyLabels[row] == OutcomeLabel::Excluded) ||
                   (!timeline.exitDates.empty() && timeline.exitDates[row] &&
                    timeline.exitDates[row] <= asOfDate)) {
            isFormer[timeline.employeeIndices[row]] = true;
        }
    }
    RowIndices rows = timeline.latestRows;
    std::erase_if(rows, [&](RowIndex row) { return isFormer[timeline.employeeIndices[row]]; });
    std::ranges::sort(rows);
    return rows;
}

std::vector<MatchedRow> matchCurrentRows(const Workforce& workforce, const EncodedTable& encoded) {
    const ScoringRows current = workforce.getCurrentEmployees();
    std::vector<std::optional<RowIndex>> studyRowById(workforce.getEmployeeCount());
    for (const auto [id, row] : std::views::zip(current.employeeIds, current.tableRows)) {
        studyRowById[toIndex(id.value())] = row;
    }
    std::vector<MatchedRow> rows;
    for (const RowIndex row : encoded.activeRows) {
        if (const auto id = encoded.rows.employeeIds[row]; id && studyRowById[toIndex(*id)]) {
            rows.push_back({row, *studyRowById[toIndex(*id)]});
        }
    }
    return rows;
}

} // namespace

std::size_t findFirstFeature(std::span<const FeatureSpec> features, std::size_t featureIndex) {
    return static_cast<std::size_t>(
        std::ranges::find(features, features[featureIndex].columnId, &FeatureSpec::columnId) -
        features.begin());
}

TeamValues collectTeamValues(const Workforce& workforce, const ml::Frame& frame, RowSpan rows) {
    TeamValues values(workforce.features.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (!isTeamTransform(workforce.features[index].transform)) {
            continue;
        }
        const ml::FrameColumn& teams = frame.columns[findFirstFeature(workforce.features, index)];
        values[index].assign(teams.levelCount, unknownValue);
        for (const RowIndex row : rows) {
            if (teams.values[row] < static_cast<double>(teams.levelCount)) {
                values[index][static_cast<std::size_t>(teams.values[row])] = frame.columns[index].values[row];
            }
        }
    }
    return values;
}

double findTeamValue(std::span<const double> valueByLevel, double level) {
    return level < static_cast<double>(valueByLevel.size()) ? valueByLevel[static_cast<std::size_t>(level)]
                                                            : unknownValue;
}

std::vector<double> computeValueRatios(const data::Column& column, const data::Column& studyColumn,
                                       std::span<const MatchedRow> rows) {
    std::vector<double> ratios;
    for (const auto& [row, studyRow] : rows) {
        if (const double ratio = std::abs(column.getValue(row) / studyColumn.getValue(studyRow));
            std::isnormal(ratio)) {
            ratios.push_back(ratio);
        }
    }
    return ratios;
}

EncodedTable encodeTable(const data::Table& table, const DatasetSchema& schema, const Workforce& workforce,
                         const data::Table& newTable, OptionalDate asOfDate, const TaskContext& context) {
    const AlignedTable aligned = alignColumns(table, schema, newTable);
    requireFeatureColumns(workforce, aligned, newTable);
    const Timeline timeline = buildTimeline(aligned.table, aligned.schema, asOfDate);
    context.reportProgress(0.3);

    EncodedTable encoded;
    encoded.asOfDate = asOfDate ? asOfDate : selectAsOfDate(workforce, timeline);
    if (aligned.schema.outcome) {
        encoded.outcomeLabels = timeline.outcomeLabels;
    }
    const auto encodeFeatures = [&](std::span<const Label> labels, std::span<const OptionalDate> rowDates) {
        const ColumnReader reader(aligned.table, aligned.schema, makeRowIndices(newTable.getRowCount()),
                                  labels, rowDates, encoded.asOfDate);
        encodeFeatureColumns(encoded, workforce, aligned, newTable, reader, context);
    };
    std::vector<const data::Column*> columns;
    columns.reserve(aligned.sourceColumns.size());
    for (std::size_t index = 0; index < aligned.sourceColumns.size(); ++index) {
        columns.push_back(aligned.sourceColumns[index] ? &aligned.table.columns[index] : nullptr);
    }
    encoded.rows.tableRows = makeRowIndices(newTable.getRowCount());
    encoded.rows.employeeIds =
        matchEmployees(table, schema, workforce.getRecords(), columns, newTable.getRowCount(), context);
    context.reportProgress(0.6);
    if (workforce.forecast) {
        const ForecastEncoder encoder(aligned.table, aligned.schema, workforce, asOfDate);
        encoded.asOfDate = encoder.getAsOfDate();
        encoded.activeRows = encoder.getActiveRows();
        encoded.matchedRows = matchCurrentRows(workforce, encoded);
        encodeFeatures(std::vector<Label>(newTable.getRowCount()), encoder.getRowDates());
        encoder.completeEncoding(encoded, table);
    } else {
        encoded.activeRows = findCurrentRows(aligned, schema, timeline, encoded.asOfDate);
        encoded.matchedRows = matchCurrentRows(workforce, encoded);
        encodeFeatures(timeline.getBinaryLabels(), timeline.recordDates);
    }
    if (workforce.asOfDate && encoded.asOfDate > workforce.asOfDate) {
        encoded.elapsedYears = computeYearsBetween(*workforce.asOfDate, *encoded.asOfDate);
    }
    if (aligned.schema.employeeIdColumn) {
        encoded.idColumn = aligned.findSourceColumn(*aligned.schema.employeeIdColumn);
    } else {
        encoded.notices.push_back(
            {"no-ids",
             Message("Cohort",
                     "Without an ID in both files, people whose row has changed cannot be recognised, so "
                     "their risk may come from a model that was trained on them and look too low."),
             Notice::Level::Warning});
    }
    const bool hasDateFeature =
        std::ranges::contains(workforce.features, ColumnEncoding::Date, &FeatureSpec::encoding);
    if (hasDateFeature && encoded.asOfDate && timeline.recordDates.empty()) {
        encoded.notices.push_back(
            {"as-of", Message("Cohort", "In this file, years are counted up to %1.").arg(*encoded.asOfDate)});
    }
    context.reportProgress(1);
    return encoded;
}

} // namespace attrition::workforce
