#pragma once

// Combinators for migrations, which convert the CBOR body of one format version to that of the next.
// A converter throws a UserError for a value of the wrong shape. Null stays null.

#include <QCborValue>

#include <functional>
#include <vector>

namespace attrition::storage::migration {

using Converter = std::function<QCborValue(const QCborValue&)>;

struct FieldRule {
    const char* oldKey = nullptr;
    const char* newKey = nullptr;
    Converter convert; // empty to copy the value
};

struct AlternativeRule {
    const char* name = nullptr;
    Converter convert; // empty to copy the value
};

// Converts a map, or each map of an array. Fields without a rule are copied.
Converter mapRecord(std::vector<FieldRule> rules);

// Converts an enumerator's number to `names[number]`.
Converter mapEnum(std::vector<const char*> names);

// Converts [number, value] to [name, value] by `rules[number]`.
Converter mapVariant(std::vector<AlternativeRule> rules);

// Applies `convert` to each item of an array, or to each value of a map.
Converter mapItems(Converter convert);
Converter mapValues(Converter convert);

} // namespace attrition::storage::migration
