#include "core/workforce/leakage/leakage_detection.h"

#include "core/base/parallel.h"
#include "core/ml/metrics/correlation.h"
#include "core/workforce/column_profiling/association.h"
#include "core/workforce/column_profiling/column_classification.h"
#include "core/workforce/employment/dates.h"
#include "core/workforce/leakage/changed_values.h"
#include "core/workforce/leakage/univariate_auc.h"
#include "core/workforce/lexicon/column_name_patterns.h"
#include "core/workforce/lexicon/temporal_names.h"
#include "core/workforce/sampling/column_reader.h"

#include <algorithm>
#include <cmath>

namespace attrition::workforce {
namespace {

constexpr double leakageAucThreshold = 0.98;
constexpr double suspectedLeakageAucThreshold = 0.95;
constexpr std::size_t minLeakageClassSize = 5;

struct LeakageSample {
    RowIndices rows; // stayers, then leavers
    std::vector<Label> labels;
    std::size_t stayerCount = 0;
    bool isPanel = false; // stayers have rows from the leavers' periods too

    [[nodiscard]] std::size_t getLeaverCount() const { return rows.size() - stayerCount; }
    [[nodiscard]] bool hasEnoughRows() const {
        return std::min(stayerCount, getLeaverCount()) >= minLeakageClassSize;
    }
};

// AUC does not depend on class prevalence, so each class is sampled separately.
LeakageSample drawLeakageSample(const Timeline& timeline, std::size_t maxRowsPerClass) {
    LeakageSample sample;
    sample.isPanel =
        !timeline.recordDates.empty() && timeline.latestRows.size() * 2 <= timeline.sortedRows.size();
    for (const OutcomeLabel label : {OutcomeLabel::Stayed, OutcomeLabel::Left}) {
        RowIndices rows = timeline.latestRows;
        std::erase_if(rows, [&](RowIndex row) { return timeline.outcomeLabels[row] != label; });
        rows = sampleEvenly(rows, maxRowsPerClass);
        sample.stayerCount = sample.rows.size();
        sample.rows.append_range(rows);
        sample.labels.resize(sample.rows.size(), label == OutcomeLabel::Left ? 1 : 0);
    }
    return sample;
}

ColumnReader makeSampleReader(const data::Table& table, const DatasetSchema& schema, const Timeline& timeline,
                              const LeakageSample& sample) {
    const std::vector<OptionalDate> dates = timeline.recordDates.empty()
                                                ? std::vector<OptionalDate>()
                                                : gatherRows(timeline.recordDates, sample.rows);
    return {table,         schema, sample.rows,
            sample.labels, dates,  std::max(resolveAsOfDate(table, schema, timeline), timeline.latestDate)};
}

std::vector<double> readCellValues(const data::Column& column, RowSpan rows) {
    std::vector<double> values;
    for (const RowIndex row : rows) {
        if (column.type == data::ColumnType::Date) {
            values.push_back(toDayNumber(column.getDate(row)));
        } else if (column.isMissing(row)) {
            values.push_back(unknownValue);
        } else {
            values.push_back(column.hasNumericValues() ? column.getValue(row) : column.getLevel(row));
        }
    }
    return values;
}

// The fraction of leavers whose value differs from one that at least 99.5% of stayers have; else 0.
double computeLeaverOnlyFraction(std::span<const double> values, const LeakageSample& sample) {
    const auto isEqual = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
    const auto stayerValues = values.first(sample.stayerCount);
    for (const double dominantValue : {stayerValues.front(), stayerValues[stayerValues.size() / 2]}) {
        const auto isDifferent = [&](double value) { return !isEqual(value, dominantValue); };
        if (static_cast<std::size_t>(std::ranges::count_if(stayerValues, isDifferent)) * 200 <=
            stayerValues.size()) {
            return static_cast<double>(
                       std::ranges::count_if(values.subspan(sample.stayerCount), isDifferent)) /
                   static_cast<double>(sample.getLeaverCount());
        }
    }
    return 0;
}

void flagLeakage(ColumnSchema& columnSchema, Message reason, LeakageCause cause = LeakageCause::Exit) {
    columnSchema.leakageStatus = LeakageStatus::Confirmed;
    columnSchema.leakageCause = cause;
    excludeColumn(columnSchema, ExclusionReason::TargetLeakage, std::move(reason));
}

void flagSuspectedLeakage(ColumnSchema& columnSchema, Message reason) {
    columnSchema.leakageStatus = LeakageStatus::Suspected;
    if (columnSchema.isUsed()) {
        columnSchema.reason = std::move(reason);
    }
}

// Early leavers legitimately share an age or a tenure that few stayers have.
bool isAgeOrTenure(const ColumnSchema& columnSchema, const TokenizedText& name) {
    return (columnSchema.semanticType != SemanticType::None &&
            columnSchema.semanticType != SemanticType::ReviewDate) ||
           names::matchesAgeName(name) || names::matchesTenureName(name);
}

// Flags a column that was changed by the exit, or that is stale for leavers.
void detectChangedValues(const data::Column& column, ColumnSchema& columnSchema, const LeakageSample& sample,
                         std::span<const double> values, double auc) {
    const TokenizedText name(column.name);
    const ValuesByOutcome byOutcome{values.first(sample.stayerCount), values.subspan(sample.stayerCount)};
    const bool isQuantity = column.type == data::ColumnType::Number && column.getLevelCount() > 2 &&
                            !names::matchesCodeName(name) && !names::matchesElapsedTimeName(name);
    const bool hasMarker = hasLeaverMarker(byOutcome, isQuantity);
    // A perfect marker is reported by its AUC.
    if (isAgeOrTenure(columnSchema, name) || (hasMarker && auc >= leakageAucThreshold)) {
        return;
    }
    if (hasMarker) {
        flagLeakage(columnSchema,
                    Message("Profile", "A blank or one value marks many leavers and hardly any current "
                                       "employee, so it was probably changed when they left."));
    } else if (names::matchesLeaveBalanceName(name) && isAucAboveChance(auc, byOutcome)) {
        flagLeakage(columnSchema,
                    Message("Profile", "It is a balance that is settled when a person leaves."));
    } else if (sample.isPanel) {
        return;
    } else if (names::matchesYearToDateName(name) && isAucAboveChance(auc, byOutcome)) {
        flagLeakage(
            columnSchema,
            Message("Profile", "It counts the current year, and a leaver’s count stopped at their exit."),
            LeakageCause::Calendar);
    } else if (isQuantity && isFrozenAtExit(byOutcome, names::matchesPayName(name))) {
        flagLeakage(columnSchema,
                    Message("Profile",
                            "For many leavers it is below nearly all current values, so it probably stopped "
                            "rising when they left."),
                    LeakageCause::Calendar);
    }
}

void detectLeakageByValues(const data::Column& column, ColumnSchema& columnSchema,
                           const LeakageSample& sample, const std::vector<double>& derivedYears) {
    const std::vector<double> values = readCellValues(column, sample.rows);
    double rawAuc = computeUnivariateAuc(values, sample.labels, column.hasNumericValues());
    if (columnSchema.encoding == ColumnEncoding::OneHot && column.hasNumericValues()) {
        rawAuc = std::max(rawAuc, computeUnivariateAuc(values, sample.labels, false));
    }
    const double derivedAuc =
        derivedYears.empty() ? 0 : computeUnivariateAuc(derivedYears, sample.labels, true);
    detectChangedValues(column, columnSchema, sample, values, rawAuc);
    if (columnSchema.leakageStatus == LeakageStatus::Confirmed) {
        return;
    }
    const Decimal maxAuc{std::max(rawAuc, derivedAuc), 3};
    const TokenizedText name(column.name);
    const double leaverOnlyFraction = computeLeaverOnlyFraction(values, sample);
    if (rawAuc >= leakageAucThreshold) {
        flagLeakage(columnSchema,
                    Message("Profile", "By itself it tells who left almost perfectly (AUC %1), so it was "
                                       "probably filled in afterwards.")
                        .arg(maxAuc),
                    column.type == data::ColumnType::Date ? LeakageCause::Calendar : LeakageCause::Exit);
    } else if (derivedAuc >= leakageAucThreshold) {
        flagLeakage(columnSchema,
                    Message("Profile", "The years since it tell who left almost perfectly (AUC %1); check "
                                       "the “as of” date.")
                        .arg(maxAuc));
    } else if ((names::matchesExitRelatedName(name) && (rawAuc >= 0.8 || leaverOnlyFraction >= 0.05)) ||
               (names::matchesStatusName(name) && rawAuc >= 0.9)) {
        flagLeakage(columnSchema,
                    Message("Profile", "Its name and its values show that it records leaving too."));
    } else if (leaverOnlyFraction >= 0.25 && sample.getLeaverCount() >= 40 && sample.stayerCount >= 40) {
        flagLeakage(columnSchema, Message("Profile", "It varies only among people who left."));
    } else if (maxAuc.value >= suspectedLeakageAucThreshold) {
        flagSuspectedLeakage(columnSchema,
                             Message("Profile",
                                     "By itself it tells who left very well (AUC %1). Check that it was "
                                     "known before they left.")
                                 .arg(maxAuc));
    } else if (leaverOnlyFraction >= 0.25) {
        flagSuspectedLeakage(columnSchema,
                             Message("Profile",
                                     "It is filled in, or blank, only for people who left. Check that it "
                                     "was known before they left."));
    }
}

bool isHireOrBirthDate(const ColumnSchema& columnSchema) {
    return columnSchema.semanticType == SemanticType::HireDate ||
           columnSchema.semanticType == SemanticType::BirthDate;
}

// The absolute correlation of `days` with `column`. A category is represented by its mean of `days`.
double computeDateCorrelation(std::span<const double> days, const data::Column& column, RowSpan rows) {
    std::vector<double> values = readCellValues(column, rows);
    if (!column.hasNumericValues()) {
        std::vector<double> sums(column.getLevelCount());
        std::vector<double> counts(column.getLevelCount());
        for (const auto [row, day] : std::views::zip(rows, days)) {
            if (!column.isMissing(row) && !std::isnan(day)) {
                sums[column.getLevel(row)] += day;
                ++counts[column.getLevel(row)];
            }
        }
        for (const auto [row, value] : std::views::zip(rows, values)) {
            value = column.isMissing(row) ? value : sums[column.getLevel(row)] / counts[column.getLevel(row)];
        }
    }
    return std::abs(ml::computePearsonCorrelation(days, values, 10));
}

} // namespace

void detectTargetLeakage(const data::Table& table, DatasetSchema& schema, const Timeline& timeline,
                         const TaskContext& context) {
    const LeakageSample sample = drawLeakageSample(timeline, 15'000);
    const DatasetSchema originalSchema = schema;
    const ColumnReader reader = makeSampleReader(table, originalSchema, timeline, sample);
    parallelFor(table.columns.size(), [&](std::size_t index) {
        context.throwIfCancelled();
        ColumnSchema& column = schema.columns[index];
        const data::Column& tableColumn = table.columns[index];
        if (column.isIdentifier || column.exclusion == ExclusionReason::Outcome ||
            column.exclusion == ExclusionReason::Empty || column.exclusion == ExclusionReason::Constant ||
            column.semanticType == SemanticType::RecordDate) {
            return;
        }
        if (column.semanticType == SemanticType::ExitDate) {
            flagLeakage(column, Message("Profile",
                                        "It is the exit date, which is known only once a person has left."));
        } else if (names::matchesExitDetailName(TokenizedText(tableColumn.name))) {
            flagLeakage(column,
                        Message("Profile", "Its name means the date, reason or type of an exit, which is "
                                           "known only once a person has left."));
        } else if (sample.hasEnoughRows() && column.exclusion != ExclusionReason::RecordDate) {
            detectLeakageByValues(tableColumn, column, sample,
                                  isHireOrBirthDate(column) ? reader.readNumbers(index)
                                                            : std::vector<double>());
        }
    });
}

void excludeRedundantDates(const data::Table& table, DatasetSchema& schema, const Timeline& timeline) {
    const LeakageSample sample = drawLeakageSample(timeline, 2000);
    const RowSpan stayerRows = RowSpan(sample.rows).first(sample.stayerCount);
    for (std::size_t dateIndex = 0; dateIndex < schema.columns.size(); ++dateIndex) {
        if (!schema.columns[dateIndex].isUsed() || !isHireOrBirthDate(schema.columns[dateIndex])) {
            continue;
        }
        const bool isBirthDate = schema.columns[dateIndex].semanticType == SemanticType::BirthDate;
        const std::vector<double> days = readCellValues(table.columns[dateIndex], stayerRows);
        for (std::size_t otherIndex = 0; otherIndex < schema.columns.size(); ++otherIndex) {
            const data::Column& column = table.columns[otherIndex];
            ColumnSchema& other = schema.columns[otherIndex];
            const TokenizedText name(column.name);
            const bool matchesName =
                isBirthDate ? names::matchesAgeName(name) : names::matchesTenureName(name);
            if (!other.isUsed() || (!matchesName && column.type != data::ColumnType::Number) ||
                column.type == data::ColumnType::Date) {
                continue;
            }
            const double correlation = computeDateCorrelation(days, column, stayerRows);
            if (matchesName && !isBirthDate && stayerRows.size() >= 30 && correlation < 0.5) {
                other.semanticType = SemanticType::None;
                other.isRepairable = false;
            } else if ((matchesName || correlation >= 0.97) && schema.columns[dateIndex].isUsed()) {
                excludeColumn(
                    schema.columns[dateIndex], ExclusionReason::Redundant,
                    Message("Profile",
                            "“%1” already says this, and a gap between the two could show who left.")
                        .arg(column.name));
            }
        }
    }
}

} // namespace attrition::workforce
