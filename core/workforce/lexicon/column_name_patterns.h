#pragma once

// Classifies column names by combining the concepts of the lexicon. A match is a heuristic; where an error
// matters, callers also check the cell values.

#include "core/text/lexicon/tokenized_text.h"

namespace attrition::workforce {
using text::TokenizedText;
}

namespace attrition::workforce::names {

bool matchesEmployeeIdName(const TokenizedText& name);  // Sicil, EmployeeNumber
bool matchesGenericIdName(const TokenizedText& name);   // ID, No: of an employee or of a row
bool matchesOtherEntityName(const TokenizedText& name); // ManagerID, DeptID
bool matchesRowCounterName(const TokenizedText& name);
bool matchesCodeName(const TokenizedText& name); // DeptID, Zip: a category written as a number
bool matchesPersonalName(const TokenizedText& name);
bool matchesContactName(const TokenizedText& name);
bool matchesAmountName(const TokenizedText& name); // pay and other quantities, which are never IDs
bool matchesLeaveBalanceName(const TokenizedText& name);
bool matchesYearToDateName(const TokenizedText& name);

bool matchesExitName(const TokenizedText& name);       // Attrition, İstifa
bool matchesEmployedName(const TokenizedText& name);   // IsActive
bool matchesStatusName(const TokenizedText& name);     // Durum, EmploymentStatus
bool matchesTargetName(const TokenizedText& name);     // target
bool matchesExitDetailName(const TokenizedText& name); // the date, reason or type of an exit
bool matchesReasonName(const TokenizedText& name);
bool matchesExitRelatedName(const TokenizedText& name); // any term for an exit or its consequences

bool matchesExitDateName(const TokenizedText& name);
bool matchesHireDateName(const TokenizedText& name);
bool matchesExplicitHireDateName(const TokenizedText& name); // Hire date, but not Start date
bool matchesOtherEventName(const TokenizedText& name);       // Last promotion, Contract start
bool matchesBirthDateName(const TokenizedText& name);
bool matchesReviewDateName(const TokenizedText& name);
bool matchesRecordDateName(const TokenizedText& name);
bool matchesPeriodName(const TokenizedText& name); // Year, Dönem

bool matchesAgeName(const TokenizedText& name); // includes age ranges
bool matchesTenureName(const TokenizedText& name);
bool matchesOtherTenureName(const TokenizedText& name); // in a job or a team, or of a manager
bool matchesElapsedTimeName(const TokenizedText& name); // Years in role
double parseUnitsPerYear(const TokenizedText& name);    // 0 when the name gives no unit

bool matchesSensitiveName(const TokenizedText& name);

} // namespace attrition::workforce::names
