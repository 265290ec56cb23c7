#pragma once

// The only threading API in core. Callers write each result to its own element and reduce afterwards in index
// order, so the thread count never changes a result.

#include <cstddef>
#include <functional>

namespace attrition {

// Runs task(0) to task(count - 1), started in that order, so put the longest first. Calls may nest. After an
// exception no further task starts, and the exception is rethrown to the caller.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task);

// Runs task(begin, end) over `count` items in chunks of `chunkSize`.
void parallelForChunks(std::size_t count, std::size_t chunkSize,
                       const std::function<void(std::size_t, std::size_t)>& task);

// Limits all parallel loops inside `work` to `maxThreadCount` threads; 0 means every core.
void runWithThreadLimit(int maxThreadCount, const std::function<void()>& work);

} // namespace attrition
