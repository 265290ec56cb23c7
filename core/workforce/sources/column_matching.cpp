#include "core/workforce/sources/column_matching.h"

#include "core/base/parallel.h"
#include "core/data/dataset/column_operations.h"
#include "core/text/case_folding.h"
#include "core/workforce/lexicon/column_name_patterns.h"
#include "core/workforce/lexicon/temporal_names.h"

#include <QSet>

namespace attrition::workforce {
namespace {

// The share of the smaller set of levels that the other column has too.
double computeLevelOverlap(const data::Column& first, const data::Column& second) {
    constexpr std::size_t maxLevelCount = 5000;
    if (std::max(first.getLevelCount(), second.getLevelCount()) > maxLevelCount) {
        return 0;
    }
    QSet<QString> names;
    for (const data::Column* column : {&first, &second}) {
        for (std::size_t level = 0; level < column->getLevelCount(); ++level) {
            names.insert(text::foldCase(column->getLevelName(level)));
        }
    }
    const auto sharedCount = static_cast<double>(first.getLevelCount() + second.getLevelCount()) -
                             static_cast<double>(names.size());
    return sharedCount / static_cast<double>(std::max<std::size_t>(
                             1, std::min(first.getLevelCount(), second.getLevelCount())));
}

bool shareNameToken(const TokenizedText& first, const TokenizedText& second) {
    return std::ranges::any_of(first.getTokens(), [&](const std::string& token) {
        return token.size() > 2 && std::ranges::contains(second.getTokens(), token);
    });
}

bool haveSimilarScales(const data::Column& first, const data::Column& second) {
    const auto getMiddleValue = [](const data::Column& column) {
        return std::abs(column.getLevelValue(column.getLevelCount() / 2));
    };
    constexpr double maxRatio = 5; // leavers' pay can be years old, but yearly pay is 12 times the monthly
    return getMiddleValue(first) <= maxRatio * getMiddleValue(second) &&
           getMiddleValue(second) <= maxRatio * getMiddleValue(first);
}

// 0 unless the columns hold the same thing; higher for stronger evidence.
double scoreColumnMatch(const SourceProfile& reference, std::size_t referenceIndex,
                        const SourceProfile& other, std::size_t otherIndex) {
    const data::Column& first = reference.getTable().columns[referenceIndex];
    const data::Column& second = other.getTable().columns[otherIndex];
    const TokenizedText firstName(first.name);
    const TokenizedText secondName(second.name);
    if (firstName.getJoinedTokens() == secondName.getJoinedTokens() && !firstName.getTokens().empty()) {
        return 4;
    }
    if (reference.idColumn == referenceIndex || other.idColumn == otherIndex) {
        return reference.idColumn == referenceIndex && other.idColumn == otherIndex ? 3 : 0;
    }
    const ColumnSchema& firstSchema = reference.schema.columns[referenceIndex];
    const ColumnSchema& secondSchema = other.schema.columns[otherIndex];
    if (firstSchema.semanticType != SemanticType::None || secondSchema.semanticType != SemanticType::None) {
        return firstSchema.semanticType == secondSchema.semanticType ? 3 : 0;
    }
    const auto matchBoth = [&](auto matchesName) {
        return matchesName(firstName) && matchesName(secondName);
    };
    const double nameBonus = shareNameToken(firstName, secondName) ? 1 : 0;
    if (first.getLevelCount() == 0 || second.getLevelCount() == 0 ||
        first.hasNumericValues() != second.hasNumericValues()) {
        return 0;
    }
    if (first.hasNumericValues()) {
        const bool haveSameMeaning =
            nameBonus > 0 || matchBoth(names::matchesPayName) || matchBoth(names::matchesRatingName);
        return first.type == data::ColumnType::Number && second.type == first.type && haveSameMeaning &&
                       haveSimilarScales(first, second)
                   ? 1 + nameBonus
                   : 0;
    }
    if (matchBoth(names::matchesPersonalName) || matchBoth(names::matchesStatusName) ||
        matchBoth(names::matchesExitDetailName)) {
        return 1 + nameBonus;
    }
    // Any two yes/no columns share their values.
    const bool isDistinctive = std::min(first.getLevelCount(), second.getLevelCount()) > 2 || nameBonus > 0 ||
                               (firstSchema.isSensitive && secondSchema.isSensitive);
    const double overlap = isDistinctive ? computeLevelOverlap(first, second) : 0;
    return overlap >= 0.6 ? overlap + nameBonus : 0;
}

bool describesExit(const SourceProfile& profile, std::size_t column) {
    const TokenizedText name(profile.getTable().columns[column].name);
    return profile.schema.columns[column].semanticType == SemanticType::ExitDate ||
           names::matchesExitRelatedName(name) || names::matchesStatusName(name);
}

} // namespace

std::vector<std::optional<std::size_t>> matchColumns(const SourceProfile& reference,
                                                     const SourceProfile& other) {
    const data::Table& table = other.getTable();
    std::vector<std::optional<std::size_t>> matches(table.columns.size());
    std::vector<bool> isDecided(matches.size());
    std::vector<bool> isTaken(reference.getTable().columns.size());
    const auto decide = [&](std::size_t column, std::optional<std::size_t> target) {
        if (!isDecided[column] && (!target || !isTaken[*target])) {
            matches[column] = target;
            isDecided[column] = true;
            if (target) {
                isTaken[*target] = true;
            }
        }
    };
    for (const ColumnMapping& mapping : other.source->settings.mappings) {
        if (const auto column = table.findColumn(mapping.column)) {
            decide(*column, reference.getTable().findColumn(mapping.targetColumn));
        }
    }
    for (std::size_t column = 0; column < matches.size(); ++column) {
        if (const auto target = reference.getTable().findColumn(table.columns[column].name)) {
            decide(column, target);
        }
    }
    std::vector<std::tuple<double, std::size_t, std::size_t>> candidates;
    for (std::size_t column = 0; column < matches.size(); ++column) {
        for (std::size_t target = 0; target < isTaken.size() && !isDecided[column]; ++target) {
            if (const double score = isTaken[target] ? 0 : scoreColumnMatch(reference, target, other, column);
                score > 0) {
                candidates.emplace_back(-score, column, target);
            }
        }
    }
    std::ranges::sort(candidates);
    for (const auto& [negatedScore, column, target] : candidates) {
        decide(column, target);
    }
    return matches;
}

bool haveSameColumns(const SourceProfile& first, const SourceProfile& second) {
    const auto matches = matchColumns(first, second);
    const auto matchCount = static_cast<std::size_t>(
        std::ranges::count_if(matches, [](const auto& match) { return match.has_value(); }));
    const auto countColumns = [](const SourceProfile& profile) {
        return static_cast<std::size_t>(
            std::ranges::count_if(std::views::iota(std::size_t{0}, profile.schema.columns.size()),
                                  [&](std::size_t column) { return !describesExit(profile, column); }));
    };
    // Narrow tables that share only a key and a date are different histories.
    const std::size_t columnCount = std::max(countColumns(first), countColumns(second));
    return matchCount >= (columnCount <= 4 ? columnCount : (columnCount * 3 + 4) / 5);
}

data::Table concatenateSources(const SourceGroup& group) {
    if (group.size() == 1) {
        return group.front()->getTable();
    }
    std::vector<data::ColumnPart> emptyParts;
    data::Table table;
    for (const SourceProfile* profile : group) {
        emptyParts.push_back({nullptr, profile->getTable().getRowCount()});
        table.rowOrigins.push_back(
            {profile->source->getName(), static_cast<std::uint32_t>(table.lineNumbers.size())});
        table.lineNumbers.append_range(profile->getTable().lineNumbers);
        table.lineNumbers.resize(table.rowOrigins.back().firstRow + emptyParts.back().rowCount);
    }
    std::vector<std::vector<data::ColumnPart>> parts;
    // For each table, the combined column of each of its columns.
    std::vector<std::vector<std::optional<std::size_t>>> targets;
    std::vector<std::size_t> referenceIndices; // the tables that added a column
    for (std::size_t index = 0; index < group.size(); ++index) {
        const std::vector<data::Column>& columns = group[index]->getTable().columns;
        auto& tableTargets = targets.emplace_back(columns.size());
        for (const std::size_t referenceIndex : referenceIndices) {
            for (const auto [target, match] :
                 std::views::zip(tableTargets, matchColumns(*group[referenceIndex], *group[index]))) {
                if (!target && match &&
                    !std::ranges::contains(tableTargets, targets[referenceIndex][*match])) {
                    target = targets[referenceIndex][*match];
                }
            }
        }
        if (std::ranges::contains(tableTargets, std::optional<std::size_t>())) {
            referenceIndices.push_back(index);
        }
        for (const auto [column, target] : std::views::zip(columns, tableTargets)) {
            group[index]->source->report.mappings.push_back(
                {column.name, target ? table.columns[*target].name : QString()});
            if (!target) {
                target = parts.size();
                parts.push_back(emptyParts);
                table.columns.push_back(
                    {.name = table.makeUniqueName(column.name, group[index]->source->getName())});
            }
            parts[*target][index].column = &column;
        }
    }
    parallelFor(parts.size(), [&](std::size_t index) {
        const QString name = table.columns[index].name;
        table.columns[index] = data::concatenateColumns(parts[index]);
        table.columns[index].name = name;
        table.columns[index].id = data::ColumnId{static_cast<std::uint32_t>(index)};
    });
    return table;
}

} // namespace attrition::workforce
