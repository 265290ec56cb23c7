#include "core/workforce/schema_inference/schema_notices.h"

#include "core/workforce/column_profiling/personal_identifiers.h"
#include "core/workforce/schema/name_index.h"

#include <functional>

namespace attrition::workforce {

void updateSchemaNotices(const data::Table& table, DatasetSchema& schema) {
    using enum Notice::Level;
    const auto replaceNotice = [&](const char* code, Notice::Level level, const Message& text,
                                   const std::function<bool(const ColumnSchema&)>& predicate) {
        std::erase_if(schema.notices, [&](const Notice& notice) { return notice.code == code; });
        QStringList names;
        for (std::size_t index = 0; index < schema.columns.size(); ++index) {
            if (predicate(schema.columns[index])) {
                names.push_back(table.columns[index].name);
            }
        }
        if (!names.isEmpty()) {
            schema.notices.push_back({code, text.arg(toMessageList(names)), level});
        }
    };
    const auto isUsedDuration = [](const ColumnSchema& column) {
        return column.isUsed() &&
               (column.semanticType == SemanticType::Age || column.semanticType == SemanticType::Tenure);
    };

    const std::optional<std::size_t> idColumn = table.getIndex(schema.employeeIdColumn);
    const auto getIndex = [&](const ColumnSchema& column) -> std::size_t {
        return &column - schema.columns.data();
    };
    replaceNotice("personal-data", Info,
                  Message("Profile", "Personal data, which is not saved in the study and never printed: %1."),
                  [&](const ColumnSchema& column) {
                      return column.isIdentifier && !column.isUsed() && getIndex(column) != idColumn &&
                             isPersonalIdentifier(table.columns[getIndex(column)]);
                  });
    replaceNotice("personal-id", Info,
                  Message("Profile",
                          "Only “%1” tells employees apart, and it is personal data. The study saves "
                          "codes in its place, and lists show row numbers, unless you choose it as the ID."),
                  [&](const ColumnSchema& column) {
                      return getIndex(column) == idColumn && isEmployeeIdWithheld(table, schema);
                  });
    replaceNotice("leaks", Info, Message("Profile", "Left out for giving the answer away: %1."),
                  [](const ColumnSchema& column) {
                      return column.leakageStatus == LeakageStatus::Confirmed && !column.isUsed();
                  });
    replaceNotice("leaks-used", Warning,
                  Message("Profile",
                          "You chose to use what gives the answer away (%1), so scores will look better than "
                          "they are."),
                  [](const ColumnSchema& column) {
                      return column.leakageStatus == LeakageStatus::Confirmed && column.isUsed();
                  });
    replaceNotice(
        "latest-values", Info,
        Message("Forecast", "Left out of the forecast, as the file holds only the latest value and "
                            "not what it was at earlier dates: %1."),
        [](const ColumnSchema& column) { return column.exclusion == ExclusionReason::LatestValueOnly; });
    replaceNotice("optimistic", Warning,
                  Message("Forecast", "You chose to use what was not known at earlier dates (%1), so every "
                                      "score is optimistic."),
                  [](const ColumnSchema& column) { return column.isUsed() && column.isOptimistic(); });
    replaceNotice("suspected-leaks", Warning,
                  Message("Profile",
                          "Used, but suspiciously good at telling who left, so check that it was known "
                          "beforehand: %1."),
                  [](const ColumnSchema& column) {
                      return column.leakageStatus == LeakageStatus::Suspected && column.isUsed();
                  });
    replaceNotice("sensitive", Info,
                  Message("Profile", "Hidden from the models and kept for charts and fairness checks: %1."),
                  [](const ColumnSchema& column) { return column.exclusion == ExclusionReason::Sensitive; });
    replaceNotice("sensitive-used", Warning,
                  Message("Profile",
                          "You chose to let the models see sensitive data (%1), so people may be flagged "
                          "because of it."),
                  [](const ColumnSchema& column) { return column.isSensitive && column.isUsed(); });
    replaceNotice(
        "age", Info,
        Message("Profile",
                "The models use age, taken from “%1”, so check that acting on it is fair and lawful."),
        [](const ColumnSchema& column) { return column.isUsed() && isAgeType(column.semanticType); });
    replaceNotice("unit-months", Info,
                  Message("Profile",
                          "Too many values of %1 are impossible as years, so it is taken to count months and "
                          "nothing in it is repaired."),
                  [&](const ColumnSchema& column) {
                      return isUsedDuration(column) && !column.isRepairable && column.unitsPerYear == 12;
                  });
    replaceNotice(
        "unit", Info,
        Message("Profile",
                "Too many values are impossible as years, which points to another unit, so nothing is "
                "repaired in: %1."),
        [&](const ColumnSchema& column) {
            return isUsedDuration(column) && !column.isRepairable && column.unitsPerYear != 12;
        });
    replaceNotice(
        "odd-dates", Warning,
        Message("Profile",
                "Too many dates give an impossible age or tenure, so none is repaired; check the “as "
                "of” date and how these were read: %1."),
        [](const ColumnSchema& column) {
            return column.isUsed() && !column.isRepairable &&
                   (column.semanticType == SemanticType::HireDate ||
                    column.semanticType == SemanticType::BirthDate);
        });
}

} // namespace attrition::workforce
