#pragma once

// Matches the keys of a joined table to a column of the combined one, by the rule of makeIdKey().

#include "core/workforce/sources/source_profile.h"

#include <QHash>

namespace attrition::workforce {

// Numbers the distinct keys of a column from 0.
class KeyIndex {
public:
    explicit KeyIndex(const data::Column& column);

    [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(keyByText_.size()); }
    // The key of each row of any column; data::noKey if it is missing or not among these keys.
    [[nodiscard]] std::vector<std::uint32_t> findKeys(const data::Column& column) const;
    // The share of a sample of the distinct keys of `column` that are among these.
    [[nodiscard]] double computeMatchingFraction(const data::Column& column) const;

private:
    QHash<QString, std::uint32_t> keyByText_;
};

struct KeyMatch {
    std::size_t keyColumn = 0;              // of the joined table
    std::size_t targetColumn = 0;           // of the combined table
    double matchingFraction = 0;            // of the joined table's distinct keys
    std::optional<std::size_t> rivalColumn; // another key that matches as well
};

// The best key of `profile` for `table`, even if it matches badly; nullopt if no column can be one.
std::optional<KeyMatch> findKeyMatch(const SourceProfile& profile, const data::Table& table,
                                     std::optional<std::size_t> idColumn);

} // namespace attrition::workforce
