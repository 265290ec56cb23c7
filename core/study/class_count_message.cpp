#include "core/study/class_count_message.h"

namespace attrition::study {

Message describeClassCountError(const ml::ClassCountError& error) {
    const bool lacksLeavers = error.label == 1;
    const auto formatCounts = [&](const Message& tooFewLeavers, const Message& tooFewStayers) {
        return (lacksLeavers ? tooFewLeavers : tooFewStayers).arg(error.groupCount).arg(error.minGroupCount);
    };
    switch (error.check) {
    case ml::ClassCountError::Check::ClassPresent:
        return lacksLeavers
                   ? Message("Split", "Nobody in the table has left, so there is nothing to learn from. The "
                                      "file needs both people who left and people who stayed.")
                   : Message("Split", "Everyone in the table has left, so there is nobody to compare them "
                                      "with. The file needs both people who left and people who stayed.");
    case ml::ClassCountError::Check::AllRows:
        return formatCounts(Message("Split", "Too few leavers to learn from: the table has %1, and training "
                                             "and testing need at least %2."),
                            Message("Split", "Too few stayers to learn from: the table has %1, and training "
                                             "and testing need at least %2."));
    case ml::ClassCountError::Check::TrainingRows:
        return formatCounts(
            Message("Split", "Too few leavers to train on: the training part has %1 and needs at least %2."),
            Message("Split", "Too few stayers to train on: the training part has %1 and needs at least %2."));
    case ml::ClassCountError::Check::TestRows:
        return formatCounts(
            Message("Split", "Too few leavers to test on: the test part has %1 and needs at least %2."),
            Message("Split", "Too few stayers to test on: the test part has %1 and needs at least %2."));
    case ml::ClassCountError::Check::StratifiedFolds:
        break;
    }
    return Message("Refit", "There are too few leavers or stayers for this analysis.");
}

} // namespace attrition::study
