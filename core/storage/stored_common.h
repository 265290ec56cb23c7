#pragma once

// Types that several parts of a study hold.

#include "core/base/message.h"
#include "core/ml/model/params.h"
#include "core/storage/record_codec.h"

#include <ranges>

namespace attrition::storage::codec {

// Stored with its ID from the message catalog, and its English source for a reader that lacks the ID.
template <>
struct Codec<Message> {
    static QCborValue write(const Message& message);
    static void read(const QCborValue& stored, Message& message);
};

template <>
inline constexpr auto storedFields<Decimal> =
    std::tuple{field("value", &Decimal::value), field("digits", &Decimal::decimalPlaces)};

template <>
inline constexpr auto storedFields<Percent> =
    std::tuple{field("fraction", &Percent::fraction), field("digits", &Percent::decimalPlaces)};

template <>
struct Codec<Date> {
    static constexpr QLatin1String key{"days_since_epoch"};
    static QCborValue write(Date date) { return QCborMap{{key, encode(date.time_since_epoch().count())}}; }
    static void read(const QCborValue& stored, Date& date) {
        date = Date(std::chrono::days(decodeAs<std::int32_t>(stored[key])));
    }
};

// One date per row, as a raw array of day numbers.
struct DayNumberArray {
    static QCborValue write(const std::vector<OptionalDate>& dates) {
        return encode(dates | std::views::transform(toDayNumber) | std::ranges::to<std::vector>());
    }
    static void read(const QCborValue& stored, std::vector<OptionalDate>& dates) {
        dates = decodeAs<std::vector<double>>(stored) | std::views::transform(fromDayNumber) |
                std::ranges::to<std::vector>();
    }
};

template <>
inline constexpr auto storedFields<Notice> = std::tuple{
    field("code", &Notice::code),
    field("message", &Notice::text),
    field("level", &Notice::level),
};

template <>
inline constexpr auto storedFields<ml::Params> = std::tuple{field("values", &ml::Params::values)};

template <>
inline constexpr const char* storedTypeName<std::int64_t> = "integer";
template <>
inline constexpr const char* storedTypeName<double> = "real";
template <>
inline constexpr const char* storedTypeName<std::string> = "string";
template <>
inline constexpr const char* storedTypeName<Decimal> = "decimal";
template <>
inline constexpr const char* storedTypeName<Percent> = "percent";
template <>
inline constexpr const char* storedTypeName<Date> = "date";
template <>
inline constexpr const char* storedTypeName<std::vector<Message>> = "messages";
template <>
inline constexpr const char* storedTypeName<std::vector<float>> = "float32_array";
template <>
inline constexpr const char* storedTypeName<std::vector<double>> = "float64_array";
template <>
inline constexpr const char* storedTypeName<std::vector<std::int32_t>> = "int32_array";
template <>
inline constexpr const char* storedTypeName<std::vector<std::uint16_t>> = "uint16_array";
template <>
inline constexpr const char* storedTypeName<std::vector<std::uint8_t>> = "uint8_array";

} // namespace attrition::storage::codec
