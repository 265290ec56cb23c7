#include "core/data/type_inference/column_notices.h"

#include "core/data/parsing/date_parser.h"
#include "core/data/parsing/duration_parser.h"

namespace attrition::data {
namespace {

Notice makeInvalidCellsNotice(const Column& column, const ColumnDiagnostics& diagnostics) {
    const InvalidCell firstInvalid = diagnostics.invalidCells.front();
    const Message text =
        column.type == ColumnType::Date
            ? Message("Import", "In “%1”, cells that cannot be read as dates count as blank: %2 in all, "
                                "starting with “%3” on line %4.")
            : Message("Import", "In “%1”, cells that cannot be read as numbers count as blank: %2 in all, "
                                "starting with “%3” on line %4.");
    return {"stray-cells",
            text.arg(column.name)
                .arg(diagnostics.invalidCount)
                .arg(column.getText(firstInvalid.row).simplified().left(40))
                .arg(std::to_string(firstInvalid.line)),
            Notice::Level::Warning};
}

bool hasMixedCurrencies(const ColumnProfile& profile) {
    char firstCurrency = 0;
    return std::ranges::any_of(profile.rawValues, [&](const RawValueProfile& rawValue) {
        firstCurrency = firstCurrency == 0 ? rawValue.currencyCode : firstCurrency;
        return rawValue.currencyCode != 0 && rawValue.currencyCode != firstCurrency;
    });
}

std::size_t countPlaceholderDates(const ColumnProfile& profile) {
    std::size_t rowCount = 0;
    for (std::size_t index = 0; index < profile.rawValues.size(); ++index) {
        rowCount += profile.getValue(index, profile.bestFormat) == placeholderDate
                        ? profile.rawValues[index].rowCount
                        : 0;
    }
    return rowCount;
}

Message describeDurationUnit(double unitDays) {
    if (unitDays >= daysPerMonth) {
        return unitDays == daysPerYear ? Message("Import", "In “%1”, lengths of time were read as years.")
                                       : Message("Import", "In “%1”, lengths of time were read as months.");
    }
    return unitDays > 1 ? Message("Import", "In “%1”, lengths of time were read as weeks.")
                        : Message("Import", "In “%1”, lengths of time were read as days.");
}

void appendConversionNotices(const Column& column, const ColumnProfile& profile,
                             std::vector<Notice>& notices) {
    if (column.type == ColumnType::Number && profile.durationUnitDays) {
        notices.push_back({"durations", describeDurationUnit(*profile.durationUnitDays).arg(column.name)});
    }
    if (profile.swappedDateCount > 0) {
        notices.push_back(
            {"swapped-dates",
             Message("Import", "In “%1”, Excel had swapped the day and the month of some dates. "
                               "They were swapped back: %2 in all.")
                 .arg(column.name)
                 .arg(profile.swappedDateCount)});
    }
    if (profile.repairedRowCount > 0) {
        notices.push_back(
            {"repaired-values",
             Message("Import", "In “%1”, the stand-in or extreme values that you chose to leave "
                               "out count as blank: %2 in all.")
                 .arg(column.name)
                 .arg(profile.repairedRowCount)});
    }
}

} // namespace

Message describeSuspectValues(const QString& columnName, const SuspectValues& suspects,
                              std::uint32_t firstLine) {
    if (!suspects.outliers.empty()) {
        return Message("Import", "“%1” has values so far from all the others that they look like mistakes: "
                                 "%2 in all, from line %3. They are used as they are.")
            .arg(columnName)
            .arg(suspects.rowCount)
            .arg(std::to_string(firstLine));
    }
    std::vector<Message> codes;
    codes.reserve(suspects.codes.size());
    for (const double code : suspects.codes) {
        codes.push_back(Message::fromVerbatim(QString::number(code, 'g', 15).toStdString()));
    }
    return Message("Import", "In “%1”, %2 looks like a code for “no answer”, but is used as a number. Cells "
                             "that hold it: %3, from line %4.")
        .arg(columnName)
        .arg(std::move(codes))
        .arg(suspects.rowCount)
        .arg(std::to_string(firstLine));
}

Message describeAmbiguity(const QString& columnName, const FormatAmbiguity& ambiguity) {
    return Message("Import", "In “%1”, “%2” was read as %3. It could also mean %4.")
        .arg(columnName)
        .arg(ambiguity.example)
        .arg(ambiguity.parsedValue)
        .arg(ambiguity.alternativeValue);
}

void appendColumnNotices(const Column& column, const ColumnProfile& profile,
                         const ColumnDiagnostics& diagnostics, std::vector<Notice>& notices) {
    if (diagnostics.ambiguity) {
        notices.push_back({column.type == ColumnType::Date ? "ambiguous-dates" : "ambiguous-numbers",
                           describeAmbiguity(column.name, *diagnostics.ambiguity),
                           diagnostics.ambiguity->isGuessed ? Notice::Level::Warning : Notice::Level::Info});
    }
    if (diagnostics.invalidCount > 0) {
        notices.push_back(makeInvalidCellsNotice(column, diagnostics));
    }
    if (diagnostics.proposedRepair) {
        notices.push_back({"suspect-values", *diagnostics.proposedRepair, Notice::Level::Warning});
    }
    appendConversionNotices(column, profile, notices);
    if (column.type == ColumnType::Number && hasMixedCurrencies(profile)) {
        notices.push_back(
            {"mixed-currencies",
             Message("Import", "“%1” holds amounts in several currencies, which were not converted.")
                 .arg(column.name),
             Notice::Level::Warning});
    }
    if (const std::size_t rowCount = column.type == ColumnType::Date ? countPlaceholderDates(profile) : 0;
        rowCount > 0) {
        notices.push_back(
            {"placeholder-dates",
             Message("Import", "In “%1”, stand-in dates such as 1900 or 9999 count as blank: %2 in all.")
                 .arg(column.name)
                 .arg(rowCount)});
    }
}

} // namespace attrition::data
