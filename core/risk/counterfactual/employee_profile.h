#pragma once

// One employee's editable inputs, and the features that follow from them. In classification the two are
// equal. A forecast takes dates and money, and an edit replaces the employee's latest value on the as-of
// date: their earlier values and their peers' pay stay as they are.

#include "core/risk/scoring/risk_list.h"

namespace attrition::risk {

// How the input at a feature's index is given.
enum class InputKind : std::uint8_t {
    Feature, // encoded as in a Frame
    Pay,     // in money
    Date,    // as a day number
    Derived  // not editable: it follows its column's input, which a log of events does not have
};

InputKind getInputKind(const workforce::Workforce& workforce, std::size_t featureIndex);
Message getInputName(const workforce::Workforce& workforce, std::size_t featureIndex);
// "OverTime from Yes to No"
Message describeInputChange(const workforce::Workforce& workforce, std::size_t featureIndex, double oldValue,
                            double newValue);

struct EmployeeProfile {
    // A forecast's employee before any edit.
    struct Origin {
        std::shared_ptr<const workforce::ForecastSource> source;
        std::optional<RowIndex> tableRow; // nullopt for a typical employee
        std::vector<double> inputs;
        std::vector<double> features;
    };

    std::vector<double> inputs; // one per feature: see InputKind
    // Preserved across edits, so that an employee is never scored by a fit that was trained on them.
    ml::FoldIndex fold = ml::testFold;
    QString label;                        // display name; empty for a typical employee
    std::shared_ptr<const Origin> origin; // null for classification

    static EmployeeProfile makeTypical(const study::Study& study);
    static EmployeeProfile fromRiskList(const RiskList& list, RowIndex employee);

    // One value per feature, encoded as in a Frame. Without edits, they are exactly the origin's. It may read
    // a column history, so call it in a job.
    [[nodiscard]] std::vector<double> deriveFeatures(const workforce::Workforce& workforce) const;
    // The median of the peers that the inputs select. `featureIndex` is that of a Pay input.
    [[nodiscard]] double findPeerPay(std::size_t featureIndex) const;
};

} // namespace attrition::risk
