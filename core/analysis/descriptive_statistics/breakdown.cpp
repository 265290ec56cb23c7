#include "core/analysis/descriptive_statistics/breakdown.h"

namespace attrition::analysis {
namespace {

Grouping groupByTableColumn(const study::Study& study, std::size_t column, std::size_t maxGroupCount) {
    const data::Table& table = study.getTable();
    const workforce::Workforce& workforce = study.workforce->getRecords();
    // Other edges than the fairness audit's would isolate the employees between two of them.
    if (workforce::isAgeType(study.schema.columns[column].semanticType)) {
        return groupByAge(table, workforce, workforce::readAgeYears(table, study.schema, workforce).value());
    }
    return groupEmployees(table, workforce,
                          workforce::readWorkforceColumn(table, study.schema, workforce, column),
                          {maxGroupCount});
}

} // namespace

AttritionBreakdown computeAttritionBreakdown(const study::Study& study, std::size_t column,
                                             std::size_t maxGroupCount) {
    AttritionBreakdown breakdown{.grouping = groupByTableColumn(study, column, maxGroupCount),
                                 .total = computeHeadcount(study.workforce->getRecords())};
    for (const Headcount& headcount :
         computeGroupHeadcounts(study.workforce->getRecords(), breakdown.grouping)) {
        breakdown.groups.push_back(
            {headcount, ml::computeWilsonInterval(headcount.getAttritionRate(),
                                                  static_cast<double>(headcount.getTotal()))});
    }
    return breakdown;
}

std::optional<RetentionBreakdown> computeRetentionBreakdown(const study::Study& study,
                                                            std::optional<std::size_t> column,
                                                            std::size_t maxGroupCount) {
    const auto tenure =
        workforce::readTenureYears(study.getTable(), study.schema, study.workforce->getRecords());
    if (!tenure) {
        return std::nullopt;
    }
    RetentionBreakdown breakdown{column ? groupByTableColumn(study, *column, maxGroupCount)
                                        : makeSingleGroup(study.workforce->getRecords())};
    breakdown.curves = computeRetentionCurves(study.workforce->getRecords(), *tenure, breakdown.grouping);
    return breakdown;
}

} // namespace attrition::analysis
