#pragma once

// What a source's own columns say about it, before it is compared with the others.

#include "core/workforce/schema/dataset_schema.h"
#include "core/workforce/sources/source.h"

namespace attrition::workforce {

struct SourceProfile {
    Source* source = nullptr;
    DatasetSchema schema; // with each column classified by itself
    std::optional<std::size_t> idColumn;
    bool hasOutcome = false;
    bool holdsOnlyLeavers = false;
    OptionalDate date; // of the whole table: the user's, or from a column, a title or a name

    explicit SourceProfile(Source& profiledSource);

    [[nodiscard]] const data::Table& getTable() const { return *source->file.table; }
    [[nodiscard]] bool hasHireDate() const {
        return schema.findColumnBySemanticType(SemanticType::HireDate).has_value();
    }
    // Allows for rehires.
    [[nodiscard]] bool hasUniqueIds() const {
        return !idColumn || getTable().columns[*idColumn].getLevelCount() * 5 >= getTable().getRowCount() * 4;
    }
    // The column that the user named, if the table has it.
    [[nodiscard]] std::optional<std::size_t> findNamedColumn(const std::optional<QString>& name) const {
        return name ? getTable().findColumn(*name) : std::nullopt;
    }
    // `text` takes the source's name as its first argument.
    template <typename... Arguments>
    void addWarning(const char* code, Message text, const Arguments&... arguments) const {
        text = text.arg(source->getName());
        ((text = text.arg(arguments)), ...);
        source->report.notices.push_back({code, std::move(text), Notice::Level::Warning});
    }
};

// Tables with the same columns, which are concatenated.
using SourceGroup = std::vector<const SourceProfile*>;

} // namespace attrition::workforce
