#include "core/analysis/descriptive_statistics/grouping.h"

#include "core/base/privacy.h"

#include <algorithm>
#include <cmath>

namespace attrition::analysis {
namespace {

// A Grouping before its small groups are pooled.
struct EmployeeBins {
    Message name;
    bool isOrdered = false;
    std::vector<Message> binNames;
    std::vector<double> binByEmployee; // an index into `binNames`, or NaN
};

std::vector<risk::GroupedEmployees> makePopulations(const workforce::Workforce& workforce,
                                                    std::vector<std::uint32_t> groups,
                                                    const GroupingOptions& options) {
    const workforce::TrainingRows& rows = workforce.trainingRows;
    std::vector<risk::GroupedEmployees> populations{
        {gatherRows(rows.tableRows, workforce.latestRows), std::move(groups)}};
    if (options.describesCurrentEmployees) {
        risk::GroupedEmployees current;
        for (const RowIndex row : workforce.getCurrentEmployeeRows()) {
            current.tableRows.push_back(rows.tableRows[row]);
            current.groups.push_back(populations.front().groups[toIndex(rows.employeeIds[row])]);
        }
        populations.push_back(std::move(current));
    }
    return populations;
}

Grouping poolBins(const data::Table& table, const workforce::Workforce& workforce, EmployeeBins bins,
                  const GroupingOptions& options) {
    Grouping grouping{std::move(bins.name), bins.isOrdered};
    if (bins.binByEmployee.size() < minReportedGroupSize) {
        grouping.groupByEmployee.assign(bins.binByEmployee.size(), Grouping::suppressedGroup);
        return grouping;
    }
    std::vector<Message>& names = bins.binNames;
    const auto missingBin = static_cast<std::uint32_t>(names.size());
    const Message missingName = Message("People", "(blank)");
    names.push_back(missingName);
    std::vector<std::uint32_t> binByEmployee(bins.binByEmployee.size());
    std::ranges::transform(bins.binByEmployee, binByEmployee.begin(), [&](double bin) {
        return std::isnan(bin) ? missingBin : std::min(missingBin, static_cast<std::uint32_t>(bin));
    });
    const risk::GroupPooling pooling = risk::poolSmallGroups(
        table, makePopulations(workforce, binByEmployee, options), names, options.maxGroupCount);

    const auto poolBin = static_cast<std::uint32_t>(pooling.mainGroup.value_or(names.size()));
    names.emplace_back();
    names[poolBin] = pooling.poolName;
    std::vector<std::size_t> counts(names.size());
    for (std::uint32_t& bin : binByEmployee) {
        bin = pooling.isPooled[bin] ? poolBin : bin;
        ++counts[bin];
    }
    RowIndices shownBins = makeRowIndices(names.size());
    std::erase_if(shownBins, [&](RowIndex bin) { return counts[bin] == 0; });
    if (!grouping.isOrdered) {
        std::ranges::stable_sort(shownBins, std::greater(),
                                 [&](RowIndex bin) { return bin > missingBin ? 0 : counts[bin]; });
    }
    std::vector<std::uint16_t> groupByBin(names.size());
    for (const RowIndex bin : shownBins) {
        groupByBin[bin] = static_cast<std::uint16_t>(grouping.groupNames.size());
        grouping.groupNames.push_back(names[bin]);
    }
    grouping.groupByEmployee = gatherRows(groupByBin, binByEmployee);
    grouping.hasPool = counts[poolBin] > 0;
    return grouping;
}

// Each edge is the lower bound of a bin. `sortedValues` contains no missing values.
std::vector<double> computeRoundBinEdges(std::span<const double> sortedValues, std::size_t maxBinCount,
                                         bool isInteger) {
    const std::size_t trimCount = std::max(minReportedGroupSize - 1, sortedValues.size() / 200);
    if (sortedValues.size() < 2 * trimCount + 2) {
        return {};
    }
    const double low = sortedValues[trimCount];
    const double high = sortedValues[sortedValues.size() - 1 - trimCount];
    const double minWidth =
        std::max((high - low) / static_cast<double>(maxBinCount - 1), isInteger ? 1 : 1e-9);
    const double magnitude = std::pow(10, std::floor(std::log10(minWidth)));
    const double width = magnitude * (minWidth <= magnitude       ? 1
                                      : minWidth <= 2 * magnitude ? 2
                                      : minWidth <= 5 * magnitude ? 5
                                                                  : 10);
    std::vector<double> edges;
    const double firstStep = std::floor(low / width) + 1;
    while (edges.size() < maxBinCount && (firstStep + static_cast<double>(edges.size())) * width <= high) {
        edges.push_back((firstStep + static_cast<double>(edges.size())) * width);
    }
    return edges;
}

std::vector<Message> makeBinLabels(std::span<const double> edges, bool isInteger, double minValue) {
    if (edges.empty()) {
        return {Message("People", "Any value")};
    }
    const auto makeRangeLabel = [&](double from, double next) {
        const double to = isInteger ? next - 1 : next;
        Message label;
        label.source = from == to ? "%1" : "%1–%2";
        return label.arg(Decimal{from}).arg(Decimal{to});
    };
    std::vector<Message> names{isInteger && minValue + 1 == edges.front()
                                   ? makeRangeLabel(minValue, edges.front())
                                   : Message("People", "Under %1").arg(Decimal{edges.front()})};
    for (std::size_t bin = 1; bin < edges.size(); ++bin) {
        names.push_back(makeRangeLabel(edges[bin - 1], edges[bin]));
    }
    names.push_back(Message("People", "%1 or more").arg(Decimal{edges.back()}));
    return names;
}

EmployeeBins binByEdges(Message name, std::vector<double> values, std::span<const double> edges,
                        std::vector<Message> names) {
    for (double& value : values) {
        value = std::isnan(value)
                    ? value
                    : static_cast<double>(std::ranges::upper_bound(edges, value) - edges.begin());
    }
    return {std::move(name), true, std::move(names), std::move(values)};
}

EmployeeBins binByNumber(const workforce::FeatureSpec& spec, std::vector<double> values,
                         std::size_t maxGroupCount) {
    std::vector<double> sortedValues;
    std::ranges::remove_copy_if(values, std::back_inserter(sortedValues),
                                [](double value) { return std::isnan(value); });
    std::ranges::sort(sortedValues);
    std::vector<double> distinctValues;
    std::ranges::unique_copy(sortedValues, std::back_inserter(distinctValues));
    if (distinctValues.empty() || distinctValues.size() > maxGroupCount) {
        const std::vector<double> edges = computeRoundBinEdges(sortedValues, maxGroupCount, spec.isInteger);
        return binByEdges(
            spec.displayName, std::move(values), edges,
            makeBinLabels(edges, spec.isInteger, sortedValues.empty() ? 0 : sortedValues.front()));
    }
    Message numberTemplate;
    numberTemplate.source = "%1";
    std::vector<Message> names;
    std::ranges::transform(distinctValues, std::back_inserter(names),
                           [&](double value) { return numberTemplate.arg(Decimal{value}); });
    return binByEdges(spec.displayName, std::move(values), std::span(distinctValues).subspan(1),
                      std::move(names));
}

} // namespace

Grouping groupEmployees(const data::Table& table, const workforce::Workforce& workforce,
                        const workforce::WorkforceColumn& column, GroupingOptions options) {
    std::vector<double> values = gatherRows(column.data.values, workforce.latestRows);
    if (column.data.kind == ml::FrameColumn::Kind::Numeric) {
        EmployeeBins bins = binByNumber(column.spec, std::move(values), options.maxGroupCount);
        options.maxGroupCount = bins.binNames.size() + 1;
        return poolBins(table, workforce, std::move(bins), options);
    }
    std::vector<Message> names;
    for (const QString& level : column.spec.levels) {
        names.push_back(Message::fromVerbatim(level.toStdString()));
    }
    return poolBins(table, workforce,
                    {column.spec.displayName, column.spec.encoding == workforce::ColumnEncoding::Ordinal,
                     std::move(names), std::move(values)},
                    options);
}

Grouping groupByAge(const data::Table& table, const workforce::Workforce& workforce,
                    std::span<const double> ages, const GroupingOptions& options) {
    const std::vector<double> edges{25, 30, 40, 50};
    return poolBins(table, workforce,
                    binByEdges(Message("People", "Age"), gatherRows(ages, workforce.latestRows), edges,
                               makeBinLabels(edges, true, 0)),
                    options);
}

Grouping makeSingleGroup(const workforce::Workforce& workforce) {
    const std::size_t employeeCount = workforce.latestRows.size();
    if (employeeCount < minReportedGroupSize) {
        return {.groupByEmployee = std::vector(employeeCount, Grouping::suppressedGroup)};
    }
    return {.groupNames = {Message("People", "Everyone")},
            .groupByEmployee = std::vector<std::uint16_t>(employeeCount)};
}

std::vector<std::size_t> getChartableColumns(const workforce::DatasetSchema& schema) {
    std::vector<std::size_t> columns;
    for (const workforce::ExclusionReason exclusion :
         {workforce::ExclusionReason::None, workforce::ExclusionReason::Sensitive,
          workforce::ExclusionReason::LatestValueOnly, workforce::ExclusionReason::UserChoice,
          workforce::ExclusionReason::TargetLeakage, workforce::ExclusionReason::Redundant}) {
        for (std::size_t column = 0; column < schema.columns.size(); ++column) {
            const workforce::ColumnSchema& columnSchema = schema.columns[column];
            if (columnSchema.exclusion == exclusion && !columnSchema.isIdentifier &&
                columnSchema.semanticType != workforce::SemanticType::ExitDate) {
                columns.push_back(column);
            }
        }
    }
    return columns;
}

} // namespace attrition::analysis
