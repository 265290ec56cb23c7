#include "core/analysis/clustering/segmentation.h"
#include "core/analysis/feature_selection/feature_selection_analysis.h"
#include "core/analysis/learning_curve/learning_curve_analysis.h"
#include "core/data/dataset/history.h"
#include "core/storage/require.h"
#include "core/storage/stored_study.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace attrition::storage {
namespace {

using codec::require;

void requireBelow(const auto& indices, std::size_t bound) {
    require(std::ranges::all_of(indices, [&](auto index) { return std::cmp_less(index, bound); }));
}

void requireColumns(const data::Table& table, const std::vector<data::ColumnId>& ids) {
    require(std::ranges::all_of(ids, [&](data::ColumnId id) { return table.findIndex(id).has_value(); }));
}

void requireConsistentColumn(const data::Column& column, std::size_t rows) {
    const data::StringPool& pool = column.rawValues;
    require(column.getRowCount() == rows && column.levels.size() == pool.size() &&
            std::ranges::is_sorted(pool.endOffsets));
    require(!column.hasNumericValues() || column.values.size() == pool.size());
    require(std::ranges::all_of(column.levels, [](std::int32_t level) { return level >= data::noLevel; }));
    requireBelow(pool.endOffsets, pool.bytes.size() + 1);
    requireBelow(column.rawIndices, pool.size());
    requireBelow(column.levels, column.getLevelCount());
    requireBelow(column.levelRawIndices, pool.size());
}

void requireConsistentJoin(const data::JoinedTable& join, const data::Table& table) {
    require(join.keyByRow.size() == table.getRowCount() &&
            std::ranges::all_of(join.columnNames,
                                [&](const QString& name) { return table.findColumn(name).has_value(); }));
    if (!join.history) {
        return;
    }
    const data::History& history = *join.history;
    require(!history.columns.empty() && std::cmp_equal(history.columns.size(), join.columnNames.size()));
    for (const data::Column& column : history.columns) {
        requireConsistentColumn(column, history.columns.front().getRowCount());
    }
    for (std::uint32_t key = 0; key < history.index.getKeyCount(); ++key) {
        requireBelow(history.index.getRows(key) | std::views::transform(&data::DatedRow::row),
                     history.columns.front().getRowCount());
    }
}

void requireConsistentImport(const data::ImportResult& source) {
    require(source.table != nullptr);
    std::set<data::ColumnId> columnIds;
    for (const data::Column& column : source.table->columns) {
        require(columnIds.insert(column.id).second);
        requireConsistentColumn(column, source.table->getRowCount());
    }
    require(source.table->lineNumbers.empty() ||
            source.table->lineNumbers.size() == source.table->getRowCount());
    const std::vector<data::RowOrigin>& origins = source.table->rowOrigins;
    require(origins.empty() || (origins.front().firstRow == 0 && !source.table->lineNumbers.empty() &&
                                std::ranges::is_sorted(origins, {}, &data::RowOrigin::firstRow)));
    for (const data::JoinedTable& join : source.table->joins) {
        requireConsistentJoin(join, *source.table);
    }
    require(source.columnDiagnostics.size() == source.table->columns.size());
}

void requireConsistentFrame(const ml::Frame& frame, std::span<const workforce::FeatureSpec> features,
                            const data::Table& table) {
    require(features.size() == frame.columns.size());
    for (std::size_t index = 0; index < frame.columns.size(); ++index) {
        const ml::FrameColumn& column = frame.columns[index];
        const workforce::FeatureSpec& feature = features[index];
        require(column.values.size() == frame.rowCount && table.findIndex(feature.columnId));
        if (column.kind != ml::FrameColumn::Kind::Numeric) {
            require(std::cmp_equal(column.levelCount, feature.levels.size()));
            require(std::ranges::none_of(column.values, [&](double level) {
                return level < 0 || level > static_cast<double>(column.levelCount);
            }));
        }
    }
}

void requireConsistentWorkforce(const workforce::Workforce& workforce, const data::Table& table) {
    const ml::Frame& frame = workforce.trainingRows.data.frame;
    const auto& labels = workforce.trainingRows.data.labels;
    const auto& groups = workforce.trainingRows.data.groups;
    for (const std::size_t size : {labels.size(), groups.size(), workforce.trainingRows.tableRows.size(),
                                   workforce.trainingRows.employeeIds.size()}) {
        require(size == frame.rowCount);
    }
    require(workforce.trainingRows.recordDates.empty() ||
            workforce.trainingRows.recordDates.size() == frame.rowCount);
    requireBelow(labels, 2);
    requireBelow(groups, table.getRowCount());
    requireBelow(workforce.trainingRows.tableRows, table.getRowCount());
    requireBelow(workforce.trainingRows.employeeIds | std::views::transform(workforce::toIndex),
                 workforce.getEmployeeCount());
    requireBelow(workforce.latestRows, frame.rowCount);
    requireConsistentFrame(frame, workforce.features, table);
    for (const workforce::CellRepair& repair : workforce.repairs) {
        require(repair.tableRow < table.getRowCount() && table.findIndex(repair.columnId));
    }
}

void requireConsistentForecast(const workforce::Workforce& workforce, const data::Table& table) {
    const workforce::Forecast& forecast = *workforce.forecast;
    require(forecast.records && !forecast.records->forecast &&
            workforce.asOfDate == forecast.period.asOfDate &&
            std::ranges::contains(workforce::horizonChoices, forecast.period.horizonMonths));
    requireConsistentWorkforce(*forecast.records, table);
    require(forecast.employeeCount >= forecast.records->getEmployeeCount() &&
            forecast.employeeCount <= table.getRowCount());
    const std::vector<OptionalDate>& landmarkDates = workforce.trainingRows.recordDates;
    require(!landmarkDates.empty() && landmarkDates.front() && std::ranges::is_sorted(landmarkDates));
    const workforce::ScoringRows& rows = forecast.currentRows;
    requireConsistentFrame(rows.frame, workforce.features, table);
    require(rows.frame.rowCount > 0 && rows.tableRows.size() == rows.frame.rowCount &&
            rows.employeeIds.size() == rows.frame.rowCount);
    requireBelow(rows.tableRows, table.getRowCount());
    require(std::ranges::all_of(rows.employeeIds,
                                [&](const auto& id) { return id && toIndex(*id) < forecast.employeeCount; }));
    for (const workforce::PayScale& scale : forecast.payScales) {
        requireBelow(std::array{scale.featureIndex, scale.riseFeatureIndex.value_or(0)},
                     workforce.features.size());
        requireBelow(scale.peerFeatureIndices, workforce.features.size());
    }
}

void requireConsistentSelection(const analysis::FeatureSelectionResult& analysis) {
    const ml::FeatureSelectionCurve& curve = analysis.curve;
    require(curve.sufficientIndex.value_or(0) < curve.points.size());
    for (const ml::FeatureSelectionCurve::Point& point : curve.points) {
        require(!point.columns.empty() && std::ranges::max(point.columns) < analysis.columnNames.size());
    }
}

} // namespace

void requireConsistent(const study::Study& study) {
    requireConsistentImport(study.source);
    for (const workforce::Source& source : study.sources) {
        requireConsistentImport(source.file);
        requireBelow(source.report.unmatchedSourceRows, source.file.table->getRowCount());
        requireBelow(source.report.unmatchedEmployeeRows, study.getTable().getRowCount());
    }
    if (study.scoringInput) {
        requireConsistentImport(study.scoringInput->file);
    }
    const data::Table& table = study.getTable();
    const std::size_t columns = table.columns.size();
    const workforce::DatasetSchema& schema = study.schema;
    require(schema.columns.size() == columns &&
            (!schema.outcome || table.findIndex(schema.outcome->columnId)));
    for (const std::optional<data::ColumnId> id :
         {schema.employeeIdColumn, schema.forecast.reasonColumn, study.training.splitColumn,
          study.getNextTrainingOptions().splitColumn}) {
        require(!id || table.findIndex(*id));
    }
    require(std::ranges::contains(workforce::horizonChoices, schema.forecast.horizonMonths.value_or(12)));
    require(study.decisions.interventionCapacity >= 1);
    requireColumns(table, study.decisions.actionableColumns);
    if (study.workforce) {
        require(schema.outcome.has_value());
        requireConsistentWorkforce(*study.workforce, table);
        if (study.workforce->forecast) {
            requireConsistentForecast(*study.workforce, table);
        }
    }
}

void requireConsistentAnalyses(const study::Study& study) {
    const study::AnalysisResults& analyses = study.analyses;
    if (analyses.featureSelection) {
        requireConsistentSelection(*analyses.featureSelection);
        require(study.results &&
                analyses.featureSelection->columnNames.size() == study.workforce->features.size());
    }
    if (const auto& choice = analyses.appliedSelection) {
        require(choice->analysis && choice->analysis->curve.sufficientIndex);
        requireConsistentSelection(*choice->analysis);
        requireColumns(study.getTable(), choice->droppedColumns);
    }
    require(!analyses.learningCurve || !analyses.learningCurve->curve.points.empty());
    if (analyses.segments) {
        require(std::ranges::all_of(analyses.segments->segments, [](const analysis::Segment& segment) {
            return segment.xCoordinates.size() == segment.yCoordinates.size();
        }));
    }
}

} // namespace attrition::storage
