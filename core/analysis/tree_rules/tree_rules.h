#pragma once

#include "core/study/study.h"

namespace attrition::analysis {

// A decision tree node, described with the source table's column names and values. The root is node 0.
struct RuleNode {
    Message condition; // "Tenure is at most 2"; empty for a leaf or a truncated node
    std::size_t rowCount = 0;
    double leaverFraction = 0;
    int trueChild = -1;
    int falseChild = -1;
    bool isTruncated = false; // the node has children that are beyond maxDepth or suppressed
    Message outcome;          // "12% of 300 left"
};

// For privacy, truncates each node that has a child with fewer than `minRowCount` rows. Indices do not
// change, so its descendants remain in the vector, unreachable from the root.
std::vector<RuleNode> suppressSmallSplits(std::vector<RuleNode> rules, std::size_t minRowCount);

// Empty unless the model is a single tree. Small splits and rare levels are suppressed, and thresholds are
// rounded.
std::vector<RuleNode> extractTreeRules(const study::Study& study, const ml::TrainedModel& model,
                                       int maxDepth);

} // namespace attrition::analysis
