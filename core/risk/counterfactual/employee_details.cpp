#include "core/risk/counterfactual/employee_details.h"

#include "core/workforce/sampling/history_features.h"

#include <algorithm>
#include <cmath>

namespace attrition::risk {

std::vector<Message> describeDerivedFeatures(const workforce::Workforce& workforce,
                                             const EmployeeProfile& employee,
                                             std::span<const double> features) {
    std::vector<Message> texts(features.size());
    for (std::size_t index = 0; index < features.size(); ++index) {
        const workforce::FeatureSpec& feature = workforce.features[index];
        const InputKind kind = getInputKind(workforce, index);
        if (kind != InputKind::Feature) {
            texts[index] = Message("Risk", "%1: %2")
                               .arg(feature.displayName)
                               .arg(describeValue(feature, features[index]));
        }
        if (kind == InputKind::Pay) {
            const double peerPay = employee.findPeerPay(index);
            texts[index] = Message("Risk", "%1 (their median is %2)")
                               .arg(texts[index])
                               .arg(Decimal{peerPay, peerPay < 1000 ? 2 : 0});
        }
    }
    return texts;
}

Message describeEditRule(const workforce::Workforce& workforce) {
    const auto followsHistory = [](const workforce::FeatureSpec& feature) {
        return workforce::isHistoryTransform(feature.transform) &&
               !workforce::isTeamTransform(feature.transform);
    };
    return std::ranges::any_of(workforce.features, followsHistory)
               ? Message("Risk",
                         "A new value counts from today: it replaces the latest one, and earlier values "
                         "stay. Rises, changes and averages are worked out again.")
               : Message();
}

std::vector<UnusedColumnGroup> findUnusedColumns(const study::Study& study, const EmployeeProfile& employee) {
    if (!employee.origin) {
        return {};
    }
    const std::optional<RowIndex> row = employee.origin->tableRow;
    std::vector<UnusedColumnGroup> groups;
    for (const auto [column, columnSchema] :
         std::views::zip(study.getTable().columns, study.schema.columns)) {
        if (columnSchema.exclusion != workforce::ExclusionReason::LatestValueOnly) {
            continue;
        }
        const Message explanation =
            Message("Risk", "Not used by the model, so a change would not move the risk. %1")
                .arg(columnSchema.reason);
        auto group = std::ranges::find(groups, explanation, &UnusedColumnGroup::explanation);
        if (group == groups.end()) {
            group = groups.insert(group, {{}, explanation});
        }
        // A scored file may lack the column.
        const data::Column& cells = employee.origin->source->table->getColumn(column.id);
        group->columns.push_back(
            row && cells.getLevelCount() > 0 && !cells.isMissing(*row)
                ? Message("Risk", "%1: %2").arg(column.name).arg(cells.getText(*row).simplified())
                : Message::fromVerbatim(column.name.toStdString()));
    }
    return groups;
}

std::vector<ColumnChanges> readEmployeeChanges(const workforce::Workforce& workforce,
                                               const EmployeeProfile& employee, const TaskContext& context) {
    if (!employee.origin || !employee.origin->tableRow) {
        return {};
    }
    const workforce::ForecastSource& source = *employee.origin->source;
    std::vector<ColumnChanges> columns;
    for (std::size_t index = 0; index < workforce.features.size(); ++index) {
        const workforce::FeatureSpec& feature = workforce.features[index];
        if (workforce::findFirstFeature(workforce.features, index) != index ||
            source.schema.columns[source.table->getIndex(feature.columnId)].getTemporalKind() !=
                workforce::TemporalKind::TimeVarying) {
            continue;
        }
        std::vector<DatedValue> values =
            readColumnHistory(source, *employee.origin->tableRow, feature.columnId, context);
        if (getInputKind(workforce, index) != InputKind::Derived) {
            values.erase(std::ranges::unique(values, {}, &DatedValue::text).begin(), values.end());
        }
        if (!values.empty()) {
            columns.push_back({feature.columnName, std::move(values)});
        }
    }
    return columns;
}

Message describeDatedValue(const DatedValue& value) {
    Message number;
    number.source = "%1";
    return std::isnan(value.number) ? Message::fromVerbatim(value.text.toStdString())
                                    : number.arg(Decimal{value.number});
}

Message describeRiskQuestion(const workforce::Workforce& workforce, const EmployeeProfile& employee) {
    if (!employee.origin) {
        return {};
    }
    return (workforce.forecast->scope == workforce::ExitScope::Resignations
                ? Message("Risk", "Risk of resigning within %1 months of %2")
                : Message("Risk", "Risk of leaving within %1 months of %2"))
        .arg(workforce.forecast->period.horizonMonths)
        .arg(employee.origin->source->asOfDate);
}

} // namespace attrition::risk
