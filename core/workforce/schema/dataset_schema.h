#pragma once

// How each column of a table is interpreted. Schema inference proposes it, the window and the command line
// override it, and buildWorkforce applies it.

#include "core/base/message.h"
#include "core/workforce/schema/forecast_settings.h"

#include <QString>
#include <QStringList>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace attrition::workforce {

enum class ColumnEncoding : std::uint8_t { Number, Label, Ordinal, OneHot, Date, Id, Ignore };

// Why a column is excluded from the features.
enum class ExclusionReason : std::uint8_t {
    None,
    Outcome,
    Id,
    Name,
    FreeText,
    Constant,
    Empty,
    TargetLeakage,
    Sensitive,
    Date,
    UserChoice,
    RecordDate,     // the date on which the row was recorded
    Redundant,      // a date whose elapsed years another column already holds, or the reverse
    LatestValueOnly // unknown at past dates, so unusable in a forecast
};

// The HR concept of a column that needs special handling.
enum class SemanticType : std::uint8_t {
    None,
    Age,
    Tenure,
    BirthDate,
    HireDate,
    ExitDate,
    ReviewDate,
    RecordDate
};

constexpr bool isAgeType(SemanticType semanticType) {
    return semanticType == SemanticType::Age || semanticType == SemanticType::BirthDate;
}

enum class ImputationStrategy : std::uint8_t { Mean, Median, DropRow };

// The label that a value of the outcome column assigns to its row.
enum class OutcomeLabel : std::uint8_t { Stayed, Left, Excluded };

// The result of target leakage detection for one column.
enum class LeakageStatus : std::uint8_t { None, Suspected, Confirmed };

// What changed the values of a column with confirmed target leakage.
enum class LeakageCause : std::uint8_t {
    Exit,    // it records the exit, or was zeroed, blanked, reassigned or paid out at the exit
    Calendar // valid on the row's last day, but stale for leavers: frozen pay, a year-to-date counter
};

struct ColumnSchema {
    ColumnEncoding encoding = ColumnEncoding::Ignore;
    QStringList levelOrder;                            // of an ordinal column, lowest first
    ExclusionReason exclusion = ExclusionReason::None; // Sensitive keeps its encoding, for audits
    SemanticType semanticType = SemanticType::None;
    bool isSensitive = false; // stays true when the user includes it as a feature
    Message reason;           // why this encoding was proposed

    // Inferred properties. They, and the row groups, do not change when the user overrides the encoding.
    LeakageStatus leakageStatus = LeakageStatus::None;
    LeakageCause leakageCause = LeakageCause::Exit; // applies if leakageStatus is Confirmed
    bool isIdentifier = false;                      // an ID or a name
    double unitsPerYear = 1;                        // of an age or a tenure: 12 when it counts months
    bool isRepairable = false; // an age or a tenure whose unit is certain enough to detect invalid values

    bool isUserDefined = false; // the encoding is preserved when inference runs again

    // These apply to a forecast.
    TemporalKind temporalKind = TemporalKind::Static; // as proposed
    Message temporalReason;
    std::optional<TemporalKind> userTemporalKind;
    bool hasCalendarDrift = false; // among leavers, it predicts the exit date
    bool isFrozenAtExit = true;    // of an age or a tenure: a leaver's value is that of their exit date

    [[nodiscard]] TemporalKind getTemporalKind() const { return userTemporalKind.value_or(temporalKind); }
    // Whether a forecast that uses it scores better than it will perform. Evidence outweighs the user's kind.
    [[nodiscard]] bool isOptimistic() const {
        return !isKnownAtPastDates(getTemporalKind()) || hasCalendarDrift ||
               temporalKind == TemporalKind::PostExit;
    }
    [[nodiscard]] bool isUsed() const { return exclusion == ExclusionReason::None; }
    bool operator==(const ColumnSchema&) const = default;
};

struct OutcomeSchema {
    data::ColumnId columnId{};
    bool isExitDate = false; // a non-missing value means Left
    QStringList exitValues;
    QStringList excludedValues; // their rows are Excluded; any other value means Stayed
    Message reason;
    OutcomeLabel missingValueLabel = OutcomeLabel::Excluded; // always Stayed if isExitDate

    // False until at least one value maps to OutcomeLabel::Left.
    [[nodiscard]] bool isComplete() const {
        return isExitDate || !exitValues.isEmpty() || missingValueLabel == OutcomeLabel::Left;
    }
    bool operator==(const OutcomeSchema&) const = default;
};

struct DatasetSchema {
    std::optional<OutcomeSchema> outcome;
    std::vector<ColumnSchema> columns;              // one per table column
    std::optional<data::ColumnId> employeeIdColumn; // identifies the rows of one employee
    bool isEmployeeIdUserDefined = false;
    OptionalDate asOfDate; // user override; otherwise inferred from the file
    ImputationStrategy imputation = ImputationStrategy::Mean;
    bool repairInvalidValues = true;
    bool groupDuplicateRows = true;
    bool useSensitiveColumns = false;
    bool allowsForecast = false; // the table says when people were employed
    Task task = Task::Classification;
    ForecastSettings forecast;

    std::vector<Notice> notices; // on target leakage, sensitive columns and so on

    // The first column of this semantic type, including excluded columns.
    [[nodiscard]] std::optional<std::size_t> findColumnBySemanticType(SemanticType semanticType) const {
        for (std::size_t index = 0; index < columns.size(); ++index) {
            if (columns[index].semanticType == semanticType) {
                return index;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool hasOptimisticColumn() const {
        return std::ranges::any_of(
            columns, [](const ColumnSchema& column) { return column.isUsed() && column.isOptimistic(); });
    }
    bool operator==(const DatasetSchema&) const = default;
};

} // namespace attrition::workforce
