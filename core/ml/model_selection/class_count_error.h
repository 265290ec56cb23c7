#pragma once

#include "core/base/rows.h"

#include <cstdint>
#include <exception>

namespace attrition::ml {

// A class has too few groups for the requested split. It carries no user-facing text, because only the caller
// has the class names.
struct ClassCountError : std::exception {
    enum class Check : std::uint8_t {
        ClassPresent, // the class must occur in the frame
        AllRows,      // the frame must have enough groups for both the training and the test rows
        TrainingRows,
        TestRows,
        StratifiedFolds, // at least one fold must have both classes in its training rows
    };

    ClassCountError(Check failedCheck, Label minorityLabel, std::size_t actualCount, std::size_t minCount)
        : check(failedCheck), label(minorityLabel), groupCount(actualCount), minGroupCount(minCount) {}

    [[nodiscard]] const char* what() const noexcept override { return "a class has too few groups"; }

    Check check;
    Label label; // of the class with fewer groups; 1 on a tie
    std::size_t groupCount;
    std::size_t minGroupCount;
};

} // namespace attrition::ml
