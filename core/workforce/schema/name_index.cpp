#include "core/workforce/schema/name_index.h"

#include "core/data/table/boolean_text.h"
#include "core/text/case_folding.h"

#include <algorithm>

namespace attrition::workforce {
namespace {

QString makeNumericKey(double value) {
    return QString::number(value, 'g', 15).prepend(u'\n'); // no case-folded name contains a line break
}

std::optional<QString> makeNumericKey(QString text) {
    if (const std::optional<bool> isTrue = data::parseBooleanText(text)) {
        return makeNumericKey(*isTrue ? 1.0 : 0.0);
    }
    bool isNumber = false;
    const double value = text.replace(u',', u'.').toDouble(&isNumber);
    return isNumber ? std::optional(makeNumericKey(value)) : std::nullopt;
}

} // namespace

std::vector<std::size_t> countRowsPerLevel(const data::Column& column) {
    std::vector<std::size_t> counts(column.getLevelCount());
    for (const std::uint32_t cell : column.rawIndices) {
        if (column.levels[cell] != data::noLevel) {
            ++counts[column.levels[cell]];
        }
    }
    return counts;
}

QString makeLevelNameKey(const QString& name) {
    static const std::array booleanKeys{makeNumericKey(0.0), makeNumericKey(1.0)};
    const std::optional<QString> key = makeNumericKey(name);
    return key && std::ranges::contains(booleanKeys, *key) ? *key : text::foldCase(name);
}

NameIndex::NameIndex(const QStringList& names) {
    for (qsizetype index = names.size() - 1; index >= 0; --index) {
        indexByKey_.insert(text::foldCase(names[index]), index);
        if (const auto key = makeNumericKey(names[index])) {
            indexByKey_.insert(*key, index);
        }
    }
}

std::optional<std::size_t> NameIndex::findIndex(const QString& name) const {
    auto found = indexByKey_.find(text::foldCase(name));
    if (found == indexByKey_.end()) {
        if (const auto key = makeNumericKey(name)) {
            found = indexByKey_.find(*key);
        }
    }
    return found == indexByKey_.end() ? std::nullopt : std::optional(*found);
}

std::optional<std::size_t> NameIndex::findIndex(const data::Column& column, std::size_t level) const {
    if (const auto index = findIndex(column.getLevelName(level));
        index || column.type != data::ColumnType::Number) {
        return index;
    }
    const auto found = indexByKey_.find(makeNumericKey(column.getLevelValue(level)));
    return found == indexByKey_.end() ? std::nullopt : std::optional(*found);
}

std::vector<Message> toMessageList(const QStringList& names) {
    constexpr qsizetype maxNameCount = 12;
    std::vector<Message> list;
    for (const QString& name : names.first(std::min(names.size(), maxNameCount))) {
        list.push_back(Message::fromVerbatim(name.toStdString()));
    }
    if (names.size() > maxNameCount) {
        list.push_back(Message("Cohort", "and %1 more").arg(names.size() - maxNameCount));
    }
    return list;
}

} // namespace attrition::workforce
