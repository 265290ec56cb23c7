// Every learner must observe a stop request that arrives during a fit. A request from a second thread would
// arrive at an arbitrary point, so these tests fit on one thread and request the stop from inside a chosen
// heap allocation, which is the same point in every run.

#include "core/base/parallel.h"
#include "core/ml/learners/catalog.h"
#include "tests/support/synthetic.h"

#include <gmock/gmock.h>

#include <array>
#include <cstdlib>
#include <new>

namespace attrition::ml {
namespace {

// Counts this thread's allocations during its lifetime, and requests a stop at number `stopAllocationIndex`.
class AllocationStopSource {
public:
    explicit AllocationStopSource(std::optional<std::size_t> stopAllocationIndex)
        : stopAllocationIndex_(stopAllocationIndex) {
        activeInstance = this;
    }
    AllocationStopSource(const AllocationStopSource&) = delete;
    AllocationStopSource& operator=(const AllocationStopSource&) = delete;
    ~AllocationStopSource() { activeInstance = nullptr; }

    [[nodiscard]] std::stop_token getToken() const { return source_.get_token(); }
    [[nodiscard]] std::size_t getAllocationCount() const { return allocationCount_; }

    static void recordAllocation() {
        if (activeInstance != nullptr &&
            activeInstance->allocationCount_++ == activeInstance->stopAllocationIndex_) {
            activeInstance->source_.request_stop();
        }
    }

private:
    static inline thread_local AllocationStopSource* activeInstance = nullptr;
    std::stop_source source_;
    std::optional<std::size_t> stopAllocationIndex_;
    std::size_t allocationCount_ = 0;
};

// The last allocations of a fit construct the model, after the final check, so no fraction is near 1.
constexpr std::array stopFractions{0.0, 0.25, 0.5, 0.75};

using CancellableTask = std::function<void(const TaskContext&)>;

// Returns the number of allocations that `task` made.
std::size_t runWithStopAtAllocation(const CancellableTask& task,
                                    std::optional<std::size_t> stopAllocationIndex) {
    std::size_t allocationCount = 0;
    runWithThreadLimit(1, [&] {
        const AllocationStopSource source(stopAllocationIndex);
        task({source.getToken()});
        allocationCount = source.getAllocationCount();
    });
    return allocationCount;
}

// Whether `task` throws CancelledError when the stop is requested after `fraction` of its allocations.
bool isCancelledAt(const CancellableTask& task, double fraction) {
    runWithStopAtAllocation(task, std::nullopt); // excludes one-time initialization from the count
    const std::size_t allocationCount = runWithStopAtAllocation(task, std::nullopt);
    try {
        runWithStopAtAllocation(task,
                                static_cast<std::size_t>(fraction * static_cast<double>(allocationCount)));
    } catch (const CancelledError&) {
        return true;
    }
    return false;
}

class LearnerCancellation : public testing::TestWithParam<CatalogEntry> {
protected:
    void fitModel(const TaskContext& context) const {
        (void)learner.fit(train, defaults, {.taskContext = context});
    }

    const Learner& learner = *GetParam().learner;
    const Params defaults = Params::fromDefaults(learner.getInfo().params);
    const TrainingSet train = test::makeSyntheticSet({}, 1);
};

TEST_P(LearnerCancellation, StopsWhenCancelledBeforeFit) {
    const std::stop_source source;
    source.request_stop();
    EXPECT_THROW(fitModel({source.get_token()}), CancelledError);
}

TEST_P(LearnerCancellation, StopsWhenCancelledDuringFit) {
    const auto fit = [&](const TaskContext& context) { fitModel(context); };
    for (const double fraction : stopFractions) {
        EXPECT_TRUE(isCancelledAt(fit, fraction)) << "fraction " << fraction;
    }
}

TEST_P(LearnerCancellation, StopsWhenCancelledDuringScoreFamily) {
    const auto scoreFamily = [&](const TaskContext& context) {
        (void)learner.scoreFamily(train, train.features, {&defaults, 1}, {.taskContext = context});
    };
    for (const double fraction : stopFractions) {
        EXPECT_TRUE(isCancelledAt(scoreFamily, fraction)) << "fraction " << fraction;
    }
}

// The negative control of the tests above.
TEST_P(LearnerCancellation, DetectsFitThatChecksOnlyOnEntry) {
    const auto fitWithEntryCheck = [&](const TaskContext& context) {
        context.throwIfCancelled();
        fitModel({});
    };
    EXPECT_FALSE(isCancelledAt(fitWithEntryCheck, stopFractions.front()));
}

INSTANTIATE_TEST_SUITE_P(Catalog, LearnerCancellation,
                         testing::ValuesIn(getLearnerCatalog().begin(), getLearnerCatalog().end()),
                         [](const auto& instance) { return instance.param.learner->getInfo().id; });

} // namespace
} // namespace attrition::ml

// These replace the allocation functions of the whole test program. They are not inlined, because GCC would
// then report free() of a pointer from operator new.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    attrition::ml::AllocationStopSource::recordAllocation();
    return std::malloc(std::max<std::size_t>(size, 1));
}

[[gnu::noinline]] void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
