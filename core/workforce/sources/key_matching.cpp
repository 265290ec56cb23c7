#include "core/workforce/sources/key_matching.h"

#include "core/workforce/column_profiling/column_classification.h"
#include "core/workforce/employment/id_keys.h"
#include "core/workforce/lexicon/column_name_patterns.h"

#include <map>

namespace attrition::workforce {
namespace {

// Calls `visit` with the raw index and the key of every `stride`-th distinct cell that has one.
template <typename Visitor>
void visitDistinctKeys(const data::Column& column, const Visitor& visit, std::size_t stride = 1) {
    std::vector<bool> isVisited(column.rawValues.size());
    for (std::size_t row = 0; row < column.getRowCount(); ++row) {
        const std::uint32_t rawIndex = column.rawIndices[row];
        if (rawIndex % stride == 0 && !isVisited[rawIndex]) {
            isVisited[rawIndex] = true;
            if (const QString key = makeIdKey(column, row); !key.isEmpty()) {
                visit(rawIndex, key);
            }
        }
    }
}

bool canBeKey(const data::Column& column) {
    return column.getLevelCount() > 1 && (!column.hasNumericValues() || isIntegerColumn(column)) &&
           !(column.hasNumericValues() && names::matchesAmountName(TokenizedText(column.name)));
}

// In ascending strength.
enum class KeyEvidence : std::uint8_t { None, LookupValues, IdValues, LookupName, IdName };

KeyEvidence assessKeyPair(const SourceProfile& profile, std::size_t keyIndex, const data::Table& table,
                          std::size_t targetIndex, bool isId) {
    const data::Column& key = profile.getTable().columns[keyIndex];
    const data::Column& target = table.columns[targetIndex];
    const TokenizedText name(key.name);
    const bool hasSameName = name.getJoinedTokens() == TokenizedText(target.name).getJoinedTokens();
    const bool isUnique = key.getLevelCount() * 10 >= key.getRowCount() * 9;
    if (!canBeKey(key) || !canBeKey(target)) {
        return KeyEvidence::None;
    }
    if (!isId) {
        return hasSameName ? (isUnique || keyIndex == 0 || !profile.idColumn ? KeyEvidence::LookupName
                                                                             : KeyEvidence::None)
               : isUnique && !key.hasNumericValues() ? KeyEvidence::LookupValues
                                                     : KeyEvidence::None;
    }
    if (hasSameName || names::matchesEmployeeIdName(name)) {
        return KeyEvidence::IdName;
    }
    // Ratings from 1 to 5 are also the IDs of the first five employees.
    return profile.idColumn == keyIndex || key.getLevelCount() * 10 >= target.getLevelCount()
               ? KeyEvidence::IdValues
               : KeyEvidence::None;
}

} // namespace

KeyIndex::KeyIndex(const data::Column& column) {
    visitDistinctKeys(column, [&](std::uint32_t /*rawIndex*/, const QString& key) {
        if (!keyByText_.contains(key)) {
            keyByText_.insert(key, static_cast<std::uint32_t>(size()));
        }
    });
}

std::vector<std::uint32_t> KeyIndex::findKeys(const data::Column& column) const {
    std::vector<std::uint32_t> keyByRawIndex(column.rawValues.size(), data::noKey);
    visitDistinctKeys(column, [&](std::uint32_t rawIndex, const QString& key) {
        keyByRawIndex[rawIndex] = keyByText_.value(key, data::noKey);
    });
    return gatherRows(keyByRawIndex, column.rawIndices);
}

double KeyIndex::computeMatchingFraction(const data::Column& column) const {
    double keyCount = 0;
    double matchCount = 0;
    visitDistinctKeys(
        column,
        [&](std::uint32_t /*rawIndex*/, const QString& key) {
            ++keyCount;
            matchCount += keyByText_.contains(key) ? 1 : 0;
        },
        column.rawValues.size() / 2000 + 1);
    return keyCount > 0 ? matchCount / keyCount : 0;
}

std::optional<KeyMatch> findKeyMatch(const SourceProfile& profile, const data::Table& table,
                                     std::optional<std::size_t> idColumn) {
    const SourceSettings& settings = profile.source->settings;
    const std::optional<std::size_t> userKey = profile.findNamedColumn(settings.keyColumn);
    const std::optional<std::size_t> userTarget =
        settings.targetColumn ? table.findColumn(*settings.targetColumn) : std::nullopt;
    using Score = std::tuple<bool, KeyEvidence, bool, double>;
    std::multimap<Score, KeyMatch, std::greater<>> candidates;
    for (std::size_t target = 0; target < table.columns.size(); ++target) {
        if (userTarget ? target != userTarget : settings.role == SourceRole::Lookup && target == idColumn) {
            continue;
        }
        std::optional<KeyIndex> targetKeys;
        for (std::size_t key = 0; key < profile.getTable().columns.size(); ++key) {
            const data::Column& column = profile.getTable().columns[key];
            const KeyEvidence evidence = assessKeyPair(profile, key, table, target, target == idColumn);
            if (userKey ? key != userKey : evidence == KeyEvidence::None && !userTarget) {
                continue;
            }
            const double fraction = (targetKeys ? *targetKeys : targetKeys.emplace(table.columns[target]))
                                        .computeMatchingFraction(column);
            // A key that is named as the ID stays the key when it matches badly, so that the message names
            // it.
            candidates.emplace(Score{fraction >= 0.5 || evidence == KeyEvidence::IdName, evidence,
                                     !names::matchesOtherEntityName(TokenizedText(column.name)),
                                     fraction * static_cast<double>(column.getLevelCount())},
                               KeyMatch{key, target, fraction});
        }
    }
    if (candidates.empty()) {
        return std::nullopt;
    }
    auto [bestScore, best] = *candidates.begin();
    if (const auto next = std::next(candidates.begin());
        next != candidates.end() && next->second.keyColumn != best.keyColumn) {
        Score threshold = bestScore;
        std::get<double>(threshold) *= 0.9;
        best.rivalColumn = next->first >= threshold && next->second.matchingFraction >= 0.5
                               ? std::optional(next->second.keyColumn)
                               : std::nullopt;
    }
    return best;
}

} // namespace attrition::workforce
