#include "core/workforce/sampling/relative_pay.h"

#include "core/base/median.h"
#include "core/base/privacy.h"
#include "core/workforce/employment/dates.h"
#include "core/workforce/lexicon/temporal_names.h"

#include <map>

namespace attrition::workforce {
namespace {

constexpr std::size_t maxPeerFeatures = 2;
constexpr double minExplainedPayVariance = 0.15;
constexpr std::size_t minRowsPerPeerGroup = 10; // on average

// NaN has no order, so it cannot be part of a key.
double toPeerKey(double value) {
    return std::isnan(value) ? std::numeric_limits<double>::lowest() : value;
}

std::map<std::vector<double>, std::vector<double>>
groupPayByPeers(const ml::Frame& frame, RowSpan rows, std::uint32_t payFeature,
                std::span<const std::uint32_t> peerFeatures) {
    std::map<std::vector<double>, std::vector<double>> groups;
    std::vector<double> key(peerFeatures.size());
    for (const RowIndex row : rows) {
        if (const double pay = frame.columns[payFeature].values[row]; pay > 0) {
            std::ranges::transform(peerFeatures, key.begin(), [&](std::uint32_t feature) {
                return toPeerKey(frame.columns[feature].values[row]);
            });
            groups[key].push_back(pay);
        }
    }
    return groups;
}

// The variance of log pay within peer groups; infinite if the groups are too small.
double computeResidualVariance(const ml::Frame& frame, RowSpan rows, std::uint32_t payFeature,
                               std::span<const std::uint32_t> peerFeatures) {
    const auto groups = groupPayByPeers(frame, rows, payFeature, peerFeatures);
    double sumOfSquares = 0;
    std::size_t rowCount = 0;
    for (const std::vector<double>& pays : groups | std::views::values) {
        double sum = 0;
        for (const double pay : pays) {
            sum += std::log(pay);
            sumOfSquares += std::log(pay) * std::log(pay);
        }
        sumOfSquares -= sum * sum / static_cast<double>(pays.size());
        rowCount += pays.size();
    }
    return rowCount > groups.size() * minRowsPerPeerGroup
               ? sumOfSquares / static_cast<double>(rowCount - groups.size())
               : std::numeric_limits<double>::infinity();
}

std::vector<std::uint32_t> choosePeerFeatures(std::span<const FeatureSpec> features, const ml::Frame& frame,
                                              RowSpan rows, std::uint32_t payFeature) {
    std::vector<std::uint32_t> peerFeatures;
    while (peerFeatures.size() < maxPeerFeatures) {
        const double maxVariance =
            (1 - minExplainedPayVariance) * computeResidualVariance(frame, rows, payFeature, peerFeatures);
        std::optional<std::tuple<bool, double, std::uint32_t>> best; // a grade first, then the least variance
        for (std::uint32_t index = 0; index < features.size(); ++index) {
            const FeatureSpec& feature = features[index];
            const bool isGrade = names::matchesGradeName(TokenizedText(feature.columnName));
            if (feature.transform != FeatureTransform::Value || feature.isSensitive ||
                (feature.levels.isEmpty() && !isGrade)) {
                continue;
            }
            peerFeatures.push_back(index);
            const double variance = computeResidualVariance(frame, rows, payFeature, peerFeatures);
            peerFeatures.pop_back();
            if (const std::tuple candidate{!isGrade, variance, index};
                variance < maxVariance && (!best || candidate < *best)) {
                best = candidate;
            }
        }
        if (!best) {
            break;
        }
        peerFeatures.push_back(std::get<std::uint32_t>(*best));
    }
    return peerFeatures;
}

} // namespace

double PayScale::findMedianPay(std::span<const double> featureValues) const {
    std::vector<double> key = gatherRows(featureValues, peerFeatureIndices);
    std::ranges::transform(key, key.begin(), toPeerKey);
    while (true) {
        const auto found = std::ranges::lower_bound(groups, key, {}, &PeerGroupPay::peerValues);
        if (found != groups.end() && found->peerValues == key) {
            return found->medianPay;
        }
        if (key.empty()) {
            return unknownValue;
        }
        key.pop_back();
    }
}

void PayScale::fitMedians(const ml::Frame& frame, RowSpan rows) {
    groups.clear();
    for (std::size_t depth = 0; depth <= peerFeatureIndices.size(); ++depth) {
        for (auto& [key, pays] :
             groupPayByPeers(frame, rows, featureIndex, std::span(peerFeatureIndices).first(depth))) {
            if (pays.size() >= minReportedGroupSize) {
                groups.push_back({key, computeMedian(pays)});
            }
        }
    }
    std::ranges::sort(groups, {}, &PeerGroupPay::peerValues);
    std::vector<double> rises =
        riseFeatureIndex ? gatherRows(frame.columns[*riseFeatureIndex].values, rows) : std::vector<double>();
    std::erase_if(rises, [](double rise) { return std::isnan(rise); });
    medianRise = rises.empty() ? 0 : computeMedian(rises);
}

void PayScale::convertToRatios(ml::Frame& frame, RowSpan rows) const {
    std::vector<double> featureValues(frame.columns.size());
    for (const RowIndex row : rows) {
        for (const std::uint32_t feature : peerFeatureIndices) {
            featureValues[feature] = frame.columns[feature].values[row];
        }
        frame.columns[featureIndex].values[row] /= findMedianPay(featureValues);
        if (riseFeatureIndex) {
            double& rise = frame.columns[*riseFeatureIndex].values[row];
            rise = 100 * (rise - medianRise) / std::max(1.0, 100 + medianRise);
        }
    }
}

std::vector<PayScale> makePayScales(std::span<const FeatureSpec> features, const ml::Frame& frame,
                                    RowSpan rows) {
    std::vector<PayScale> scales;
    for (std::uint32_t index = 0; index < features.size(); ++index) {
        if (features[index].transform == FeatureTransform::RelativePay) {
            scales.push_back({index, {}, choosePeerFeatures(features, frame, rows, index)});
        } else if (features[index].transform == FeatureTransform::PayRise) {
            scales.back().riseFeatureIndex = index;
        }
    }
    return scales;
}

} // namespace attrition::workforce
