#pragma once

// The question of a forecast, and what its workforce holds besides the training rows.

#include "core/storage/stored_common.h"

namespace attrition::storage::codec {

template <>
inline constexpr auto storedFields<workforce::ExitReason> = std::tuple{
    field("value", &workforce::ExitReason::value),
    field("exit_type", &workforce::ExitReason::type),
    field("is_type_user_defined", &workforce::ExitReason::isTypeUserDefined),
    field("is_selected", &workforce::ExitReason::isSelected),
};

template <>
inline constexpr auto storedFields<workforce::ForecastSettings> = std::tuple{
    field("requested_task", &workforce::ForecastSettings::requestedTask),
    field("horizon_months", &workforce::ForecastSettings::horizonMonths),
    field("window_start", &workforce::ForecastSettings::windowStart),
    field("exit_scope", &workforce::ForecastSettings::scope),
    field("reason_column_id", &workforce::ForecastSettings::reasonColumn),
    field("is_reason_column_user_defined", &workforce::ForecastSettings::isReasonColumnUserDefined),
    field("exit_reasons", &workforce::ForecastSettings::reasons),
    field("default_exit_scope", &workforce::ForecastSettings::defaultScope),
};

template <>
inline constexpr auto storedFields<workforce::ForecastPeriod> = std::tuple{
    field("horizon_months", &workforce::ForecastPeriod::horizonMonths),
    field("as_of_date", &workforce::ForecastPeriod::asOfDate),
    field("window_start", &workforce::ForecastPeriod::windowStart),
    field("has_backtest", &workforce::ForecastPeriod::hasBacktest),
};

template <>
inline constexpr auto storedFields<workforce::PeerGroupPay> =
    std::tuple{field("peer_values", &workforce::PeerGroupPay::peerValues),
               field("median_pay", &workforce::PeerGroupPay::medianPay)};

template <>
inline constexpr auto storedFields<workforce::PayScale> = std::tuple{
    field("feature_index", &workforce::PayScale::featureIndex),
    field("rise_feature_index", &workforce::PayScale::riseFeatureIndex),
    field("peer_feature_indices", &workforce::PayScale::peerFeatureIndices),
    field("groups", &workforce::PayScale::groups),
    field("median_rise", &workforce::PayScale::medianRise),
};

template <>
inline constexpr auto storedFields<workforce::ScoringRows> = std::tuple{
    field("frame", &workforce::ScoringRows::frame),
    field("table_rows", &workforce::ScoringRows::tableRows),
    field("employee_ids", &workforce::ScoringRows::employeeIds),
};

template <>
inline constexpr auto storedFields<workforce::Forecast> = std::tuple{
    field("period", &workforce::Forecast::period),
    field("exit_scope", &workforce::Forecast::scope),
    field("is_optimistic", &workforce::Forecast::isOptimistic),
    field("current_rows", &workforce::Forecast::currentRows),
    field("pay_scales", &workforce::Forecast::payScales),
    field("employee_count", &workforce::Forecast::employeeCount),
    field("records", &workforce::Forecast::records),
};

} // namespace attrition::storage::codec
