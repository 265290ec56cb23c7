#include "core/data/import/column_conversion.h"

#include "core/base/parallel.h"
#include "core/data/formats/import_limits.h"
#include "core/data/type_inference/column_levels.h"
#include "core/data/type_inference/column_notices.h"
#include "core/data/type_inference/swapped_dates.h"
#include "core/text/case_folding.h"

#include <QHash>

#include <cmath>
#include <set>

namespace attrition::data {
namespace {

using OptionalFormatIndex = std::optional<std::size_t>;

// One entry per column, default-constructed if `formats` has no entry of that name.
std::vector<ColumnFormat> matchFormatsByName(const std::vector<ColumnFormat>& formats,
                                             const std::vector<RawColumn>& rawColumns) {
    QHash<QString, ColumnFormat> byName;
    for (const ColumnFormat& columnFormat : formats) {
        byName.insert(text::foldCase(columnFormat.columnName), columnFormat);
    }
    std::vector<ColumnFormat> matched;
    matched.reserve(rawColumns.size());
    for (const RawColumn& rawColumn : rawColumns) {
        matched.push_back(byName.value(text::foldCase(rawColumn.column.name)));
    }
    return matched;
}

void validateColumnNames(const ImportOptions& options, const Table& table) {
    QStringList names = options.repairedColumns;
    for (const ColumnFormat& columnFormat : options.columnOverrides) {
        names.append(columnFormat.columnName);
    }
    for (const QString& name : names) {
        if (!table.findColumn(name)) {
            throw UserError(Message("Import", "The table has no column called “%1”.").arg(name));
        }
    }
}

OptionalFormatIndex getFormatIndex(const ColumnFormat& columnFormat, ColumnType type) {
    if (type == ColumnType::Date) {
        return columnFormat.dateOrder ? OptionalFormatIndex(static_cast<std::size_t>(*columnFormat.dateOrder))
                                      : std::nullopt;
    }
    return columnFormat.decimalMark ? OptionalFormatIndex(static_cast<std::size_t>(*columnFormat.decimalMark))
                                    : std::nullopt;
}

ColumnFormat makeColumnFormat(const Column& column, OptionalFormatIndex format) {
    ColumnFormat columnFormat{column.name, column.type};
    if (format && column.type == ColumnType::Date) {
        columnFormat.dateOrder = static_cast<DateOrder>(*format);
    } else if (format) {
        columnFormat.decimalMark = static_cast<DecimalMark>(*format);
    }
    return columnFormat;
}

// The common format of all unambiguous columns of `type`, or nullopt if they disagree.
OptionalFormatIndex findConsensusFormat(const std::vector<ColumnProfile>& profiles, ColumnType type) {
    OptionalFormatIndex consensus;
    for (const ColumnProfile& profile : profiles) {
        if (profile.type == type && profile.isFormatSensitive && !profile.alternativeFormat) {
            if (consensus && consensus != profile.bestFormat) {
                return std::nullopt;
            }
            consensus = profile.bestFormat;
        }
    }
    return consensus;
}

// The number of distinct dates in `order`, or 0 unless each is the first of a month.
std::size_t countMonthStarts(const ColumnProfile& profile, DateOrder order) {
    std::set<Date> dates;
    for (std::size_t rawIndex = 0; rawIndex < profile.rawValues.size(); ++rawIndex) {
        if (const OptionalDate date =
                fromDayNumber(profile.getValue(rawIndex, static_cast<std::size_t>(order)))) {
            if (std::chrono::year_month_day(*date).day() != std::chrono::day(1)) {
                return 0;
            }
            dates.insert(*date);
        }
    }
    return dates.size();
}

// Monthly records are dated the first of each month, not the first twelve days of January.
OptionalFormatIndex findMonthlyDateFormat(const ColumnProfile& profile) {
    constexpr std::size_t minMonthCount = 4;
    for (const DateOrder order : {DateOrder::DayFirst, DateOrder::MonthFirst}) {
        if (profile.type == ColumnType::Date && countMonthStarts(profile, order) >= minMonthCount) {
            return static_cast<std::size_t>(order);
        }
    }
    return std::nullopt;
}

// In such a file, one column's order says nothing about another's.
bool hasMixedDateOrders(const std::vector<ColumnFormat>& formats) {
    return std::ranges::contains(formats, DateOrder::DayFirst, &ColumnFormat::dateOrder) &&
           std::ranges::contains(formats, DateOrder::MonthFirst, &ColumnFormat::dateOrder);
}

std::size_t guessFormat(const ColumnProfile& profile, char delimiter) {
    if (profile.type == ColumnType::Date) {
        const bool isMonthFirst = countMonthStarts(profile, DateOrder::MonthFirst) > 0;
        return static_cast<std::size_t>(isMonthFirst ? DateOrder::MonthFirst : DateOrder::DayFirst);
    }
    // Currency amounts do not have three decimals. Otherwise use the delimiter: Excel writes semicolons in
    // locales with a decimal comma.
    const std::size_t exampleIndex = *profile.findAmbiguousValue();
    const bool isDecimalComma =
        profile.hints.isCurrency || profile.rawValues[exampleIndex].currencyCode != 0
            ? std::abs(profile.getValue(exampleIndex, 1)) > std::abs(profile.getValue(exampleIndex, 0))
            : delimiter == ';';
    return static_cast<std::size_t>(isDecimalComma ? DecimalMark::Comma : DecimalMark::Point);
}

struct FormatChoice {
    std::size_t format = 0;
    bool isGuessed = false;
};

// `tieBreakers` are in descending order of priority.
FormatChoice chooseFormat(const ColumnProfile& profile, OptionalFormatIndex formatOverride,
                          std::initializer_list<OptionalFormatIndex> tieBreakers, char delimiter) {
    if (formatOverride || !profile.alternativeFormat || profile.hasMixedFormats) {
        return {formatOverride.value_or(profile.bestFormat), !formatOverride && profile.hasMixedFormats};
    }
    for (const OptionalFormatIndex format : tieBreakers) {
        if (format && std::isfinite(profile.getValue(*profile.findAmbiguousValue(), *format))) {
            return {*format, false};
        }
    }
    return {guessFormat(profile, delimiter), true};
}

Message makeValueMessage(double value, ColumnType type) {
    const Message pattern("Import", "%1");
    if (type == ColumnType::Date) {
        return pattern.arg(fromDayNumber(value).value_or(Date()));
    }
    // No group separator, because its interpretation is the ambiguity being reported.
    const bool isInteger = value == std::floor(value) && std::abs(value) < 1e15;
    return isInteger ? Message::fromVerbatim(std::to_string(static_cast<std::int64_t>(value)))
                     : pattern.arg(Decimal{value, 3});
}

std::optional<FormatAmbiguity> findFormatAmbiguity(const Column& column, const ColumnProfile& profile,
                                                   FormatChoice choice) {
    if (profile.hasOnlySerialDates && column.getLevelCount() > 0) {
        const std::uint32_t exampleIndex = column.levelRawIndices.front();
        const auto& numbers = profile.rawValues[exampleIndex].values;
        return FormatAmbiguity{{column.name, ColumnType::Number},
                               column.getRawValue(exampleIndex),
                               makeValueMessage(column.values[exampleIndex], ColumnType::Date),
                               makeValueMessage(std::fmin(numbers[0], numbers[1]), ColumnType::Number),
                               false};
    }
    const auto exampleIndex = profile.findAmbiguousValue();
    if (!exampleIndex || !std::isfinite(column.values[*exampleIndex])) {
        return std::nullopt;
    }
    const std::size_t alternativeFormat =
        choice.format == profile.bestFormat ? *profile.alternativeFormat : profile.bestFormat;
    return FormatAmbiguity{makeColumnFormat(column, alternativeFormat), column.getRawValue(*exampleIndex),
                           makeValueMessage(column.values[*exampleIndex], column.type),
                           makeValueMessage(profile.getValue(*exampleIndex, alternativeFormat), column.type),
                           choice.isGuessed};
}

void markValuesMissing(Column& column, ColumnProfile& profile, std::size_t format,
                       std::span<const double> values) {
    if (values.empty()) {
        return;
    }
    for (std::size_t rawIndex = 0; rawIndex < profile.rawValues.size(); ++rawIndex) {
        if (std::ranges::contains(values, column.values[rawIndex])) {
            RawValueProfile& rawValue = profile.rawValues[rawIndex];
            rawValue = {.rowCount = rawValue.rowCount, .marker = MissingMarker::Missing};
            profile.repairedRowCount += rawValue.rowCount;
        }
    }
    column.levelRawIndices.clear();
    buildNumericLevels(column, profile, format);
}

// Applies `diagnostics.format.missingValues`. Suspect values that remain are added to them if `isAccepted`,
// and otherwise proposed.
void repairColumn(Column& column, ColumnProfile& profile, std::size_t format, bool isAccepted,
                  std::span<const std::uint32_t> lineNumbers, ColumnDiagnostics& diagnostics) {
    markValuesMissing(column, profile, format, diagnostics.format.missingValues);
    const SuspectValues suspects = findSuspectValues(column, profile);
    std::vector<double> values = suspects.codes;
    values.append_range(suspects.outliers);
    if (isAccepted) {
        markValuesMissing(column, profile, format, values);
        diagnostics.format.missingValues.append_range(values);
    } else if (!values.empty()) {
        std::size_t firstRow = 0;
        while (!std::ranges::contains(values, column.getValue(firstRow))) {
            ++firstRow;
        }
        diagnostics.proposedRepair = describeSuspectValues(column.name, suspects, lineNumbers[firstRow]);
    }
}

void countMissingCells(const Column& column, const ColumnProfile& profile, std::size_t format,
                       std::span<const std::uint32_t> lineNumbers, ColumnDiagnostics& diagnostics) {
    const auto isInvalid = [&](std::size_t rawIndex) {
        return column.hasNumericValues() && profile.rawValues[rawIndex].marker == MissingMarker::None &&
               std::isnan(profile.getValue(rawIndex, format));
    };
    for (std::size_t rawIndex = 0; rawIndex < profile.rawValues.size(); ++rawIndex) {
        if (column.levels[rawIndex] == noLevel) {
            diagnostics.missingCount += profile.rawValues[rawIndex].rowCount;
            diagnostics.invalidCount += isInvalid(rawIndex) ? profile.rawValues[rawIndex].rowCount : 0;
        }
    }
    for (RowIndex row = 0;
         diagnostics.invalidCells.size() < std::min(diagnostics.invalidCount, limits::maxReportedItems);
         ++row) {
        if (isInvalid(column.rawIndices[row])) {
            diagnostics.invalidCells.push_back({row, lineNumbers[row]});
        }
    }
}

} // namespace

void convertColumns(std::vector<RawColumn> rawColumns, std::span<const std::uint32_t> lineNumbers,
                    ImportResult& result, const TaskContext& context) {
    const ImportOptions& options = result.options;
    const auto overrides = matchFormatsByName(options.columnOverrides, rawColumns);
    const auto previousFormats = matchFormatsByName(options.previousFormats, rawColumns);
    std::vector<ColumnProfile> profiles(rawColumns.size());
    parallelFor(rawColumns.size(), [&](std::size_t index) {
        profiles[index] =
            profileColumn(rawColumns[index], overrides[index].type, previousFormats[index], context);
    });
    restoreSwappedDates(rawColumns, profiles);
    context.reportProgress(0.5);

    const ColumnFormat defaultFormat{{}, {}, options.decimalMark, options.dateOrder};
    const OptionalFormatIndex fileNumberFormat = findConsensusFormat(profiles, ColumnType::Number);
    const OptionalFormatIndex fileDateFormat =
        hasMixedDateOrders(previousFormats) ? std::nullopt : findConsensusFormat(profiles, ColumnType::Date);
    auto table = std::make_shared<Table>();
    table->columns.resize(rawColumns.size());
    result.columnDiagnostics.assign(rawColumns.size(), {});
    parallelFor(rawColumns.size(), [&](std::size_t index) {
        context.throwIfCancelled();
        ColumnProfile& profile = profiles[index];
        const ColumnType type = profile.type;
        Column& column = table->columns[index] = std::move(rawColumns[index].column);
        column.id = static_cast<ColumnId>(index);
        ColumnDiagnostics& diagnostics = result.columnDiagnostics[index];
        const FormatChoice choice =
            chooseFormat(profile, getFormatIndex(overrides[index], type),
                         {getFormatIndex(defaultFormat, type), findMonthlyDateFormat(profile),
                          type == ColumnType::Date ? fileDateFormat : fileNumberFormat,
                          getFormatIndex(previousFormats[index], type)},
                         result.delimiter);
        if (type == ColumnType::Number || type == ColumnType::Date) {
            buildNumericLevels(column, profile, choice.format);
            diagnostics.ambiguity = findFormatAmbiguity(column, profile, choice);
        } else {
            buildCategoryLevels(column, profile, context);
        }
        diagnostics.format = makeColumnFormat(
            column, profile.isFormatSensitive ? OptionalFormatIndex(choice.format) : std::nullopt);
        if (type == ColumnType::Number) {
            diagnostics.format.durationUnitDays = profile.durationUnitDays;
            diagnostics.format.missingValues = previousFormats[index].missingValues;
            const bool isAccepted =
                std::ranges::contains(options.repairedColumns, text::foldCase(column.name), text::foldCase);
            repairColumn(column, profile, choice.format, isAccepted, lineNumbers, diagnostics);
        }
        // An empty column must not constrain the type in a later file.
        if (column.getLevelCount() == 0) {
            diagnostics.format.type.reset();
        }
        countMissingCells(column, profile, choice.format, lineNumbers, diagnostics);
    });
    for (std::size_t index = 0; index < profiles.size(); ++index) {
        appendColumnNotices(table->columns[index], profiles[index], result.columnDiagnostics[index],
                            result.notices);
    }
    table->lineNumbers.assign_range(lineNumbers);
    validateColumnNames(options, *table);
    result.table = std::move(table);
    context.reportProgress(1);
}

} // namespace attrition::data
