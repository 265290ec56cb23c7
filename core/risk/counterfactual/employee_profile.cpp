#include "core/risk/counterfactual/employee_profile.h"

#include "core/risk/cell_equality.h"
#include "core/risk/counterfactual/column_history.h"
#include "core/text/render.h"
#include "core/workforce/sampling/history_features.h"

#include <algorithm>
#include <cmath>

namespace attrition::risk {
namespace {

using workforce::FeatureTransform;

const workforce::PayScale& findPayScale(const workforce::ForecastSource& source, std::size_t featureIndex) {
    return *std::ranges::find(source.payScales, featureIndex, &workforce::PayScale::featureIndex);
}

// Sets the origin of `profile`, whose inputs are feature values, and converts those to dates and money.
void convertFeaturesToInputs(EmployeeProfile& profile, const workforce::Workforce& workforce,
                             std::shared_ptr<const workforce::ForecastSource> source,
                             std::optional<RowIndex> tableRow) {
    if (!source) {
        return;
    }
    std::vector<double> features = profile.inputs;
    for (std::size_t index = 0; index < features.size(); ++index) {
        if (const InputKind kind = getInputKind(workforce, index); kind == InputKind::Date) {
            profile.inputs[index] = toDayNumber(source->asOfDate) - std::round(features[index] * daysPerYear);
        } else if (kind == InputKind::Pay) {
            // Rounding drops the error of dividing by the median and multiplying again.
            const double peerPay = findPayScale(*source, index).findMedianPay(features);
            const double precision = tableRow ? 1e4 : peerPay < 1000 ? 100 : 1;
            profile.inputs[index] = std::round(precision * features[index] * peerPay) / precision;
            features[index] = tableRow ? features[index] : profile.inputs[index] / peerPay;
        }
    }
    profile.origin = std::make_shared<const EmployeeProfile::Origin>(std::move(source), tableRow,
                                                                     profile.inputs, std::move(features));
}

// The history feature at `featureIndex`, once `newValue` replaces the input at `inputIndex`.
double updateHistoryFeature(const EmployeeProfile::Origin& origin, const workforce::FeatureSpec& feature,
                            std::size_t featureIndex, std::size_t inputIndex, double newValue) {
    const double oldFeature = origin.features[featureIndex];
    const std::vector<DatedValue> history =
        origin.tableRow && !workforce::isTeamTransform(feature.transform)
            ? readColumnHistory(*origin.source, *origin.tableRow, feature.columnId)
            : std::vector<DatedValue>();
    const bool wasMissing = std::isnan(origin.inputs[inputIndex]);
    const double oldValue =
        wasMissing && !history.empty() ? history.back().number : origin.inputs[inputIndex];
    const auto updateMean = [&](int monthCount) {
        const Date startDate = addMonths(origin.source->asOfDate, -monthCount);
        const auto count = static_cast<double>(
            origin.tableRow ? std::ranges::count_if(
                                  history, [&](const DatedValue& value) { return value.date > startDate; })
                            : monthCount);
        return count == 0   ? newValue
               : wasMissing ? oldFeature + (newValue - oldFeature) / (count + 1)
                            : oldFeature + (newValue - oldValue) / count;
    };
    switch (feature.transform) {
    case FeatureTransform::PayRise:
        return (100 + oldFeature) * newValue / oldValue - 100;
    case FeatureTransform::Change:
        return oldFeature + newValue - oldValue;
    case FeatureTransform::MonthsSinceChange:
        return std::isnan(newValue) ? newValue : 0;
    case FeatureTransform::MeanOf3Months:
        return updateMean(3);
    case FeatureTransform::MeanOf12Months:
        return updateMean(12);
    case FeatureTransform::TeamSize:
    case FeatureTransform::TeamExitRate:
        return workforce::findTeamValue(origin.source->teamValues[featureIndex], newValue);
    case FeatureTransform::Value:
    case FeatureTransform::RelativePay:
        break;
    }
    return oldFeature;
}

Message describeInput(const workforce::Workforce& workforce, std::size_t featureIndex, double value) {
    Message text;
    text.source = "%1";
    const InputKind kind = std::isnan(value) ? InputKind::Feature : getInputKind(workforce, featureIndex);
    return kind == InputKind::Date  ? text.arg(fromDayNumber(value).value())
           : kind == InputKind::Pay ? text.arg(Decimal{value, value == std::round(value) ? 0 : 2})
                                    : describeValue(workforce.features[featureIndex], value);
}

} // namespace

InputKind getInputKind(const workforce::Workforce& workforce, std::size_t featureIndex) {
    const workforce::FeatureSpec& feature = workforce.features[featureIndex];
    if (feature.transform != FeatureTransform::Value) {
        return workforce::isHistoryTransform(feature.transform) ? InputKind::Derived : InputKind::Pay;
    }
    return workforce.forecast && feature.encoding == workforce::ColumnEncoding::Date ? InputKind::Date
                                                                                     : InputKind::Feature;
}

Message getInputName(const workforce::Workforce& workforce, std::size_t featureIndex) {
    const workforce::FeatureSpec& feature = workforce.features[featureIndex];
    const InputKind kind = getInputKind(workforce, featureIndex);
    return kind == InputKind::Pay || kind == InputKind::Date
               ? Message::fromVerbatim(feature.columnName.toStdString())
               : feature.displayName;
}

Message describeInputChange(const workforce::Workforce& workforce, std::size_t featureIndex, double oldValue,
                            double newValue) {
    return Message("Risk", "%1 from %2 to %3")
        .arg(getInputName(workforce, featureIndex))
        .arg(describeInput(workforce, featureIndex, oldValue))
        .arg(describeInput(workforce, featureIndex, newValue));
}

EmployeeProfile EmployeeProfile::makeTypical(const study::Study& study) {
    EmployeeProfile profile;
    for (const workforce::FeatureSpec& feature : study.workforce->features) {
        profile.inputs.push_back(feature.isInteger ? std::round(feature.typicalValue) : feature.typicalValue);
    }
    convertFeaturesToInputs(profile, *study.workforce, makeForecastSource(study), std::nullopt);
    return profile;
}

EmployeeProfile EmployeeProfile::fromRiskList(const RiskList& list, RowIndex employee) {
    EmployeeProfile profile{
        {},
        list.scoringData.folds[employee],
        text::renderText(Message("Risk", "%1 %2").arg(list.getIdHeader()).arg(list.getEmployeeId(employee)))};
    for (const ml::FrameColumn& column : list.scoringData.frame.columns) {
        profile.inputs.push_back(column.values[employee]);
    }
    convertFeaturesToInputs(profile, *list.workforce, list.forecastSource, list.tableRows[employee]);
    return profile;
}

double EmployeeProfile::findPeerPay(std::size_t featureIndex) const {
    return findPayScale(*origin->source, featureIndex).findMedianPay(inputs);
}

std::vector<double> EmployeeProfile::deriveFeatures(const workforce::Workforce& workforce) const {
    if (!origin) {
        return inputs;
    }
    const auto isEdited = [&](std::size_t index) {
        return !areCellsEqual(inputs[index], origin->inputs[index]);
    };
    std::vector<double> features = origin->features;
    std::optional<double> editedTenure;
    for (std::size_t index = 0; index < features.size(); ++index) {
        const workforce::FeatureSpec& feature = workforce.features[index];
        const InputKind kind = getInputKind(workforce, index);
        const std::size_t inputIndex =
            kind == InputKind::Derived ? workforce::findFirstFeature(workforce.features, index) : index;
        const bool hasOtherPeers =
            kind == InputKind::Pay &&
            std::ranges::any_of(findPayScale(*origin->source, index).peerFeatureIndices, isEdited);
        if (!isEdited(inputIndex) && !hasOtherPeers) {
            continue;
        }
        switch (kind) {
        case InputKind::Feature:
            features[index] = inputs[index];
            break;
        case InputKind::Pay:
            features[index] = inputs[index] / findPeerPay(index);
            break;
        case InputKind::Date:
            features[index] = (toDayNumber(origin->source->asOfDate) - inputs[index]) / daysPerYear;
            if (feature.semanticType == workforce::SemanticType::HireDate) {
                editedTenure = features[index];
            }
            break;
        case InputKind::Derived:
            features[index] = updateHistoryFeature(*origin, feature, index, inputIndex, inputs[inputIndex]);
            break;
        }
    }
    // Nobody has held a grade since before their hire.
    for (const auto [feature, value] : std::views::zip(workforce.features, features)) {
        if (editedTenure && feature.transform == FeatureTransform::MonthsSinceChange) {
            value = std::min(value, std::round(12 * *editedTenure));
        }
    }
    return features;
}

} // namespace attrition::risk
