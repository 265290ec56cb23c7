#pragma once

// Pay enters the models as a ratio to the median of peers on the same date, so that a general rise changes
// no risk.

#include "core/base/rows.h"
#include "core/ml/preprocessing/frame.h"
#include "core/workforce/sampling/feature_spec.h"

namespace attrition::workforce {

struct PeerGroupPay {
    std::vector<double> peerValues; // of the leading peer features; empty for the whole company
    double medianPay = 0;
};

// The medians of one pay column on one date.
struct PayScale {
    std::uint32_t featureIndex = 0;
    std::optional<std::uint32_t> riseFeatureIndex;
    std::vector<std::uint32_t> peerFeatureIndices; // the grade first, if there is one
    std::vector<PeerGroupPay> groups;              // sorted by `peerValues`; too small groups are omitted
    double medianRise = 0;

    // For the smallest peer group of an employee with `featureValues`, one for each feature. NaN if nobody
    // has a pay.
    [[nodiscard]] double findMedianPay(std::span<const double> featureValues) const;
    // Computes the medians from `rows`, in which `frame` holds money.
    void fitMedians(const ml::Frame& frame, RowSpan rows);
    // Replaces money by ratios in `rows`, and each rise by what remains of it after the median rise.
    void convertToRatios(ml::Frame& frame, RowSpan rows) const;
};

// One for each RelativePay feature, without medians. Peers share the features that best explain pay in
// `rows`.
std::vector<PayScale> makePayScales(std::span<const FeatureSpec> features, const ml::Frame& frame,
                                    RowSpan rows);

} // namespace attrition::workforce
