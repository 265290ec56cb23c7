#pragma once

// The question that a forecast answers: which exits, within which horizon, learned from which period.

#include "core/base/date.h"
#include "core/data/table/column.h"

#include <QStringList>

#include <array>

namespace attrition::workforce {

enum class Task : std::uint8_t { Classification, Forecast };

// How a column's value at a past date can be known.
enum class TemporalKind : std::uint8_t {
    Static,          // it does not change
    DerivedFromDate, // it is recomputed for each date
    TimeVarying,     // dated rows hold it
    LatestValueOnly, // it changes, and the data hold only its latest value
    PostExit         // the exit changes it
};

constexpr bool isKnownAtPastDates(TemporalKind kind) {
    return kind != TemporalKind::LatestValueOnly && kind != TemporalKind::PostExit;
}

// A Transfer ends a spell in the data, but the employee has not left the employer.
enum class ExitType : std::uint8_t { Resignation, Dismissal, Retirement, EndOfContract, Transfer, Other };

inline constexpr std::array allExitTypes{ExitType::Resignation,   ExitType::Dismissal, ExitType::Retirement,
                                         ExitType::EndOfContract, ExitType::Transfer,  ExitType::Other};

// The exits that are positive labels.
enum class ExitScope : std::uint8_t { Resignations, AllExits, SelectedReasons };

inline constexpr std::array horizonChoices{12, 6, 3}; // in months, in order of preference

struct ExitReason {
    QString value; // of the reason column; empty for a missing value
    ExitType type = ExitType::Other;
    bool isTypeUserDefined = false;
    bool isSelected = false; // applies to ExitScope::SelectedReasons

    bool operator==(const ExitReason&) const = default;
};

struct ForecastSettings {
    // The user's overrides; each is inferred if unset.
    std::optional<Task> requestedTask;
    std::optional<int> horizonMonths;
    OptionalDate windowStart;
    std::optional<ExitScope> scope;

    std::optional<data::ColumnId> reasonColumn;
    bool isReasonColumnUserDefined = false;
    std::vector<ExitReason> reasons; // the values that leavers have in it
    ExitScope defaultScope = ExitScope::AllExits;

    [[nodiscard]] ExitScope getScope() const {
        return reasonColumn ? scope.value_or(defaultScope) : ExitScope::AllExits;
    }
    [[nodiscard]] bool isPredicted(const ExitReason& reason) const {
        switch (getScope()) {
        case ExitScope::Resignations:
            return reason.type == ExitType::Resignation;
        case ExitScope::AllExits:
            return reason.type != ExitType::Transfer;
        case ExitScope::SelectedReasons:
            break;
        }
        return reason.isSelected;
    }
    bool operator==(const ForecastSettings&) const = default;
};

} // namespace attrition::workforce
