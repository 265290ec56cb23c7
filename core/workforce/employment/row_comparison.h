#pragma once

// Decides whether two rows that share an ID describe the same employee.

#include "core/workforce/employment/timeline.h"

#include <span>
#include <utility>
#include <vector>

namespace attrition::workforce {

using RowPair = std::pair<RowIndex, RowIndex>;

class RowComparator {
public:
    // `sameIdPairs` has one pair for each repeated ID; it determines which columns are static. Of `timeline`,
    // only the labels and exit dates are read.
    RowComparator(const data::Table& table, const DatasetSchema& schema, const Timeline& timeline,
                  std::span<const RowPair> sameIdPairs);

    [[nodiscard]] bool isSameEmployee(RowPair rows) const;

    // The columns that do not change during a spell.
    [[nodiscard]] std::vector<const data::Column*> getStaticColumns() const;
    // The column of few values that differs in almost all `pairs`, such as the company; null if there is
    // none.
    [[nodiscard]] const data::Column* findSeparatingColumn(std::span<const RowPair> pairs) const;

private:
    struct Attribute {
        const data::Column* column = nullptr;
        double chanceMismatchRate = 0; // between two random rows
        bool isStatic = false;
    };

    [[nodiscard]] std::optional<bool> comparePersonalColumns(RowPair rows) const;
    [[nodiscard]] bool compareAttributes(RowPair rows) const;
    [[nodiscard]] bool isRehire(RowPair rows) const;

    const Timeline& timeline_;
    const data::Column* birthDateColumn_ = nullptr;
    const data::Column* hireDateColumn_ = nullptr;
    const data::Column* genderColumn_ = nullptr;
    std::vector<const data::Column*> nameColumns_; // and contact details
    std::vector<Attribute> attributes_;
    bool acceptsRehires_ = false;
};

} // namespace attrition::workforce
