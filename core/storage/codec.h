#pragma once

// Scalars, enums and containers to CBOR and back. record_codec.h adds structs.

#include "core/storage/enum_names.h"
#include "core/storage/require.h"

#include <QCborArray>
#include <QCborMap>
#include <QCborValue>
#include <QStringList>

#include <bit>
#include <cstring>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <variant>

namespace attrition::storage::codec {

static_assert(std::endian::native == std::endian::little, "arrays are stored in native byte order");

template <typename Type>
struct Codec;

template <typename Type>
QCborValue encode(const Type& value) {
    return Codec<Type>::write(value);
}

template <typename Type>
void decode(const QCborValue& stored, Type& value) {
    Codec<Type>::read(stored, value);
}

template <typename Type>
Type decodeAs(const QCborValue& stored) {
    Type value{};
    decode(stored, value);
    return value;
}

// False for null and for an absent key.
inline bool hasValue(const QCborValue& stored) {
    return !stored.isNull() && !stored.isUndefined();
}

// Types that CBOR represents directly.
template <typename Type, bool (QCborValue::*Is)() const>
struct ScalarCodec {
    static QCborValue write(const Type& value) { return value; }
    static void read(const QCborValue& stored, Type& value) {
        require((stored.*Is)());
        if constexpr (std::same_as<Type, bool>) {
            value = stored.toBool();
        } else if constexpr (std::same_as<Type, QString>) {
            value = stored.toString();
        } else if constexpr (std::same_as<Type, QByteArray>) {
            value = stored.toByteArray();
        } else {
            value = static_cast<Type>(stored.toDouble());
        }
    }
};
template <>
struct Codec<bool> : ScalarCodec<bool, &QCborValue::isBool> {};
template <std::floating_point Real>
struct Codec<Real> : ScalarCodec<Real, &QCborValue::isDouble> {};
template <>
struct Codec<QString> : ScalarCodec<QString, &QCborValue::isString> {};
template <>
struct Codec<QByteArray> : ScalarCodec<QByteArray, &QCborValue::isByteArray> {};

template <std::integral Integer>
struct Codec<Integer> {
    static QCborValue write(Integer value) { return static_cast<qint64>(value); }
    static void read(const QCborValue& stored, Integer& value) {
        value = static_cast<Integer>(stored.toInteger());
        require(stored.isInteger() && static_cast<qint64>(value) == stored.toInteger());
    }
};

// An ID type, such as ColumnId: an enum without enumerators, stored as its number.
template <typename Type>
concept IdType = std::is_enum_v<Type> && std::same_as<std::underlying_type_t<Type>, std::uint32_t>;

template <IdType Id>
struct Codec<Id> {
    static QCborValue write(Id id) { return encode(std::to_underlying(id)); }
    static void read(const QCborValue& stored, Id& id) { id = Id{decodeAs<std::uint32_t>(stored)}; }
};

template <typename Enum>
    requires std::is_enum_v<Enum> && (!IdType<Enum>)
struct Codec<Enum> {
    static_assert(std::same_as<std::underlying_type_t<Enum>, std::uint8_t>, "read() searches 256 values");
    static QCborValue write(Enum value) {
        const std::string_view name = getStoredName(value);
        return QLatin1String(QByteArrayView(name));
    }
    static void read(const QCborValue& stored, Enum& value) {
        const std::string name = stored.toString().toStdString();
        for (int number = 0; number <= UINT8_MAX && !name.empty(); ++number) {
            value = static_cast<Enum>(number);
            if (getStoredName(value) == name) {
                return;
            }
        }
        require(false);
    }
};

// Numeric arrays and std::string, as one byte string.
template <typename List>
struct RawArray {
    static constexpr std::size_t width = sizeof(typename List::value_type);
    static QCborValue write(const List& list) {
        return QByteArray::fromRawData(reinterpret_cast<const char*>(list.data()),
                                       std::ssize(std::as_bytes(std::span(list))));
    }
    static void read(const QCborValue& stored, List& list) {
        const auto bytes = decodeAs<QByteArray>(stored);
        require(bytes.size() % width == 0);
        list.resize(bytes.size() / width);
        std::ranges::copy(bytes, reinterpret_cast<char*>(list.data()));
    }
};

template <typename List>
    requires std::ranges::contiguous_range<List> && std::is_arithmetic_v<typename List::value_type>
struct Codec<List> : RawArray<List> {};

template <typename List>
    requires std::ranges::random_access_range<List> && (!std::is_arithmetic_v<typename List::value_type>)
struct Codec<List> {
    static QCborValue write(const List& list) {
        QCborArray array;
        for (const auto& item : list) {
            array.append(encode(item));
        }
        return array;
    }
    static void read(const QCborValue& stored, List& list) {
        require(stored.isArray());
        const QCborArray array = stored.toArray();
        list.resize(array.size());
        for (qsizetype index = 0; index < array.size(); ++index) {
            decode(array.at(index), list[index]);
        }
    }
};

template <typename Value, typename Order>
struct Codec<std::map<std::string, Value, Order>> {
    static QCborValue write(const std::map<std::string, Value, Order>& values) {
        QCborMap map;
        for (const auto& [key, value] : values) {
            map.insert(QString::fromStdString(key), encode(value));
        }
        return map;
    }
    static void read(const QCborValue& stored, std::map<std::string, Value, Order>& values) {
        require(stored.isMap());
        const QCborMap map = stored.toMap();
        values.clear();
        for (auto entry = map.constBegin(); entry != map.constEnd(); ++entry) {
            decode(entry.value(), values[entry.key().toString().toStdString()]);
        }
    }
};

template <typename Value>
struct Codec<std::optional<Value>> {
    static QCborValue write(const std::optional<Value>& value) { return value ? encode(*value) : nullptr; }
    static void read(const QCborValue& stored, std::optional<Value>& value) {
        value = stored.isNull() ? std::nullopt : std::optional(decodeAs<Value>(stored));
    }
};

template <typename Value>
struct Codec<std::shared_ptr<const Value>> {
    static QCborValue write(const std::shared_ptr<const Value>& value) {
        return value ? encode(*value) : nullptr;
    }
    static void read(const QCborValue& stored, std::shared_ptr<const Value>& value) {
        value = stored.isNull() ? nullptr : std::make_shared<const Value>(decodeAs<Value>(stored));
    }
};

// The stored name of a variant's alternative.
template <typename Type>
inline constexpr const char* storedTypeName = nullptr;

// An array of the alternative's name and its value.
template <typename... Alternatives>
struct Codec<std::variant<Alternatives...>> {
    static_assert(((storedTypeName<Alternatives> != nullptr) && ...), "an alternative lacks storedTypeName");
    static QCborValue write(const std::variant<Alternatives...>& value) {
        return std::visit(
            []<typename Type>(const Type& alternative) -> QCborValue {
                return QCborArray{QLatin1String(storedTypeName<Type>), encode(alternative)};
            },
            value);
    }
    static void read(const QCborValue& stored, std::variant<Alternatives...>& value) {
        const QString name = stored[0].toString();
        require(((name == QLatin1String(storedTypeName<Alternatives>) &&
                  (decode(stored[1], value.template emplace<Alternatives>()), true)) ||
                 ...));
    }
};

} // namespace attrition::storage::codec
