#include "core/ml/preprocessing/frame.h"

namespace attrition::ml {

Frame Frame::selectRows(RowSpan rowIndices) const {
    Frame subset{rowIndices.size(), {}};
    for (const FrameColumn& column : columns) {
        subset.columns.push_back({column.kind, column.levelCount, gatherRows(column.values, rowIndices)});
    }
    return subset;
}

} // namespace attrition::ml
