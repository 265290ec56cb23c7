#pragma once

// Recognizes the columns that identify a person outside the company. A study never stores or prints them.

#include "core/data/table/table.h"
#include "core/workforce/schema/dataset_schema.h"

namespace attrition::workforce {

enum class PersonalIdentifier : std::uint8_t {
    None,
    Removed, // in a saved study
    Address,
    Phone,
    BankAccount,
    Email,
    NationalId,
    Pseudonym // in a saved study, for an inferred employee ID of one of the kinds above
};

// Every cell of a removed column.
constexpr std::string_view removedCellText = "•••";
// The start of a pseudonym, which its salt, a hyphen and its hash follow.
constexpr std::string_view pseudonymPrefix = "•id-";

// By the pattern or checksum of most distinct values, or by the column's name if its values fit that name.
PersonalIdentifier detectPersonalIdentifier(const data::Column& column);

inline bool isPersonalIdentifier(const data::Column& column) {
    return detectPersonalIdentifier(column) != PersonalIdentifier::None;
}

// Returns `proposedColumn` unless only a personal identifier can tell which rows are one employee.
std::optional<std::size_t> resolvePersonalIdColumn(const data::Table& table, const DatasetSchema& schema,
                                                   std::optional<std::size_t> proposedColumn);

// Whether the employee ID is a personal identifier that the user did not choose. It then links rows and
// files, but is stored as pseudonyms and never shown in a list.
bool isEmployeeIdWithheld(const data::Table& table, const DatasetSchema& schema);

} // namespace attrition::workforce
