#include "core/workforce/column_profiling/column_classification.h"

#include "core/text/lexicon/lexicon.h"
#include "core/workforce/column_profiling/association.h"
#include "core/workforce/column_profiling/personal_identifiers.h"
#include "core/workforce/employment/id_keys.h"
#include "core/workforce/lexicon/column_name_patterns.h"
#include "core/workforce/lexicon/ordinal_scales.h"
#include "core/workforce/schema/name_index.h"

#include <algorithm>
#include <cmath>

namespace attrition::workforce {
namespace {

using text::operator""_concept;

std::size_t countNonMissingRows(const data::Column& column) {
    return std::ranges::count_if(column.rawIndices,
                                 [&](std::uint32_t cell) { return column.levels[cell] != data::noLevel; });
}

// The rows that repeat an earlier value, except those of one placeholder such as 0 or TBD.
std::size_t countRepeatedRows(const data::Column& column) {
    const std::vector<std::size_t> rowCounts = countRowsPerLevel(column);
    const std::size_t rowCount = std::ranges::fold_left(rowCounts, std::size_t{0}, std::plus());
    const std::size_t modeCount = std::ranges::max(rowCounts);
    const bool hasPlaceholder = rowCounts.size() >= 50 && modeCount >= 5 && modeCount * 3 <= rowCount;
    return rowCount - rowCounts.size() - (hasPlaceholder ? modeCount - 1 : 0);
}

// The fraction of a sample of the column's distinct raw values that satisfies `predicate`.
template <typename Predicate>
double computeMatchingFraction(const data::Column& column, const Predicate& predicate) {
    const RowIndices sample = sampleEvenly(column.levelRawIndices, 500);
    const auto matchCount =
        std::ranges::count_if(sample, [&](RowIndex index) { return predicate(column.rawValues[index]); });
    return sample.empty() ? 0 : static_cast<double>(matchCount) / static_cast<double>(sample.size());
}

bool hasLeadingZeros(const data::Column& column) {
    return computeMatchingFraction(
               column, [](std::string_view text) { return text.size() > 2 && text[0] == '0'; }) > 0.02;
}

bool containsAlphanumericCodes(const data::Column& column) {
    return !column.hasNumericValues() &&
           computeMatchingFraction(column, [](std::string_view text) {
               return text.find_first_of("0123456789") != std::string_view::npos &&
                      text.find_first_of(" @") == std::string_view::npos;
           }) > 0.9;
}

bool isRowCounter(const data::Column& column) {
    for (std::size_t row = 1; row < column.getRowCount(); ++row) {
        if (column.getValue(row) != column.getValue(row - 1) + 1) {
            return false;
        }
    }
    return column.getValue(0) == 0 || column.getValue(0) == 1;
}

// Integers that count up and restart at most twice, as in the concatenated tables of several companies.
bool containsRestartingSerialNumbers(const data::Column& column) {
    if (column.getLevelCount() < 100 || column.getLevelCount() * 3 < column.getRowCount()) {
        return false;
    }
    std::size_t incrementCount = 0;
    for (std::size_t row = 1; row < column.getRowCount(); ++row) {
        incrementCount += column.getValue(row) == column.getValue(row - 1) + 1 ? 1 : 0;
    }
    return incrementCount * 10 >= column.getRowCount() * 8;
}

// Distinct integers that are implausible as measurements: dense, zero-padded, or very large.
bool containsSerialNumbers(const data::Column& column) {
    const double minValue = column.getLevelValue(0);
    const double maxValue = column.getLevelValue(column.getLevelCount() - 1);
    return maxValue - minValue < 3 * static_cast<double>(column.getLevelCount()) || hasLeadingZeros(column) ||
           (minValue >= 1e6 && maxValue < 10 * minValue);
}

// Whether the values are distinct although measurements of this density would repeat (the birthday problem).
bool isUniqueBeyondChance(const data::Column& column) {
    const std::size_t levelCount = column.getLevelCount();
    const double interquartileRange =
        column.getLevelValue(levelCount * 3 / 4) - column.getLevelValue(levelCount / 4);
    const double expectedRepeatCount =
        static_cast<double>(levelCount * levelCount) / (4 * interquartileRange);
    return expectedRepeatCount >= 7 &&
           static_cast<double>(countRepeatedRows(column)) * 20 <= expectedRepeatCount;
}

SemanticType inferDateSemanticType(const TokenizedText& name) {
    if (names::matchesBirthDateName(name)) {
        return SemanticType::BirthDate;
    }
    if (names::matchesExitDateName(name)) {
        return SemanticType::ExitDate;
    }
    if (names::matchesHireDateName(name)) {
        return SemanticType::HireDate;
    }
    return names::matchesReviewDateName(name) ? SemanticType::ReviewDate : SemanticType::None;
}

SemanticType inferSemanticType(const data::Column& column, const TokenizedText& name) {
    if (column.type == data::ColumnType::Date) {
        return inferDateSemanticType(name);
    }
    if (column.type != data::ColumnType::Number || column.getLevelCount() < 3) {
        return SemanticType::None;
    }
    const bool isCalendarYear =
        column.getLevelValue(0) >= 1900 && column.getLevelValue(column.getLevelCount() - 1) <= 2100;
    if (isCalendarYear || name.matchesAny("name.range"_concept)) {
        return SemanticType::None;
    }
    if (names::matchesAgeName(name)) {
        return SemanticType::Age;
    }
    return names::matchesTenureName(name) ? SemanticType::Tenure : SemanticType::None;
}

bool containsSensitiveValues(const data::Column& column) {
    if (column.hasNumericValues() || column.getLevelCount() > 8) {
        return false;
    }
    std::vector<TokenizedText> levels;
    levels.reserve(column.getLevelCount());
    for (std::size_t level = 0; level < column.getLevelCount(); ++level) {
        levels.emplace_back(column.getLevelName(level));
    }
    const auto matchesTwoLevels = [&](const text::PatternSet& patterns) {
        return std::ranges::count_if(
                   levels, [&](const TokenizedText& level) { return level.matchesAny(patterns); }) >= 2;
    };
    // Initials are matched as a pair, because those of different languages must not combine.
    const bool hasGenderInitials =
        levels.size() == 2 && TokenizedText(column.getLevelName(0) + u' ' + column.getLevelName(1))
                                  .matchesAny("value.sensitive.gender_initials"_concept);
    return hasGenderInitials || matchesTwoLevels("value.sensitive.gender"_concept) ||
           matchesTwoLevels("value.sensitive.marital_status"_concept) ||
           matchesTwoLevels("value.sensitive.military_service"_concept) ||
           matchesTwoLevels("value.sensitive.religion"_concept) ||
           matchesTwoLevels("value.sensitive.ethnicity"_concept);
}

void excludeIfUninformative(ColumnSchema& columnSchema, const data::Column& column,
                            const TokenizedText& name) {
    const std::size_t nonMissingCount = countNonMissingRows(column);
    const bool isMostlyUnique = column.getLevelCount() > 20 && column.getLevelCount() * 2 > nonMissingCount;
    if (isPersonalIdentifier(column)) {
        excludeColumn(
            columnSchema, ExclusionReason::Name,
            Message("Profile", "It holds personal data, which is not saved in the study or printed."));
    } else if (nonMissingCount == 0) {
        excludeColumn(columnSchema, ExclusionReason::Empty, Message("Profile", "It is empty."));
    } else if (column.getLevelCount() == 1 && nonMissingCount == column.getRowCount()) {
        excludeColumn(columnSchema, ExclusionReason::Constant,
                      Message("Profile", "It is the same for everyone."));
    } else if (inferIdKind(column) != IdKind::None) {
        excludeColumn(columnSchema, ExclusionReason::Id,
                      Message("Profile", "It is an ID: it tells rows apart and says nothing about leaving."));
    } else if (names::matchesPersonalName(name) && !column.hasNumericValues()) {
        excludeColumn(columnSchema, ExclusionReason::Name, Message("Profile", "It holds people’s names."));
    } else if ((names::matchesContactName(name) && isMostlyUnique) ||
               computeMatchingFraction(column, [](std::string_view text) { return text.contains('@'); }) >
                   0.9) {
        excludeColumn(columnSchema, ExclusionReason::Name, Message("Profile", "It holds contact details."));
    } else if (columnSchema.encoding != ColumnEncoding::Number && column.type != data::ColumnType::Date &&
               columnSchema.encoding != ColumnEncoding::Ordinal &&
               (isMostlyUnique || column.getLevelCount() > maxCategoryLevels)) {
        excludeColumn(columnSchema, ExclusionReason::FreeText,
                      Message("Profile", "Most of its values occur only once, as in free text."));
    } else if (column.getLevelCount() > 20 && column.getLevelCount() * 5 > nonMissingCount &&
               computeMatchingFraction(column, [](std::string_view text) { return text.size() > 60; }) >
                   0.5) {
        excludeColumn(columnSchema, ExclusionReason::FreeText, Message("Profile", "It holds free text."));
    }
}

} // namespace

void excludeColumn(ColumnSchema& column, ExclusionReason exclusion, Message reason) {
    column.exclusion = exclusion;
    column.reason = std::move(reason);
    if (exclusion != ExclusionReason::Sensitive) {
        column.encoding = exclusion == ExclusionReason::Id ? ColumnEncoding::Id : ColumnEncoding::Ignore;
        column.levelOrder.clear();
    }
    column.isIdentifier =
        column.isIdentifier || exclusion == ExclusionReason::Id || exclusion == ExclusionReason::Name;
}

bool isIntegerColumn(const data::Column& column) {
    return column.type == data::ColumnType::Number && std::ranges::all_of(column.values, [](double value) {
               return std::isnan(value) || value == std::floor(value);
           });
}

IdKind inferIdKind(const data::Column& column) {
    const std::size_t levelCount = column.getLevelCount();
    const bool isInteger = isIntegerColumn(column);
    if (levelCount < 2 || (column.hasNumericValues() && !isInteger)) {
        return IdKind::None;
    }
    const TokenizedText name(column.name);
    const bool isUnique = countRepeatedRows(column) * 49 <= levelCount;
    // No quantity about an employee is large enough for a spreadsheet to round it.
    const bool isRounded = findRoundedIdExponent(column).has_value();
    if (isUnique || isRounded || levelCount >= 10) {
        if (names::matchesEmployeeIdName(name)) {
            return IdKind::EmployeeId;
        }
        if (names::matchesGenericIdName(name) &&
            (isUnique || isRounded || name.matchesAny("name.id.repeatable"_concept))) {
            const bool isCounter =
                isInteger && !name.matchesAny("name.id.not_counter"_concept) && isRowCounter(column);
            return isCounter ? IdKind::RowCounter : IdKind::GenericName;
        }
    }
    if (isUnique && names::matchesRowCounterName(name)) {
        return IdKind::RowCounter;
    }
    const bool isRepeatedId =
        isRounded || (isInteger && !isUnique && containsRestartingSerialNumbers(column));
    if (!(isRepeatedId || (isUnique && levelCount >= 20)) || names::matchesAmountName(name) ||
        names::matchesAgeName(name) || names::matchesTenureName(name)) {
        return IdKind::None;
    }
    if (isInteger && isRowCounter(column)) {
        return IdKind::RowCounter;
    }
    const bool isId = isInteger ? isRepeatedId || names::matchesCodeName(name) ||
                                      containsSerialNumbers(column) || isUniqueBeyondChance(column)
                                : containsAlphanumericCodes(column);
    return isId && !names::matchesContactName(name) ? IdKind::ByValues : IdKind::None;
}

ColumnSchema inferDefaultEncoding(const data::Column& column) {
    const auto makeSchema = [](ColumnEncoding encoding, Message reason, QStringList levelOrder = {}) {
        ColumnSchema columnSchema{encoding, std::move(levelOrder)};
        columnSchema.reason = std::move(reason);
        return columnSchema;
    };
    const std::size_t levelCount = column.getLevelCount();
    if (column.type == data::ColumnType::Date) {
        return makeSchema(ColumnEncoding::Date,
                          Message("Profile", "The models see the years since this date."));
    }
    if (column.type == data::ColumnType::Number) {
        const bool isCategoryCode =
            isIntegerColumn(column) && names::matchesCodeName(TokenizedText(column.name));
        const bool isBinary = levelCount == 2 && column.getLevelValue(0) == 0 && column.getLevelValue(1) == 1;
        if (!isCategoryCode && !isBinary && levelCount != 1) {
            return makeSchema(ColumnEncoding::Number, Message("Profile", "It holds numbers."));
        }
        if (levelCount > 2) {
            return makeSchema(ColumnEncoding::OneHot,
                              Message("Profile", "Its numbers are codes for categories, not amounts."));
        }
    }
    if (levelCount == 1) {
        return makeSchema(ColumnEncoding::OneHot, Message("Profile", "It is either filled in or blank."));
    }
    if (levelCount == 2) {
        return makeSchema(ColumnEncoding::Label, Message("Profile", "It has two values."));
    }
    if (const auto scale = detectOrdinalScale(column)) {
        return makeSchema(ColumnEncoding::Ordinal, scale->reason, scale->levelOrder);
    }
    return makeSchema(
        ColumnEncoding::OneHot,
        Message("Profile", "Its values are categories with no known order; rare ones are pooled."));
}

ColumnSchema classifyColumn(const data::Column& column) {
    const TokenizedText name(column.name);
    ColumnSchema columnSchema = inferDefaultEncoding(column);
    columnSchema.semanticType = inferSemanticType(column, name);
    if (columnSchema.semanticType == SemanticType::BirthDate) {
        columnSchema.reason = Message("Profile", "It is a birth date; the models see the age.");
    } else if (columnSchema.semanticType == SemanticType::HireDate) {
        columnSchema.reason = Message("Profile", "It is a hire date; the models see the tenure.");
    } else if (columnSchema.encoding == ColumnEncoding::Date) {
        excludeColumn(
            columnSchema, ExclusionReason::Date,
            Message("Profile",
                    "Dates other than hire and birth dates often show when a person was last there."));
    }
    excludeIfUninformative(columnSchema, column, name);
    columnSchema.isSensitive = !columnSchema.isIdentifier && column.getLevelCount() > 0 &&
                               (names::matchesSensitiveName(name) || containsSensitiveValues(column));
    return columnSchema;
}

} // namespace attrition::workforce
