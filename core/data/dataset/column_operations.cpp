#include "core/data/dataset/column_operations.h"

#include "core/text/case_folding.h"
#include "core/text/date_conversion.h"

#include <QHash>

#include <algorithm>

namespace attrition::data {
namespace {

constexpr double missingValue = std::numeric_limits<double>::quiet_NaN();

// Collects distinct raw values, and then assigns their levels.
class ColumnAssembler {
public:
    ColumnAssembler(const QString& name, ColumnType type) : column_{.name = name, .type = type} {}

    // `value` applies to a numeric type. Returns the raw index.
    std::uint32_t addRawValue(std::string_view text, bool isMissing, double value) {
        // One text can be two dates, in files with different date orders.
        const std::pair key{QByteArrayView(text).toByteArray(),
                            std::bit_cast<quint64>(isMissing ? missingValue : value)};
        const auto found = rawIndexByKey_.constFind(key);
        if (found != rawIndexByKey_.cend()) {
            return *found;
        }
        const auto rawIndex = static_cast<std::uint32_t>(column_.rawValues.size());
        rawIndexByKey_.insert(key, rawIndex);
        column_.rawValues.add(text);
        if (column_.hasNumericValues()) {
            column_.values.push_back(isMissing ? missingValue : value);
        }
        if (!isMissing) {
            presentRawIndices_.push_back(rawIndex);
        }
        return rawIndex;
    }

    void addRows(std::uint32_t rawIndex, std::size_t rowCount = 1) {
        column_.rawIndices.insert(column_.rawIndices.end(), rowCount, rawIndex);
    }

    Column finish() && {
        if (column_.hasNumericValues()) {
            assignLevels(column_.values);
        } else {
            std::vector<QString> keys(column_.rawValues.size());
            for (const std::uint32_t rawIndex : presentRawIndices_) {
                keys[rawIndex] = text::foldCase(column_.getRawValue(rawIndex));
            }
            assignLevels(keys);
        }
        return std::move(column_);
    }

private:
    template <typename Key>
    void assignLevels(const std::vector<Key>& keys) {
        std::ranges::stable_sort(presentRawIndices_, {},
                                 [&](std::uint32_t rawIndex) -> const Key& { return keys[rawIndex]; });
        column_.levels.assign(keys.size(), noLevel);
        for (const std::uint32_t rawIndex : presentRawIndices_) {
            if (column_.levelRawIndices.empty() || keys[column_.levelRawIndices.back()] != keys[rawIndex]) {
                column_.levelRawIndices.push_back(rawIndex);
            }
            column_.levels[rawIndex] = static_cast<std::int32_t>(column_.getLevelCount() - 1);
        }
    }

    Column column_;
    QHash<std::pair<QByteArray, quint64>, std::uint32_t> rawIndexByKey_;
    std::vector<std::uint32_t> presentRawIndices_;
};

ColumnType chooseCommonType(std::span<const ColumnPart> parts) {
    std::optional<ColumnType> type;
    for (const ColumnPart& part : parts) {
        if (part.column != nullptr && part.column->getLevelCount() > 0 && part.column->type != type) {
            const bool hasText = type == ColumnType::Text || part.column->type == ColumnType::Text;
            type = !type ? part.column->type : hasText ? ColumnType::Text : ColumnType::Category;
        }
    }
    return type.value_or(ColumnType::Text);
}

} // namespace

Column selectRows(const Column& column, RowSpan rows) {
    Column selected{.id = column.id, .name = column.name, .type = column.type};
    const std::size_t missingSlot = column.rawValues.size();
    const auto getSlot = [&](RowIndex row) { return row == noRow ? missingSlot : column.rawIndices[row]; };
    std::vector<std::uint32_t> newRawIndices(missingSlot + 1, noRow);
    for (const RowIndex row : rows) {
        newRawIndices[getSlot(row)] = 0;
    }
    // The first remaining raw value of each level, then each remaining level's new number.
    std::vector<std::uint32_t> newLevels(column.getLevelCount(), noRow);
    for (std::size_t slot = 0; slot <= missingSlot; ++slot) {
        if (newRawIndices[slot] == noRow) {
            continue;
        }
        const bool isBlank = slot == missingSlot;
        newRawIndices[slot] = static_cast<std::uint32_t>(selected.rawValues.size());
        selected.rawValues.add(isBlank ? std::string_view() : column.rawValues[slot]);
        selected.levels.push_back(isBlank ? noLevel : column.levels[slot]);
        if (column.hasNumericValues()) {
            selected.values.push_back(isBlank ? missingValue : column.values[slot]);
        }
        if (const std::int32_t level = selected.levels.back();
            level != noLevel && (newLevels[level] == noRow || column.levelRawIndices[level] == slot)) {
            newLevels[level] = newRawIndices[slot];
        }
    }
    for (std::uint32_t& entry : newLevels) {
        if (entry != noRow) {
            selected.levelRawIndices.push_back(
                std::exchange(entry, static_cast<std::uint32_t>(selected.getLevelCount())));
        }
    }
    for (std::int32_t& level : selected.levels) {
        level = level == noLevel ? noLevel : static_cast<std::int32_t>(newLevels[level]);
    }
    selected.rawIndices.resize(rows.size());
    std::ranges::transform(rows, selected.rawIndices.begin(),
                           [&](RowIndex row) { return newRawIndices[getSlot(row)]; });
    return selected;
}

Column concatenateColumns(std::span<const ColumnPart> parts) {
    const ColumnType type = chooseCommonType(parts);
    const bool isNumeric = type == ColumnType::Number || type == ColumnType::Date;
    ColumnAssembler assembler(
        std::ranges::find_if(parts, [](const ColumnPart& part) { return part.column != nullptr; })
            ->column->name,
        type);
    for (const auto& [column, rowCount] : parts) {
        if (column == nullptr) {
            assembler.addRows(assembler.addRawValue({}, true, 0), rowCount);
            continue;
        }
        std::vector<std::uint32_t> newRawIndices(column->rawValues.size());
        for (std::size_t index = 0; index < newRawIndices.size(); ++index) {
            const bool isMissing = column->levels[index] == noLevel;
            newRawIndices[index] = assembler.addRawValue(column->rawValues[index], isMissing,
                                                         isNumeric && !isMissing ? column->values[index] : 0);
        }
        for (const std::uint32_t rawIndex : column->rawIndices) {
            assembler.addRows(newRawIndices[rawIndex]);
        }
    }
    return std::move(assembler).finish();
}

Column makeDateColumn(const QString& name, std::span<const OptionalDate> dates) {
    ColumnAssembler assembler(name, ColumnType::Date);
    for (const auto run : dates | std::views::chunk_by(std::equal_to())) {
        const OptionalDate date = run.front();
        assembler.addRows(assembler.addRawValue(text::toQDate(date).toString(Qt::ISODate).toStdString(),
                                                !date, toDayNumber(date)),
                          run.size());
    }
    return std::move(assembler).finish();
}

Column makeConstantColumn(const QString& name, std::size_t rowCount, const QString& text, double value) {
    ColumnAssembler assembler(name, std::isnan(value) ? ColumnType::Category : ColumnType::Number);
    assembler.addRows(assembler.addRawValue(text.toStdString(), false, value), rowCount);
    return std::move(assembler).finish();
}

} // namespace attrition::data
