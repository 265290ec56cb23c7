#pragma once

// Tests for values that an exit, or the time since, has changed for some leavers. Such a column can leak the
// label at a univariate AUC that an honest column reaches too. NaN is a missing value.

#include <span>

namespace attrition::workforce {

struct ValuesByOutcome {
    std::span<const double> stayerValues;
    std::span<const double> leaverValues;
};

// Whether a missing value or a single value marks many leavers and hardly any stayer. In a quantity, a zero
// is treated like a missing value, which some more stayers may have.
bool hasLeaverMarker(ValuesByOutcome values, bool isQuantity);

// Whether many leavers lie below nearly all stayers, as pay does that stopped rising at the exit. Unless
// `isPay`, the values must also resemble pay from many different years.
bool isFrozenAtExit(ValuesByOutcome values, bool isPay);

// Whether `auc` exceeds 0.5 by a margin that is neither negligible nor due to chance.
bool isAucAboveChance(double auc, ValuesByOutcome values);

} // namespace attrition::workforce
