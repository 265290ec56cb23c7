#include "core/risk/counterfactual/counterfactuals.h"

#include "core/risk/value_grid.h"
#include "core/workforce/sampling/history_features.h"

#include <algorithm>
#include <cmath>

namespace attrition::risk {
namespace {

constexpr std::size_t maxCounterfactuals = 3;
constexpr std::size_t counterfactualGridSize = 24;
constexpr float minRiskReduction = 0.005F;
// For an ordered feature, the smallest change that achieves this fraction of the maximum reduction is chosen.
constexpr float sufficientReductionFraction = 0.8F;

std::size_t selectGridIndex(const ml::FrameColumn& column, double currentValue, std::span<const double> grid,
                            float currentRisk, std::span<const float> variantRisks) {
    auto bestIndex = static_cast<std::size_t>(std::ranges::min_element(variantRisks) - variantRisks.begin());
    if (column.kind == ml::FrameColumn::Kind::OneHot) {
        return bestIndex;
    }
    const float sufficientReduction =
        std::max(sufficientReductionFraction * (currentRisk - variantRisks[bestIndex]), minRiskReduction);
    for (std::size_t i = 0; i < grid.size(); ++i) {
        if (currentRisk - variantRisks[i] >= sufficientReduction &&
            std::abs(grid[i] - currentValue) < std::abs(grid[bestIndex] - currentValue)) {
            bestIndex = i;
        }
    }
    return bestIndex;
}

// Pay is tried at ratios that employees have, in round amounts for this employee's peers.
std::vector<double> buildInputGrid(const workforce::Workforce& workforce, const EmployeeProfile& employee,
                                   std::size_t featureIndex) {
    std::vector<double> grid = buildValueGrid(workforce, featureIndex, counterfactualGridSize);
    if (getInputKind(workforce, featureIndex) == InputKind::Pay) {
        const double peerPay = employee.findPeerPay(featureIndex);
        const double step = std::pow(10, std::floor(std::log10(peerPay)) - 2);
        for (double& value : grid) {
            value = step * std::round(value * peerPay / step);
        }
        std::erase_if(grid, [&](double pay) { return !(pay > employee.inputs[featureIndex]); });
    }
    return grid;
}

} // namespace

bool isActionable(const workforce::FeatureSpec& feature) {
    return !feature.isSensitive && feature.semanticType == workforce::SemanticType::None &&
           feature.encoding != workforce::ColumnEncoding::Date &&
           !workforce::isHistoryTransform(feature.transform);
}

std::vector<Counterfactual> findCounterfactuals(const workforce::Workforce& workforce,
                                                const RiskPredictor& predictVariants,
                                                const EmployeeProfile& employee,
                                                std::span<const data::ColumnId> actionableColumns) {
    const float currentRisk = predictVariants({&employee, 1}).front();
    std::vector<Counterfactual> counterfactuals;
    for (std::size_t featureIndex = 0; featureIndex < workforce.features.size(); ++featureIndex) {
        const workforce::FeatureSpec& feature = workforce.features[featureIndex];
        if (!isActionable(feature) || !std::ranges::contains(actionableColumns, feature.columnId)) {
            continue;
        }
        const std::vector<double> grid = buildInputGrid(workforce, employee, featureIndex);
        if (grid.empty()) {
            continue;
        }
        std::vector<EmployeeProfile> variants(grid.size(), employee);
        for (const auto [variant, value] : std::views::zip(variants, grid)) {
            variant.inputs[featureIndex] = value;
        }
        const std::vector<float> variantRisks = predictVariants(variants);
        const double currentValue = employee.inputs[featureIndex];
        const std::size_t bestIndex = selectGridIndex(workforce.trainingRows.data.frame.columns[featureIndex],
                                                      currentValue, grid, currentRisk, variantRisks);
        if (currentRisk - variantRisks[bestIndex] >= minRiskReduction) {
            counterfactuals.push_back({featureIndex, currentValue, grid[bestIndex], variantRisks[bestIndex]});
        }
    }
    std::ranges::stable_sort(counterfactuals, {}, &Counterfactual::risk);
    counterfactuals.resize(std::min(counterfactuals.size(), maxCounterfactuals));
    return counterfactuals;
}

} // namespace attrition::risk
