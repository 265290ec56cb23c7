#include "core/workforce/column_profiling/personal_identifiers.h"

#include "core/text/lexicon/lexicon.h"
#include "core/workforce/column_profiling/association.h"
#include "core/workforce/column_profiling/identifier_patterns.h"
#include "core/workforce/lexicon/column_name_patterns.h"

#include <algorithm>
#include <cmath>

namespace attrition::workforce {
namespace {

using text::operator""_concept;

qsizetype countDigits(const QString& value) {
    return std::ranges::count_if(value, [](QChar character) { return character.isDigit(); });
}

std::size_t countFilledRows(const data::Column& column) {
    return std::ranges::count_if(makeRowIndices(column.getRowCount()),
                                 [&](RowIndex row) { return !column.isMissing(row); });
}

// A sample of the distinct values of a column.
class ValueSample {
public:
    explicit ValueSample(const data::Column& column) {
        for (const RowIndex index : sampleEvenly(column.levelRawIndices, 60)) {
            values_ << column.getRawValue(index).left(text::maxTokenizedLength).simplified();
        }
    }

    [[nodiscard]] bool matchesMostly(const std::function<bool(const QString&)>& predicate) const {
        return 2 * std::ranges::count_if(values_, predicate) > values_.size();
    }
    [[nodiscard]] bool hasMostlyDigits(qsizetype minDigitCount) const {
        return matchesMostly([&](const QString& value) { return countDigits(value) >= minDigitCount; });
    }

private:
    QStringList values_;
};

bool isStreetAddress(const QString& value) {
    return countDigits(value) > 0 && value.count(u' ') >= 1 &&
           TokenizedText(value).matchesAny("value.street"_concept);
}

PersonalIdentifier detectByPattern(const ValueSample& sample, const TokenizedText& name) {
    if (sample.matchesMostly(
            [](const QString& value) { return value.toStdString().starts_with(pseudonymPrefix); })) {
        return PersonalIdentifier::Pseudonym;
    }
    if (sample.matchesMostly(containsEmailAddress)) {
        return PersonalIdentifier::Email;
    }
    if (!sample.hasMostlyDigits(6)) {
        return PersonalIdentifier::None;
    }
    if (sample.matchesMostly(isIban)) {
        return PersonalIdentifier::BankAccount;
    }
    if (sample.matchesMostly(isNationalId)) {
        return PersonalIdentifier::NationalId;
    }
    // A zero-padded employee number has the same shape.
    return sample.matchesMostly(isPhoneNumber) && !names::matchesEmployeeIdName(name) &&
                   !names::matchesGenericIdName(name)
               ? PersonalIdentifier::Phone
               : PersonalIdentifier::None;
}

PersonalIdentifier detectByName(const data::Column& column, const ValueSample& sample,
                                const TokenizedText& name) {
    // A "Social security total" is an amount, but a "Salary account" is too long for one.
    const bool isAmount =
        names::matchesAmountName(name) || name.matchesAny("name.contact.veto"_concept) ||
        std::ranges::any_of(column.values, [](double value) { return value - std::floor(value) > 0; });
    if (column.hasNumericValues() && isAmount && !sample.hasMostlyDigits(11)) {
        return PersonalIdentifier::None;
    }
    const qsizetype minDigitCount = column.hasNumericValues() ? 7 : 4;
    if (name.matchesAny("name.national_id"_concept) && sample.hasMostlyDigits(minDigitCount)) {
        return PersonalIdentifier::NationalId;
    }
    if (name.matchesAny("name.bank_account"_concept) && sample.hasMostlyDigits(minDigitCount)) {
        return PersonalIdentifier::BankAccount;
    }
    if (names::matchesContactName(name) && sample.hasMostlyDigits(7)) {
        return PersonalIdentifier::Phone;
    }
    if (column.hasNumericValues() || name.matchesAny("name.address.veto"_concept)) {
        return PersonalIdentifier::None;
    }
    // Repeated values without a number are towns, or in Spanish directorates.
    const bool isAddress =
        name.matchesAny("name.address"_concept)
            ? sample.hasMostlyDigits(1) || 2 * column.getLevelCount() > column.getRowCount()
            : sample.matchesMostly(isStreetAddress);
    return isAddress ? PersonalIdentifier::Address : PersonalIdentifier::None;
}

} // namespace

PersonalIdentifier detectPersonalIdentifier(const data::Column& column) {
    if (column.rawValues.size() == 1 && column.rawValues[0] == removedCellText) {
        return PersonalIdentifier::Removed;
    }
    if (column.type == data::ColumnType::Date) {
        return PersonalIdentifier::None;
    }
    const ValueSample sample(column);
    const TokenizedText name(column.name);
    if (const PersonalIdentifier kind = detectByPattern(sample, name); kind != PersonalIdentifier::None) {
        return kind;
    }
    // A few values that many rows share belong to offices or ledgers, not to people.
    const PersonalIdentifier kind = detectByName(column, sample, name);
    return kind == PersonalIdentifier::None || column.getLevelCount() > 20 ||
                   2 * column.getLevelCount() > countFilledRows(column)
               ? kind
               : PersonalIdentifier::None;
}

std::optional<std::size_t> resolvePersonalIdColumn(const data::Table& table, const DatasetSchema& schema,
                                                   std::optional<std::size_t> proposedColumn) {
    std::optional<std::size_t> bestColumn;
    PersonalIdentifier bestKind = PersonalIdentifier::Address; // a household shares one
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const data::Column& column = table.columns[index];
        if (schema.columns[index].exclusion != ExclusionReason::Name) {
            continue;
        }
        // Only a national ID is trusted when it repeats: an e-mail address can be a manager's or a team's.
        const PersonalIdentifier kind = detectPersonalIdentifier(column);
        const bool identifiesRows =
            kind >= PersonalIdentifier::NationalId
                ? 2 * countFilledRows(column) > table.getRowCount() &&
                      !TokenizedText(column.name).matchesAny("name.person_role"_concept)
                : 100 * column.getLevelCount() >= 98 * table.getRowCount();
        if (kind > bestKind && identifiesRows) {
            bestColumn = index;
            bestKind = kind;
        }
    }
    if (!proposedColumn || bestKind < PersonalIdentifier::NationalId) {
        return proposedColumn ? proposedColumn : bestColumn;
    }
    const data::Column& proposed = table.columns[*proposedColumn];
    const std::size_t personCount = table.columns[*bestColumn].getLevelCount();
    const bool mergesNamesakes = schema.columns[*proposedColumn].exclusion == ExclusionReason::Name &&
                                 proposed.getLevelCount() < personCount;
    const bool numbersRecords = !names::matchesEmployeeIdName(TokenizedText(proposed.name)) &&
                                2 * proposed.getLevelCount() > 3 * personCount;
    return mergesNamesakes || numbersRecords ? bestColumn : proposedColumn;
}

bool isEmployeeIdWithheld(const data::Table& table, const DatasetSchema& schema) {
    return schema.employeeIdColumn && !schema.isEmployeeIdUserDefined &&
           isPersonalIdentifier(table.getColumn(*schema.employeeIdColumn));
}

} // namespace attrition::workforce
