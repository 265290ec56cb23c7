#include "core/workforce/employment/row_comparison.h"

#include "core/text/lexicon/lexicon.h"
#include "core/workforce/schema/name_index.h"

#include <algorithm>

namespace attrition::workforce {
namespace {

using text::operator""_concept;

// Whether the two cells are equal; nullopt if `column` is null or a cell is missing.
std::optional<bool> compareCells(const data::Column* column, RowPair rows) {
    if (column == nullptr || column->isMissing(rows.first) || column->isMissing(rows.second)) {
        return std::nullopt;
    }
    return column->getLevel(rows.first) == column->getLevel(rows.second);
}

double computeChanceMismatchRate(const data::Column& column) {
    double rowCount = 0;
    double matchCount = 0;
    for (const std::size_t count : countRowsPerLevel(column)) {
        rowCount += static_cast<double>(count);
        matchCount += static_cast<double>(count * count);
    }
    return 1 - matchCount / (rowCount * rowCount);
}

// Whether `pairs` differ in `column` far less often than random rows do.
bool isStaticColumn(const data::Column& column, double chanceMismatchRate, std::span<const RowPair> pairs) {
    double expectedCount = 0;
    double mismatchCount = 0;
    for (const RowPair& pair : pairs) {
        if (const std::optional<bool> isEqual = compareCells(&column, pair)) {
            expectedCount += chanceMismatchRate;
            mismatchCount += *isEqual ? 0 : 1;
        }
    }
    return expectedCount >= 8 && mismatchCount * 10 <= expectedCount;
}

} // namespace

RowComparator::RowComparator(const data::Table& table, const DatasetSchema& schema, const Timeline& timeline,
                             std::span<const RowPair> sameIdPairs)
    : timeline_(timeline) {
    for (const auto [column, columnSchema] : std::views::zip(table.columns, schema.columns)) {
        const SemanticType semanticType = columnSchema.semanticType;
        if (column.getLevelCount() < 2 || column.id == schema.employeeIdColumn ||
            (schema.outcome && column.id == schema.outcome->columnId) ||
            columnSchema.exclusion == ExclusionReason::Id ||
            columnSchema.exclusion == ExclusionReason::RecordDate || semanticType == SemanticType::ExitDate) {
            continue;
        }
        if (semanticType == SemanticType::BirthDate) {
            birthDateColumn_ = &column;
        } else if (semanticType == SemanticType::HireDate) {
            hireDateColumn_ = &column;
        } else if (columnSchema.isIdentifier) {
            nameColumns_.push_back(&column);
        } else {
            const double rate = computeChanceMismatchRate(column);
            attributes_.push_back({&column, rate, isStaticColumn(column, rate, sameIdPairs)});
            if (genderColumn_ == nullptr &&
                text::TokenizedText(column.name)
                    .hasOnlyTokens(
                        {"name.sensitive.gender"_concept, "name.employee"_concept, "name.id"_concept})) {
                genderColumn_ = &column;
            }
        }
    }
    // The spells of two unrelated employees are often disjoint by chance, but not for most IDs.
    std::size_t candidateCount = 0;
    std::size_t rehireCount = 0;
    for (const RowPair& pair : sameIdPairs) {
        if (compareCells(hireDateColumn_, pair) == false) {
            ++candidateCount;
            rehireCount += isRehire(pair) && comparePersonalColumns(pair) != false ? 1 : 0;
        }
    }
    acceptsRehires_ = rehireCount * 3 >= candidateCount * 2;
}

bool RowComparator::isSameEmployee(RowPair rows) const {
    if (const std::optional<bool> isSame = comparePersonalColumns(rows)) {
        return *isSame;
    }
    const std::optional<bool> hasSameHireDate = compareCells(hireDateColumn_, rows);
    constexpr std::size_t minDistinctHireDates = 50;
    return (hasSameHireDate == true && hireDateColumn_->getLevelCount() >= minDistinctHireDates) ||
           (hasSameHireDate == false && acceptsRehires_ && isRehire(rows)) || compareAttributes(rows);
}

std::vector<const data::Column*> RowComparator::getStaticColumns() const {
    std::vector<const data::Column*> columns{birthDateColumn_, hireDateColumn_, genderColumn_};
    std::erase(columns, nullptr);
    columns.append_range(nameColumns_);
    for (const Attribute& attribute : attributes_) {
        if (attribute.isStatic) {
            columns.push_back(attribute.column);
        }
    }
    return columns;
}

const data::Column* RowComparator::findSeparatingColumn(std::span<const RowPair> pairs) const {
    const data::Column* bestColumn = nullptr;
    std::size_t maxLevelCount = 50;
    for (const Attribute& attribute : attributes_) {
        if (attribute.column->getLevelCount() > maxLevelCount) {
            continue;
        }
        const auto mismatchCount = std::ranges::count_if(
            pairs, [&](const RowPair& pair) { return compareCells(attribute.column, pair) == false; });
        if (mismatchCount * 50 >= std::ssize(pairs) * 49) {
            bestColumn = attribute.column;
            maxLevelCount = bestColumn->getLevelCount() - 1;
        }
    }
    return bestColumn;
}

// nullopt if the birth date, the names and the gender are inconclusive.
std::optional<bool> RowComparator::comparePersonalColumns(RowPair rows) const {
    if (const std::optional<bool> isEqual = compareCells(birthDateColumn_, rows)) {
        return isEqual;
    }
    int comparedCount = 0;
    int matchCount = 0;
    for (const data::Column* column : nameColumns_) {
        const std::optional<bool> isEqual = compareCells(column, rows);
        comparedCount += isEqual.has_value() ? 1 : 0;
        matchCount += isEqual == true ? 1 : 0;
    }
    if (comparedCount > 0) {
        return matchCount * 2 >= comparedCount;
    }
    return compareCells(genderColumn_, rows) == false ? std::optional(false) : std::nullopt;
}

// Whether most static columns match. Without such columns, whether at most half as many of all columns differ
// as between random rows.
bool RowComparator::compareAttributes(RowPair rows) const {
    double staticWeight = 0;
    double staticMismatchWeight = 0;
    double expectedCount = 0;
    double mismatchCount = 0;
    for (const Attribute& attribute : attributes_) {
        if (const std::optional<bool> isEqual = compareCells(attribute.column, rows)) {
            const double weight = attribute.isStatic ? attribute.chanceMismatchRate : 0;
            staticWeight += weight;
            staticMismatchWeight += *isEqual ? 0 : weight;
            expectedCount += attribute.chanceMismatchRate;
            mismatchCount += *isEqual ? 0 : 1;
        }
    }
    return staticWeight > 0 ? staticMismatchWeight * 2 <= staticWeight : mismatchCount * 2 <= expectedCount;
}

// Whether the earlier of two different hire dates belongs to a spell that ended before the later one.
bool RowComparator::isRehire(RowPair rows) const {
    const auto [earlierRow, laterRow] = std::ranges::minmax(
        rows.first, rows.second, {}, [&](RowIndex row) { return hireDateColumn_->getLevel(row); });
    if (!timeline_.exitDates.empty() && timeline_.exitDates[earlierRow]) {
        return timeline_.exitDates[earlierRow] <= hireDateColumn_->getDate(laterRow);
    }
    return timeline_.outcomeLabels[earlierRow] == OutcomeLabel::Left;
}

} // namespace attrition::workforce
