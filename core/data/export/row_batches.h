#pragma once

#include "core/base/parallel.h"
#include "core/data/export/exporter.h"

#include <algorithm>

namespace attrition::data {

// Generates and prepares the rows in parallel batches, and passes them to `write` in order.
template <typename Prepare, typename Write>
void forEachExportRow(const ExportSheet& sheet, Prepare prepare, const Write& write,
                      const TaskContext& context) {
    constexpr std::size_t batchSize = 4096;
    std::vector<decltype(prepare(sheet.makeRow(0)))> batch;
    for (std::size_t firstRow = 0; firstRow < sheet.rowCount; firstRow += batchSize) {
        context.reportProgress(static_cast<double>(firstRow) / static_cast<double>(sheet.rowCount));
        batch.resize(std::min(batchSize, sheet.rowCount - firstRow));
        parallelForChunks(batch.size(), 256, [&](std::size_t begin, std::size_t end) {
            for (std::size_t index = begin; index < end; ++index) {
                batch[index] = prepare(sheet.makeRow(firstRow + index));
            }
        });
        std::ranges::for_each(batch, write);
    }
}

} // namespace attrition::data
