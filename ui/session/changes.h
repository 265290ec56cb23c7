#pragma once

#include <QFlags>

#include <cstdint>

namespace attrition::ui::session {

enum class Change : std::uint16_t {
    Source = 1U << 0U,    // another table: the sources were edited, or the document changed
    Opening = 1U << 1U,   // reading a file began, ended or failed
    Schema = 1U << 2U,    // the outcome or the columns
    Workforce = 1U << 3U, // cleared, built, or failed with getSchemaError()
    Options = 1U << 4U,   // training options
    Results = 1U << 5U,   // cleared, or a model finished, or training began or ended
    Decisions = 1U << 6U,
    SelectedModel = 1U << 7U,
    Analyses = 1U << 8U,
    Views = 1U << 9U,
    Report = 1U << 10U,
    ScoringInput = 1U << 11U,
    Replaced = 1U << 12U, // the workforce or the results were replaced by others without being cleared first
    Document = 1U << 13U, // other files or a study were opened, or the study was closed
};
Q_DECLARE_FLAGS(Changes, Change)
Q_DECLARE_OPERATORS_FOR_FLAGS(Changes)
constexpr Changes allChanges = Changes::fromInt(0x3fff);

} // namespace attrition::ui::session
