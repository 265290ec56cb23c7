#include "core/workforce/schema/enum_names.h"

#include <array>
#include <utility>

namespace attrition::workforce {
namespace {

struct EnumNames {
    std::string_view key;
    Message displayName;
};

// Each list is in the order of its enumeration.
const auto& getEncodingNames() {
    static const std::array encodingNames{
        EnumNames{"number", Message("Role", "Number")},   EnumNames{"label", Message("Role", "Label")},
        EnumNames{"ordinal", Message("Role", "Ordinal")}, EnumNames{"one-hot", Message("Role", "One-hot")},
        EnumNames{"date", Message("Role", "Date")},       EnumNames{"id", Message("Role", "ID")},
        EnumNames{"ignore", Message("Role", "Left out")},
    };
    return encodingNames;
}

const auto& getExclusionNames() {
    static const std::array exclusionNames{
        EnumNames{"", Message("Exclusion", "Used")},
        EnumNames{"outcome", Message("Exclusion", "Outcome")},
        EnumNames{"id", Message("Exclusion", "ID")},
        EnumNames{"name", Message("Exclusion", "Personal data")},
        EnumNames{"free-text", Message("Exclusion", "Free text")},
        EnumNames{"constant", Message("Exclusion", "Same for all")},
        EnumNames{"empty", Message("Exclusion", "Empty")},
        EnumNames{"leak", Message("Exclusion", "Gives the answer away")},
        EnumNames{"sensitive", Message("Exclusion", "Audit only")},
        EnumNames{"date", Message("Exclusion", "Other date")},
        EnumNames{"user", Message("Exclusion", "Left out by you")},
        EnumNames{"period", Message("Exclusion", "Record date")},
        EnumNames{"repeated", Message("Exclusion", "Repeats a column")},
        EnumNames{"latest-value-only", Message("Exclusion", "Needs its history")},
    };
    return exclusionNames;
}

const auto& getColumnTypeNames() {
    static const std::array columnTypeNames{
        EnumNames{"number", Message("ColumnType", "Number")},
        EnumNames{"category", Message("ColumnType", "Category")},
        EnumNames{"date", Message("ColumnType", "Date")},
        EnumNames{"text", Message("ColumnType", "Text")},
    };
    return columnTypeNames;
}

const auto& getTemporalKindNames() {
    static const std::array temporalKindNames{
        EnumNames{"static", Message("TemporalKind", "Fixed")},
        EnumNames{"derived-from-date", Message("TemporalKind", "From a date")},
        EnumNames{"time-varying", Message("TemporalKind", "Has a history")},
        EnumNames{"latest-value-only", Message("TemporalKind", "Latest value only")},
        EnumNames{"post-exit", Message("TemporalKind", "Changed by leaving")},
    };
    return temporalKindNames;
}

} // namespace

std::string_view getKey(TemporalKind kind) {
    return getTemporalKindNames().at(std::to_underlying(kind)).key;
}

std::string_view getKey(ExitScope scope) {
    constexpr std::array<std::string_view, 3> keys{"resignation", "all", "selected"};
    return keys.at(std::to_underlying(scope));
}

Message getDisplayName(TemporalKind kind) {
    return getTemporalKindNames().at(std::to_underlying(kind)).displayName;
}

Message getDisplayName(ExitType type) {
    const std::array names{Message("ExitType", "Resignation"), Message("ExitType", "Dismissal"),
                           Message("ExitType", "Retirement"),  Message("ExitType", "End of contract"),
                           Message("ExitType", "Transfer"),    Message("ExitType", "Other")};
    return names.at(std::to_underlying(type));
}

std::string_view getKey(ColumnEncoding encoding) {
    return getEncodingNames().at(std::to_underlying(encoding)).key;
}

std::string_view getKey(ExclusionReason exclusion) {
    return getExclusionNames().at(std::to_underlying(exclusion)).key;
}

std::string_view getKey(data::ColumnType type) {
    return getColumnTypeNames().at(std::to_underlying(type)).key;
}

std::optional<ColumnEncoding> findEncodingByKey(std::string_view key) {
    for (std::size_t index = 0; index < getEncodingNames().size(); ++index) {
        if (getEncodingNames()[index].key == key) {
            return static_cast<ColumnEncoding>(index);
        }
    }
    return std::nullopt;
}

Message getDisplayName(ColumnEncoding encoding) {
    return getEncodingNames().at(std::to_underlying(encoding)).displayName;
}

Message getDisplayName(ExclusionReason exclusion) {
    return getExclusionNames().at(std::to_underlying(exclusion)).displayName;
}

Message getDisplayName(data::ColumnType type) {
    return getColumnTypeNames().at(std::to_underlying(type)).displayName;
}

} // namespace attrition::workforce
