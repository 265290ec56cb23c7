#include "core/workforce/sampling/workforce_column.h"

#include "core/base/median.h"
#include "core/workforce/sampling/column_reader.h"

#include <algorithm>
#include <cmath>

namespace attrition::workforce {
namespace {

ColumnEncoding resolveReadEncoding(const data::Column& column, const ColumnSchema& columnSchema) {
    if (columnSchema.encoding != ColumnEncoding::Id && columnSchema.encoding != ColumnEncoding::Ignore) {
        return columnSchema.encoding;
    }
    if (column.hasNumericValues()) {
        return column.type == data::ColumnType::Date ? ColumnEncoding::Date : ColumnEncoding::Number;
    }
    return ColumnEncoding::OneHot;
}

Message makeFeatureName(const QString& name, ColumnEncoding encoding, SemanticType semanticType) {
    if (encoding != ColumnEncoding::Date) {
        return Message::fromVerbatim(name.toStdString());
    }
    if (semanticType == SemanticType::HireDate) {
        return Message("Cohort", "Tenure (from %1)").arg(name);
    }
    return semanticType == SemanticType::BirthDate ? Message("Cohort", "Age (from %1)").arg(name)
                                                   : Message("Cohort", "Years since %1").arg(name);
}

void setLevelStatistics(FeatureSpec& spec, const std::vector<double>& values) {
    std::vector<std::size_t> counts(spec.levels.size() + 1);
    for (const double value : values) {
        if (!std::isnan(value)) {
            ++counts[static_cast<std::size_t>(value)];
        }
    }
    spec.max = std::max(0.0, static_cast<double>(spec.levels.size()) - 1);
    spec.typicalValue =
        static_cast<double>(std::max_element(counts.begin(), counts.end() - 1) - counts.begin());
    spec.isInteger = true;
}

std::optional<std::vector<double>> readDurationYears(const data::Table& table, const DatasetSchema& schema,
                                                     const Workforce& workforce, SemanticType numericType,
                                                     SemanticType dateType) {
    auto column = schema.findColumnBySemanticType(numericType);
    if (const auto dateColumn = schema.findColumnBySemanticType(dateType);
        dateColumn && (!column || schema.columns[*column].leakageStatus == LeakageStatus::Confirmed)) {
        column = dateColumn;
    }
    if (!column) {
        return std::nullopt;
    }
    std::vector<double> years = ColumnReader(table, schema, workforce).readNumbers(*column);
    for (double& value : years) {
        value /= schema.columns[*column].unitsPerYear;
    }
    return years;
}

} // namespace

void setNumericStatistics(FeatureSpec& spec, std::vector<double> values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty()) {
        return;
    }
    const auto [min, max] = std::ranges::minmax(values);
    spec.min = min;
    spec.max = max;
    spec.isInteger = std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
    const double median = computeMedian(values);
    spec.typicalValue = spec.isInteger ? std::round(median) : median;
}

WorkforceColumn readWorkforceColumn(const data::Table& table, const DatasetSchema& schema,
                                    const ColumnReader& reader, std::size_t column,
                                    std::vector<CellRepair>* repairs) {
    const ColumnSchema& columnSchema = schema.columns[column];
    const QString& name = table.columns[column].name;
    const ColumnEncoding encoding = resolveReadEncoding(table.columns[column], columnSchema);
    WorkforceColumn result{{table.columns[column].id, name,
                            makeFeatureName(name, encoding, columnSchema.semanticType), encoding,
                            columnSchema.semanticType, columnSchema.isSensitive},
                           {}};
    if (encoding == ColumnEncoding::Number || encoding == ColumnEncoding::Date) {
        result.data.values = reader.readNumbers(column, repairs);
        setNumericStatistics(result.spec, result.data.values);
        return result;
    }
    result.spec.levels =
        encoding == ColumnEncoding::Ordinal ? columnSchema.levelOrder : reader.getLevelNames(column);
    result.data = {encoding == ColumnEncoding::OneHot ? ml::FrameColumn::Kind::OneHot
                                                      : ml::FrameColumn::Kind::Ordinal,
                   static_cast<std::size_t>(result.spec.levels.size()),
                   reader.readLevelIndices(column, result.spec.levels)};
    setLevelStatistics(result.spec, result.data.values);
    return result;
}

WorkforceColumn readWorkforceColumn(const data::Table& table, const DatasetSchema& schema,
                                    const Workforce& workforce, std::size_t column) {
    return readWorkforceColumn(table, schema, ColumnReader(table, schema, workforce), column);
}

std::optional<std::vector<double>> readAgeYears(const data::Table& table, const DatasetSchema& schema,
                                                const Workforce& workforce) {
    return readDurationYears(table, schema, workforce, SemanticType::Age, SemanticType::BirthDate);
}

std::optional<std::vector<double>> readTenureYears(const data::Table& table, const DatasetSchema& schema,
                                                   const Workforce& workforce) {
    return readDurationYears(table, schema, workforce, SemanticType::Tenure, SemanticType::HireDate);
}

} // namespace attrition::workforce
