#include "core/workforce/sampling/column_reader.h"

#include "core/text/case_folding.h"
#include "core/workforce/employment/dates.h"
#include "core/workforce/schema/name_index.h"

#include <algorithm>
#include <cmath>

namespace attrition::workforce {

ColumnReader::ColumnReader(const data::Table& table, const DatasetSchema& schema, RowIndices rows,
                           std::span<const Label> labels, std::span<const OptionalDate> recordDates,
                           OptionalDate asOfDate)
    : table_(table), schema_(schema), rows_(std::move(rows)),
      ageColumn_(schema.findColumnBySemanticType(SemanticType::Age)) {
    // An age derived from a birth date depends on the as-of date, so it needs a hire date or an override.
    if (!ageColumn_ && (schema.findColumnBySemanticType(SemanticType::HireDate) || schema.asOfDate)) {
        ageColumn_ = schema.findColumnBySemanticType(SemanticType::BirthDate);
    }
    if (!asOfDate) {
        return;
    }
    const auto exitDateColumn = schema.findColumnBySemanticType(SemanticType::ExitDate);
    const auto hireDateColumn = schema.findColumnBySemanticType(SemanticType::HireDate);
    endDates_.resize(rows_.size());
    for (std::size_t position = 0; position < rows_.size(); ++position) {
        OptionalDate date = exitDateColumn && labels[position] != 0
                                ? table.columns[*exitDateColumn].getDate(rows_[position])
                                : std::nullopt;
        if (!date && !recordDates.empty()) {
            date = recordDates[position];
        }
        // A row for a month may be dated on its first day, before a hire in that month.
        if (const OptionalDate hireDate =
                hireDateColumn ? table.columns[*hireDateColumn].getDate(rows_[position]) : std::nullopt;
            date && !recordDates.empty() && hireDate > date && *date == getMonthStart(*hireDate)) {
            date = hireDate;
        }
        endDates_[position] = date.value_or(*asOfDate);
    }
}

ColumnReader::ColumnReader(const data::Table& table, const DatasetSchema& schema, const Workforce& workforce)
    : ColumnReader(table, schema, workforce.trainingRows.tableRows, workforce.trainingRows.data.labels,
                   workforce.trainingRows.recordDates, workforce.asOfDate) {}

double ColumnReader::readRawNumber(std::size_t column, std::size_t position) const {
    const data::Column& source = table_.columns[column];
    if (source.type == data::ColumnType::Number) {
        return source.getValue(rows_[position]);
    }
    const OptionalDate date = source.getDate(rows_[position]);
    return date && !endDates_.empty()
               ? static_cast<double>((endDates_[position] - *date).count()) / daysPerYear
               : unknownValue;
}

double ColumnReader::getMaxTenureYears(std::size_t position) const {
    const double age = ageColumn_ ? readRawNumber(*ageColumn_, position) : unknownValue;
    return age >= minValidAge && age <= maxValidAge ? age : maxValidAge - minValidAge;
}

bool ColumnReader::isOutOfRange(std::size_t column, std::size_t position, double unitsPerYear) const {
    const double years = readRawNumber(column, position) / unitsPerYear;
    if (isAgeType(schema_.columns[column].semanticType)) {
        return years < minValidAge || years > maxValidAge;
    }
    return years < 0 || years > getMaxTenureYears(position);
}

Message ColumnReader::describeRangeViolation(std::size_t column, std::size_t position) const {
    const ColumnSchema& columnSchema = schema_.columns[column];
    const double years = readRawNumber(column, position) / columnSchema.unitsPerYear;
    const Decimal roundedYears{std::round(years * 10) / 10};
    if (isAgeType(columnSchema.semanticType)) {
        return Message("Cohort", "An age of %1 is impossible.").arg(roundedYears);
    }
    if (years < 0) {
        return columnSchema.semanticType == SemanticType::HireDate
                   ? Message("Cohort", "The hire date is after the exit date or the “as of” date.")
                   : Message("Cohort", "A tenure cannot be negative.");
    }
    if (years > maxValidAge - minValidAge) {
        return Message("Cohort", "A tenure of %1 years is impossible.").arg(roundedYears);
    }
    return Message("Cohort", "A tenure of %1 years is longer than the age of %2.")
        .arg(roundedYears)
        .arg(Decimal{std::floor(getMaxTenureYears(position))});
}

std::vector<double> ColumnReader::readNumbers(std::size_t column, std::vector<CellRepair>* repairs) const {
    const ColumnSchema& columnSchema = schema_.columns[column];
    const bool shouldRepair = schema_.repairInvalidValues && columnSchema.isRepairable;
    std::vector<double> values(rows_.size());
    for (std::size_t position = 0; position < values.size(); ++position) {
        values[position] = readRawNumber(column, position);
        if (shouldRepair && isOutOfRange(column, position, columnSchema.unitsPerYear)) {
            values[position] = unknownValue;
            if (repairs != nullptr) {
                repairs->push_back(
                    {rows_[position], table_.columns[column].id, describeRangeViolation(column, position)});
            }
        }
    }
    return values;
}

std::vector<double> ColumnReader::readLevelIndices(std::size_t column, const QStringList& names) const {
    const data::Column& source = table_.columns[column];
    const NameIndex index(names);
    std::vector<double> indexByLevel(source.getLevelCount());
    for (std::size_t level = 0; level < indexByLevel.size(); ++level) {
        indexByLevel[level] = static_cast<double>(index.findIndex(source, level).value_or(names.size()));
    }
    std::vector<double> values(rows_.size());
    for (std::size_t position = 0; position < values.size(); ++position) {
        const std::int32_t level = source.getLevel(rows_[position]);
        values[position] = level == data::noLevel ? unknownValue : indexByLevel[level];
    }
    return values;
}

QStringList ColumnReader::getLevelNames(std::size_t column) const {
    const data::Column& source = table_.columns[column];
    std::vector<bool> isLevelPresent(source.getLevelCount());
    for (const RowIndex row : rows_) {
        if (!source.isMissing(row)) {
            isLevelPresent[source.getLevel(row)] = true;
        }
    }
    std::vector<std::pair<QString, QString>> keyedNames;
    for (std::size_t level = 0; level < isLevelPresent.size(); ++level) {
        if (isLevelPresent[level]) {
            const QString name = source.getLevelName(level);
            keyedNames.emplace_back(text::foldCase(name).normalized(QString::NormalizationForm_D), name);
        }
    }
    if (!source.hasNumericValues()) {
        std::ranges::sort(keyedNames);
    }
    QStringList names;
    for (const auto& [key, name] : keyedNames) {
        names.push_back(name);
    }
    return names;
}

} // namespace attrition::workforce
