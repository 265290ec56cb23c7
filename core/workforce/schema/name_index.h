#pragma once

#include "core/base/message.h"
#include "core/data/table/column.h"

#include <QHash>
#include <QStringList>

#include <optional>
#include <vector>

namespace attrition::workforce {

// The row count of each level of `column`.
std::vector<std::size_t> countRowsPerLevel(const data::Column& column);

// `name` with its case folded, except that TRUE, 1 and 1.0 have one key, as have FALSE, 0 and 0.0.
QString makeLevelNameKey(const QString& name);

// Looks up a value in a list of names, ignoring case and whitespace. Numbers match by value: "1.0" finds "1",
// and so does "TRUE".
class NameIndex {
public:
    explicit NameIndex(const QStringList& names);
    [[nodiscard]] std::optional<std::size_t> findIndex(const QString& name) const;
    [[nodiscard]] std::optional<std::size_t> findIndex(const data::Column& column, std::size_t level) const;

private:
    QHash<QString, std::size_t> indexByKey_;
};

// `names` as an untranslated list argument for a Message, truncated after 12 entries.
std::vector<Message> toMessageList(const QStringList& names);

} // namespace attrition::workforce
