#include "core/data/type_inference/column_levels.h"

#include "core/text/case_folding.h"
#include "core/text/lexicon/lexicon.h"

#include <cmath>

namespace attrition::data {
namespace {

using text::operator""_concept;

// The most frequent raw value names a level.
void assignLevel(Column& column, const ColumnProfile& profile, std::uint32_t rawIndex, std::size_t level) {
    column.levels[rawIndex] = static_cast<std::int32_t>(level);
    if (level == column.getLevelCount()) {
        column.levelRawIndices.push_back(rawIndex);
    } else if (profile.rawValues[rawIndex].rowCount >
               profile.rawValues[column.levelRawIndices[level]].rowCount) {
        column.levelRawIndices[level] = rawIndex;
    }
}

// Among EU, APAC and LATAM, NA is North America. Among YES and NO, or M and F, it is not.
bool isNaCategoryCode(const Column& column, const ColumnProfile& profile) {
    if (!std::ranges::contains(profile.rawValues, MissingMarker::BareNa, &RawValueProfile::marker)) {
        return false;
    }
    std::size_t codeCount = 0;
    std::size_t otherCount = 0;
    for (std::size_t index = 0; index < profile.rawValues.size(); ++index) {
        if (profile.rawValues[index].marker != MissingMarker::None) {
            continue;
        }
        const std::string_view text = trimWhitespace(column.rawValues[index]);
        const bool isCode =
            text.size() >= 2 && text.size() <= 5 &&
            std::ranges::all_of(text, [](char character) { return character >= 'A' && character <= 'Z'; });
        if (isCode && text::TokenizedText(toQString(text)).matchesAny("cell.not_code"_concept)) {
            return false;
        }
        ++(isCode ? codeCount : otherCount);
    }
    return codeCount > otherCount;
}

std::string makeLevelKey(std::string_view rawValue) {
    std::string text = normalizeCellText(rawValue);
    if (text.size() > 2 && text.back() == '.' && !hasDigit(text)) {
        text.pop_back();
    }
    return text::foldCase(toQString(text)).toStdString();
}

// Sorts by key, so that level indices do not depend on row order.
void sortLevels(Column& column, const StringPool& keys) {
    RowIndices order = makeRowIndices(column.getLevelCount());
    std::ranges::sort(order, {}, [&](RowIndex level) { return keys[level]; });
    std::vector<std::int32_t> rank(order.size());
    for (std::size_t position = 0; position < order.size(); ++position) {
        rank[order[position]] = static_cast<std::int32_t>(position);
    }
    column.levelRawIndices = gatherRows(column.levelRawIndices, order);
    for (std::int32_t& level : column.levels) {
        level = level == noLevel ? noLevel : rank[static_cast<std::size_t>(level)];
    }
}

bool isFreeText(std::size_t levelCount, std::size_t nonMissingCount) {
    return (levelCount >= 20 && levelCount * 10 > nonMissingCount * 9) ||
           (levelCount > 200 && levelCount * 2 > nonMissingCount);
}

} // namespace

void buildNumericLevels(Column& column, const ColumnProfile& profile, std::size_t format) {
    const std::size_t rawValueCount = profile.rawValues.size();
    column.type = profile.type;
    column.values.assign(rawValueCount, std::numeric_limits<double>::quiet_NaN());
    column.levels.assign(rawValueCount, noLevel);
    std::vector<std::pair<double, std::uint32_t>> sortedValues;
    for (std::uint32_t rawIndex = 0; rawIndex < rawValueCount; ++rawIndex) {
        if (const double value = profile.getValue(rawIndex, format); std::isfinite(value)) {
            column.values[rawIndex] = value;
            sortedValues.emplace_back(value, rawIndex);
        }
    }
    std::ranges::sort(sortedValues);
    for (std::size_t position = 0; position < sortedValues.size(); ++position) {
        const bool isDuplicate =
            position > 0 && sortedValues[position].first == sortedValues[position - 1].first;
        assignLevel(column, profile, sortedValues[position].second,
                    column.getLevelCount() - (isDuplicate ? 1 : 0));
    }
}

void buildCategoryLevels(Column& column, const ColumnProfile& profile, const TaskContext& context) {
    const bool keepNa = isNaCategoryCode(column, profile);
    column.levels.assign(profile.rawValues.size(), noLevel);
    RawColumnBuilder keys;
    std::size_t nonMissingCount = 0;
    for (std::uint32_t rawIndex = 0; rawIndex < profile.rawValues.size(); ++rawIndex) {
        context.throwIfCancelled();
        const MissingMarker marker = profile.rawValues[rawIndex].marker;
        if (marker != MissingMarker::Missing && (marker != MissingMarker::BareNa || keepNa)) {
            assignLevel(column, profile, rawIndex, keys.addCell(makeLevelKey(column.rawValues[rawIndex])));
            nonMissingCount += profile.rawValues[rawIndex].rowCount;
        }
    }
    column.type = isFreeText(column.getLevelCount(), nonMissingCount) ? ColumnType::Text : profile.type;
    if (column.type == ColumnType::Category) {
        sortLevels(column, keys.takeColumn().column.rawValues);
    }
}

} // namespace attrition::data
