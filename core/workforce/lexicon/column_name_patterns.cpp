#include "core/workforce/lexicon/column_name_patterns.h"

#include "core/text/lexicon/lexicon.h"
#include "core/workforce/employment/dates.h"
#include "core/workforce/lexicon/temporal_names.h"

namespace attrition::workforce::names {

using text::operator""_concept;

bool matchesEmployeeIdName(const TokenizedText& name) {
    return name.hasOnlyTokens({"name.employee_id"_concept, "name.employee"_concept, "name.id"_concept,
                               "name.employee_id.qualifier"_concept}) &&
           (name.matchesAny("name.employee_id"_concept) ||
            (name.matchesAny("name.employee"_concept) && name.matchesAny("name.id"_concept)));
}

bool matchesGenericIdName(const TokenizedText& name) {
    return name.hasOnlyTokens({"name.id"_concept, "name.employee"_concept, "name.id.qualifier"_concept});
}

bool matchesOtherEntityName(const TokenizedText& name) {
    return name.matchesAny("name.other_entity"_concept);
}

bool matchesRowCounterName(const TokenizedText& name) {
    return name.matchesAny("name.row_counter"_concept) &&
           name.hasOnlyTokens({"name.row_counter"_concept, "name.id"_concept});
}

bool matchesCodeName(const TokenizedText& name) {
    return name.matchesAny("name.code"_concept) ||
           (name.matchesAny("name.number"_concept) && !name.matchesAny("name.number.quantity"_concept));
}

bool matchesPersonalName(const TokenizedText& name) {
    return name.matchesAny("name.personal_name"_concept) &&
           name.hasOnlyTokens({"name.personal_name"_concept, "name.personal_name.qualifier"_concept,
                               "name.employee"_concept});
}

bool matchesContactName(const TokenizedText& name) {
    return name.matchesAny("name.contact"_concept) && !name.matchesAny("name.contact.veto"_concept);
}

bool matchesAmountName(const TokenizedText& name) {
    return matchesPayName(name) || name.matchesAny("name.amount"_concept);
}

bool matchesLeaveBalanceName(const TokenizedText& name) {
    return name.matchesAny("name.balance"_concept) && name.matchesAny("name.time_off"_concept);
}

bool matchesYearToDateName(const TokenizedText& name) {
    return name.matchesAny("name.year_to_date"_concept);
}

bool matchesExitName(const TokenizedText& name) {
    return (name.matchesAny("name.exit"_concept) || name.matchesAny("name.exit_flag"_concept)) &&
           !name.matchesAny("name.exit.veto"_concept) && !matchesExitDetailName(name);
}

bool matchesEmployedName(const TokenizedText& name) {
    return name.matchesAny("name.employed"_concept) &&
           name.hasOnlyTokens({"name.employed"_concept, "name.employed.qualifier"_concept,
                               "name.employee"_concept, "name.stop_word"_concept});
}

bool matchesStatusName(const TokenizedText& name) {
    return name.matchesAny("name.status"_concept) &&
           name.hasOnlyTokens({"name.status"_concept, "name.status.qualifier"_concept,
                               "name.employee"_concept, "name.id"_concept, "name.stop_word"_concept});
}

bool matchesTargetName(const TokenizedText& name) {
    return name.matchesAny("name.target"_concept);
}

bool matchesExitDetailName(const TokenizedText& name) {
    return (name.matchesAny("name.exit"_concept) &&
            (name.matchesAny("name.reason"_concept) || name.matchesAny("name.exit_detail"_concept)) &&
            !name.matchesAny("name.exit.veto"_concept) &&
            !name.matchesAny("name.exit_detail.veto"_concept)) ||
           (name.matchesAny("name.leave"_concept) && name.matchesAny("name.reason"_concept) &&
            !name.matchesAny("name.leave.absence"_concept));
}

bool matchesReasonName(const TokenizedText& name) {
    return name.matchesAny("name.reason"_concept);
}

bool matchesExitRelatedName(const TokenizedText& name) {
    return !name.matchesAny("name.exit.veto"_concept) &&
           (name.matchesAny("name.exit"_concept) || name.matchesAny("name.exit_consequence"_concept) ||
            matchesEmployedName(name));
}

bool matchesExitDateName(const TokenizedText& name) {
    return !name.matchesAny("name.other_interval"_concept) &&
           (name.matchesAny("name.exit"_concept) || name.matchesAny("name.exit_date"_concept));
}

bool matchesHireDateName(const TokenizedText& name) {
    return name.matchesAny("name.hire_date"_concept) && !matchesOtherEventName(name);
}

bool matchesExplicitHireDateName(const TokenizedText& name) {
    return name.matchesAny("name.hire_date.explicit"_concept);
}

bool matchesOtherEventName(const TokenizedText& name) {
    return name.matchesAny("name.hire_date.veto"_concept) || name.matchesAny("name.other_interval"_concept);
}

bool matchesBirthDateName(const TokenizedText& name) {
    return name.matchesAny("name.birth_date"_concept) && !name.matchesAny("name.birth_date.veto"_concept);
}

bool matchesReviewDateName(const TokenizedText& name) {
    return name.matchesAny("name.review_date"_concept) && !name.matchesAny("name.review_date.veto"_concept);
}

bool matchesRecordDateName(const TokenizedText& name) {
    return name.matchesAny("name.record_date"_concept) || matchesPeriodName(name);
}

bool matchesPeriodName(const TokenizedText& name) {
    return name.matchesAny("name.period"_concept) &&
           name.hasOnlyTokens({"name.period"_concept, "name.period.qualifier"_concept, "name.id"_concept});
}

bool matchesAgeName(const TokenizedText& name) {
    return name.matchesAny("name.age"_concept) &&
           name.hasOnlyTokens({"name.age"_concept, "name.age.qualifier"_concept, "name.range"_concept,
                               "name.employee"_concept, "name.stop_word"_concept});
}

bool matchesTenureName(const TokenizedText& name) {
    return (name.matchesAny("name.tenure"_concept) ||
            (name.matchesAny("name.duration"_concept) && name.matchesAny("name.employer"_concept))) &&
           !matchesOtherTenureName(name);
}

bool matchesOtherTenureName(const TokenizedText& name) {
    return name.matchesAny("name.tenure.veto"_concept) || name.matchesAny("name.other_interval"_concept);
}

bool matchesElapsedTimeName(const TokenizedText& name) {
    return name.matchesAny("name.duration"_concept) && matchesOtherTenureName(name) &&
           !matchesYearToDateName(name);
}

double parseUnitsPerYear(const TokenizedText& name) {
    if (name.matchesAny("name.unit.months"_concept)) {
        return 12;
    }
    if (name.matchesAny("name.unit.weeks"_concept)) {
        return daysPerYear / 7;
    }
    if (name.matchesAny("name.unit.days"_concept)) {
        return daysPerYear;
    }
    return name.matchesAny("name.unit.years"_concept) ? 1 : 0;
}

bool matchesSensitiveName(const TokenizedText& name) {
    return name.matchesAny("name.sensitive.gender"_concept) ||
           name.matchesAny("name.sensitive.marital_status"_concept) ||
           name.matchesAny("name.sensitive.children"_concept) ||
           name.matchesAny("name.sensitive.military_service"_concept) ||
           name.matchesAny("name.sensitive.ethnicity"_concept) ||
           name.matchesAny("name.sensitive.nationality"_concept) ||
           name.matchesAny("name.sensitive.religion"_concept) ||
           name.matchesAny("name.sensitive.health"_concept) ||
           name.matchesAny("name.sensitive.origin"_concept) ||
           name.matchesAny("name.sensitive.politics"_concept) ||
           name.matchesAny("name.sensitive.membership"_concept) ||
           name.matchesAny("name.sensitive.convictions"_concept) ||
           name.matchesAny("name.sensitive.biometrics"_concept);
}

} // namespace attrition::workforce::names
