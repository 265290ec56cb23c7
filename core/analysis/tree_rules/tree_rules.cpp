#include "core/analysis/tree_rules/tree_rules.h"

#include "core/base/privacy.h"

#include <algorithm>
#include <cmath>

namespace attrition::analysis {
namespace {

// A feature's non-missing values, one per employee, in ascending order.
std::vector<double> getSortedFeatureValues(const workforce::Workforce& workforce, std::size_t featureIndex) {
    std::vector<double> values = workforce.getEmployeeValues(featureIndex);
    std::erase_if(values, [](double value) { return std::isnan(value); });
    std::ranges::sort(values);
    return values;
}

bool isRareLevel(qsizetype level, std::span<const double> sortedValues) {
    return std::ranges::equal_range(sortedValues, static_cast<double>(level)).size() < minReportedGroupSize;
}

Message describeOneHotSplit(const workforce::FeatureSpec& feature, std::span<const double> sortedValues,
                            const ml::Preprocessor::ColumnTransform& step, ml::LevelCode code) {
    constexpr std::size_t maxListedLevels = 4;
    std::vector<Message> levels;
    for (qsizetype level = 0; level < feature.levels.size(); ++level) {
        if (step.codes[level] != code) {
            continue;
        }
        if (levels.size() == maxListedLevels || isRareLevel(level, sortedValues)) {
            return Message("Tree", "%1 is one of its rare values").arg(feature.displayName);
        }
        levels.push_back(Message::fromVerbatim(feature.levels[level].toStdString()));
    }
    if (levels.empty()) {
        return Message("Tree", "%1 is blank").arg(feature.displayName);
    }
    return (levels.size() == 1 ? Message("Tree", "%1 is %2") : Message("Tree", "%1 is one of %2"))
        .arg(feature.displayName)
        .arg(levels);
}

Message describeThresholdSplit(const workforce::FeatureSpec& feature, std::span<const double> sortedValues,
                               double threshold) {
    if (feature.levels.isEmpty() && !sortedValues.empty()) {
        // A threshold lies next to one employee's value.
        const double exact = feature.isInteger ? std::floor(threshold) : threshold;
        const double rounded = coarsenValue(exact, sortedValues);
        return (rounded == exact ? Message("Tree", "%1 is at most %2")
                                 : Message("Tree", "%1 is at most about %2"))
            .arg(feature.displayName)
            .arg(Decimal{rounded});
    }
    const qsizetype maxLevel =
        std::max<qsizetype>(0, std::min(static_cast<qsizetype>(threshold), feature.levels.size() - 1));
    if (isRareLevel(maxLevel, sortedValues)) {
        return Message("Tree", "%1 is one of its lower values").arg(feature.displayName);
    }
    return (maxLevel == 0 ? Message("Tree", "%1 is %2") : Message("Tree", "%1 is %2 or lower"))
        .arg(feature.displayName)
        .arg(feature.levels[maxLevel]);
}

// The fewest rows that always belong to a reportable number of employees.
std::size_t computeMinNodeRowCount(const workforce::Workforce& workforce) {
    std::vector<std::size_t> rowCounts(workforce.getEmployeeCount());
    for (const workforce::EmployeeId id : workforce.trainingRows.employeeIds) {
        ++rowCounts[toIndex(id)];
    }
    std::ranges::sort(rowCounts, std::greater());
    rowCounts.resize(minReportedGroupSize - 1);
    return std::ranges::fold_left(rowCounts, std::size_t{1}, std::plus());
}

// A forecast's rows are employees at several dates, so their count is not one of people.
Message describeRuleOutcome(const RuleNode& rule, const workforce::Forecast* forecast) {
    if (forecast == nullptr) {
        return Message("Tree", "%1 of %2 left").arg(Percent{rule.leaverFraction}).arg(rule.rowCount);
    }
    return (forecast->scope == workforce::ExitScope::Resignations
                ? Message("Tree", "%1 resigned in %2 months")
                : Message("Tree", "%1 left in %2 months"))
        .arg(Percent{rule.leaverFraction})
        .arg(forecast->period.horizonMonths);
}

} // namespace

std::vector<RuleNode> suppressSmallSplits(std::vector<RuleNode> rules, std::size_t minRowCount) {
    for (RuleNode& rule : rules) {
        if (rule.trueChild >= 0 &&
            std::min(rules[rule.trueChild].rowCount, rules[rule.falseChild].rowCount) < minRowCount) {
            rule = {.rowCount = rule.rowCount,
                    .leaverFraction = rule.leaverFraction,
                    .isTruncated = true,
                    .outcome = rule.outcome};
        }
    }
    return rules;
}

std::vector<RuleNode> extractTreeRules(const study::Study& study, const ml::TrainedModel& model,
                                       int maxDepth) {
    std::vector<RuleNode> rules;
    if (!model.finalPipeline.model) {
        return rules;
    }
    const ml::Preprocessor& preprocessor = model.finalPipeline.preprocessor;
    for (const ml::OutlineNode& node : model.finalPipeline.model->getTreeOutline(maxDepth)) {
        const double leaverFraction =
            node.rowCount == 0 ? 0
                               : static_cast<double>(node.positiveCount) / static_cast<double>(node.rowCount);
        RuleNode& rule = rules.emplace_back(
            RuleNode{{}, node.rowCount, leaverFraction, node.leftChild, node.rightChild, node.isTruncated});
        rule.outcome = describeRuleOutcome(rule, study.getForecast());
        if (node.leftChild >= 0) {
            const workforce::FeatureSpec& feature = study.workforce->features[node.block];
            const std::vector<double> values = getSortedFeatureValues(*study.workforce, node.block);
            rule.condition = preprocessor.layout->blocks[node.block].isOneHot
                                 ? describeOneHotSplit(feature, values,
                                                       preprocessor.columnTransforms[node.block], node.level)
                                 : describeThresholdSplit(feature, values, node.threshold);
        }
    }
    return suppressSmallSplits(std::move(rules), computeMinNodeRowCount(*study.workforce));
}

} // namespace attrition::analysis
