#include "core/data/type_inference/raw_column.h"

#include <tsl/robin_set.h>

namespace attrition::data {

// Heterogeneous lookup by text in a set of pool indices, so that each string is stored only once.
struct PoolLookup {
    using is_transparent = void;
    const StringPool* pool;

    [[nodiscard]] std::string_view getText(std::uint32_t index) const { return (*pool)[index]; }
    [[nodiscard]] static std::string_view getText(std::string_view value) { return value; }
};

struct PoolHash : PoolLookup {
    std::size_t operator()(const auto& key) const { return std::hash<std::string_view>()(getText(key)); }
};

struct PoolEqual : PoolLookup {
    bool operator()(const auto& left, const auto& right) const { return getText(left) == getText(right); }
};

struct RawColumnBuilder::State {
    // Stored hashes avoid pool lookups during probing and rehashing.
    static constexpr bool storeHashes = true;
    using IndexSet =
        tsl::robin_set<std::uint32_t, PoolHash, PoolEqual, std::allocator<std::uint32_t>, storeHashes>;
    RawColumn raw;
    PoolLookup lookup{&raw.column.rawValues};
    IndexSet textIndex{0, {lookup}, {lookup}};
    IndexSet nativeIndex{0, {lookup}, {lookup}};
};

RawColumnBuilder::RawColumnBuilder() : state_(std::make_unique<State>()) {}
RawColumnBuilder::RawColumnBuilder(RawColumnBuilder&&) noexcept = default;
RawColumnBuilder& RawColumnBuilder::operator=(RawColumnBuilder&&) noexcept = default;
RawColumnBuilder::~RawColumnBuilder() = default;

std::uint32_t RawColumnBuilder::addCell(std::string_view text, bool isNative) {
    RawColumn& raw = state_->raw;
    State::IndexSet& indexSet = isNative ? state_->nativeIndex : state_->textIndex;
    const auto found = indexSet.find(text);
    const auto index =
        found != indexSet.end() ? *found : static_cast<std::uint32_t>(raw.isNativeNumber.size());
    if (found == indexSet.end()) {
        raw.column.rawValues.add(text);
        raw.isNativeNumber.push_back(isNative);
        indexSet.insert(index);
    }
    raw.column.rawIndices.push_back(index);
    return index;
}

void RawColumnBuilder::padWithEmptyCells(std::size_t rowCount) {
    if (std::vector<std::uint32_t>& rawIndices = state_->raw.column.rawIndices;
        rawIndices.size() < rowCount) {
        const std::uint32_t emptyIndex = addCell({});
        rawIndices.resize(rowCount, emptyIndex);
    }
}

RawColumn RawColumnBuilder::takeColumn() {
    RawColumn raw = std::move(state_->raw);
    state_ = std::make_unique<State>();
    return raw;
}

} // namespace attrition::data
