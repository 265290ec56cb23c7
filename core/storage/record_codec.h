#pragma once

// Structs to CBOR maps and back. An absent key leaves the member at its default, and an unknown key is
// ignored.

#include "core/storage/codec.h"

#include <tuple>

namespace attrition::storage::codec {

// Specialize as a tuple with one field() or separateField() for each member of the struct, in any order.
template <typename Type>
inline constexpr std::tuple<> storedFields;

template <typename Owner, typename Member, typename MemberCodec>
struct Field {
    std::string_view key;
    Member Owner::* member;

    void write(const Owner& owner, QCborMap& map) const {
        map.insert(QLatin1String(QByteArrayView(key)), MemberCodec::write(owner.*member));
    }
    void read(const QCborMap& map, Owner& owner) const {
        const QCborValue stored = map.value(QLatin1String(QByteArrayView(key)));
        if (!stored.isUndefined()) {
            MemberCodec::read(stored, owner.*member);
        }
    }
};

template <typename Owner, typename Member>
struct SeparateField {
    std::string_view key; // empty
    Member Owner::* member;

    void write(const Owner& /*owner*/, QCborMap& /*map*/) const {}
    void read(const QCborMap& /*map*/, Owner& /*owner*/) const {}
};

// Stores `member` under `key`, through MemberCodec if one is given.
template <typename MemberCodec = void, typename Owner, typename Member>
constexpr auto field(std::string_view key, Member Owner::* member) {
    using SelectedCodec = std::conditional_t<std::is_void_v<MemberCodec>, Codec<Member>, MemberCodec>;
    return Field<Owner, Member, SelectedCodec>{key, member};
}

// Declares a member that the caller stores or derives itself.
template <typename Owner, typename Member>
constexpr auto separateField(Member Owner::* member) {
    return SeparateField<Owner, Member>{{}, member};
}

// The number of `fields` that have the key or the member of `target`.
constexpr int countMatchingFields(const auto& target, const auto&... fields) {
    const auto matches = [&](const auto& other) {
        if constexpr (std::same_as<decltype(target.member), decltype(other.member)>) {
            if (target.member == other.member) {
                return true;
            }
        }
        return !target.key.empty() && target.key == other.key;
    };
    return (0 + ... + static_cast<int>(matches(fields)));
}

template <typename Type>
struct Codec {
    static_assert(std::tuple_size_v<decltype(storedFields<Type>)> == __builtin_structured_binding_size(Type),
                  "storedFields must list every member of the struct");
    static_assert(std::apply(
                      [](const auto&... fields) {
                          return ((countMatchingFields(fields, fields...) == 1) && ...);
                      },
                      storedFields<Type>),
                  "storedFields lists a key or a member twice");

    static QCborValue write(const Type& value) {
        QCborMap map;
        std::apply([&](const auto&... fields) { (fields.write(value, map), ...); }, storedFields<Type>);
        return map;
    }
    static void read(const QCborValue& stored, Type& value) {
        require(stored.isMap());
        const QCborMap map = stored.toMap();
        std::apply([&](const auto&... fields) { (fields.read(map, value), ...); }, storedFields<Type>);
    }
};

} // namespace attrition::storage::codec
