#include "core/storage/migration.h"

#include "core/storage/require.h"

#include <QCborArray>
#include <QCborMap>

#include <algorithm>
#include <memory>
#include <utility>

namespace attrition::storage::migration {
namespace {

QCborValue applyConverter(const Converter& convert, const QCborValue& stored) {
    return convert && !stored.isNull() ? convert(stored) : stored;
}

QCborValue convertItems(const QCborValue& stored, const auto& convert) {
    codec::require(stored.isArray());
    QCborArray items;
    for (const QCborValue item : stored.toArray()) {
        items.append(convert(item));
    }
    return items;
}

QCborValue convertFields(const QCborValue& stored, const std::vector<FieldRule>& rules) {
    codec::require(stored.isMap());
    const QCborMap oldFields = stored.toMap();
    QCborMap newFields;
    for (auto entry = oldFields.constBegin(); entry != oldFields.constEnd(); ++entry) {
        const QString key = entry.key().toString();
        const auto rule = std::ranges::find_if(
            rules, [&](const FieldRule& candidate) { return key == QLatin1String(candidate.oldKey); });
        if (rule == rules.end()) {
            newFields.insert(key, entry.value());
        } else {
            newFields.insert(QLatin1String(rule->newKey), applyConverter(rule->convert, entry.value()));
        }
    }
    return newFields;
}

std::size_t decodeIndex(const QCborValue& stored, std::size_t size) {
    const qint64 index = stored.toInteger(-1);
    codec::require(index >= 0 && std::cmp_less(index, size));
    return index;
}

} // namespace

Converter mapRecord(std::vector<FieldRule> rules) {
    // Shared, because every enclosing converter copies this one.
    return [shared =
                std::make_shared<const std::vector<FieldRule>>(std::move(rules))](const QCborValue& stored) {
        const auto convert = [&](const QCborValue& record) { return convertFields(record, *shared); };
        return stored.isArray() ? convertItems(stored, convert) : convert(stored);
    };
}

Converter mapEnum(std::vector<const char*> names) {
    return [names = std::move(names)](const QCborValue& stored) {
        return QLatin1String(names[decodeIndex(stored, names.size())]);
    };
}

Converter mapVariant(std::vector<AlternativeRule> rules) {
    return [rules = std::move(rules)](const QCborValue& stored) {
        const AlternativeRule& rule = rules[decodeIndex(stored[0], rules.size())];
        return QCborArray{QLatin1String(rule.name), applyConverter(rule.convert, stored[1])};
    };
}

Converter mapItems(Converter convert) {
    return [convert = std::move(convert)](const QCborValue& stored) { return convertItems(stored, convert); };
}

Converter mapValues(Converter convert) {
    return [convert = std::move(convert)](const QCborValue& stored) {
        codec::require(stored.isMap());
        const QCborMap oldValues = stored.toMap();
        QCborMap newValues;
        for (auto entry = oldValues.constBegin(); entry != oldValues.constEnd(); ++entry) {
            newValues.insert(entry.key().toString(), convert(entry.value()));
        }
        return newValues;
    };
}

} // namespace attrition::storage::migration
