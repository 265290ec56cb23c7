#include "core/workforce/sampling/employee_matching.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/workforce/employment/id_keys.h"
#include "core/workforce/employment/split_groups.h"
#include "core/workforce/schema/name_index.h"

#include <QHash>
#include <QVarLengthArray>

#include <algorithm>
#include <bit>
#include <unordered_map>

namespace attrition::workforce {
namespace {

using EmployeeMatches = std::vector<std::optional<EmployeeId>>;

// An ID that more employees share is a placeholder.
constexpr qsizetype maxCandidateCount = 8;

// The hash of each cell of a column, comparable across tables.
class CellHasher {
public:
    CellHasher(const data::Column& column, bool byValue)
        : column_(&column), hashByLevel_(column.getLevelCount()) {
        for (std::size_t level = 0; level < hashByLevel_.size(); ++level) {
            // Floats, because a workbook and its CSV differ in the last digits of a double.
            hashByLevel_[level] =
                byValue ? std::bit_cast<std::uint32_t>(static_cast<float>(column.getLevelValue(level)))
                        : qHash(makeLevelNameKey(column.getLevelName(level)), 0);
        }
    }

    [[nodiscard]] Seed getHash(RowIndex row) const {
        return column_->isMissing(row) ? ~Seed{0} : hashByLevel_[column_->getLevel(row)];
    }

private:
    const data::Column* column_;
    std::vector<Seed> hashByLevel_;
};

// The last `maxLength` digits of `key`, without leading zeros.
QString getTrailingDigits(QString key, qsizetype maxLength) {
    key = key.removeIf([](QChar character) { return !character.isDigit(); }).right(maxLength);
    while (key.size() > 1 && key.front() == u'0') {
        key.remove(0, 1);
    }
    return key;
}

qsizetype getMaxDigitCount(const QStringList& keys) {
    qsizetype maxCount = 0;
    for (const QString& key : keys) {
        maxCount = std::max(maxCount, getTrailingDigits(key, key.size()).size());
    }
    return maxCount;
}

class IdMatcher {
public:
    IdMatcher(const data::Table& table, const Workforce& workforce,
              std::span<const data::Column* const> columns, std::size_t idIndex,
              std::span<const std::size_t> keyColumns)
        : idColumn_(*columns[idIndex]),
          referenceRows_(gatherRows(workforce.trainingRows.tableRows, workforce.latestRows)) {
        if (findRoundedIdExponent(idColumn_) && !findRoundedIdExponent(table.columns[idIndex])) {
            throw UserError(Message("Cohort", "A spreadsheet rounded the IDs in “%1”, so employees cannot be "
                                              "recognised. Export that column as text.")
                                .arg(idColumn_.name));
        }
        referenceKeys_.reserve(std::ssize(referenceRows_));
        for (const RowIndex row : referenceRows_) {
            referenceKeys_.push_back(makeIdKey(table.columns[idIndex], row));
        }
        hashers_.reserve(keyColumns.size());
        for (const std::size_t index : keyColumns) {
            const bool byValue = table.columns[index].hasNumericValues();
            hashers_.emplace_back(CellHasher(table.columns[index], byValue),
                                  CellHasher(*columns[index], byValue));
        }
    }

    void matchByKey(EmployeeMatches& matches, const TaskContext& context) const {
        const EmployeesByKey employees = indexEmployeesByKey(referenceKeys_);
        parallelForChunks(matches.size(), 16'384, [&](std::size_t begin, std::size_t end) {
            context.throwIfCancelled();
            for (auto row = static_cast<RowIndex>(begin); row < end; ++row) {
                matches[row] = findClosestEmployee(employees, makeIdKey(idColumn_, row), row);
            }
        });
    }

    // Matches the remaining rows if their IDs lost, gained or changed a prefix and their other columns
    // confirm it.
    void matchByTrailingDigits(EmployeeMatches& matches) const {
        RowIndices rows = makeRowIndices(matches.size());
        std::erase_if(rows, [&](RowIndex row) { return matches[row].has_value(); });
        if (rows.empty()) {
            return;
        }
        QStringList keys;
        keys.reserve(std::ssize(rows));
        for (const RowIndex row : rows) {
            keys.push_back(makeIdKey(idColumn_, row));
        }
        const qsizetype digitCount = std::min(getMaxDigitCount(keys), getMaxDigitCount(referenceKeys_));
        QStringList referenceDigits = referenceKeys_;
        for (QString& key : referenceDigits) {
            key = getTrailingDigits(key, digitCount);
        }
        const EmployeesByKey employees = indexEmployeesByKey(referenceDigits);
        std::vector<std::pair<RowIndex, EmployeeId>> candidates;
        for (const auto [row, key] : std::views::zip(rows, std::as_const(keys))) {
            if (const auto employee =
                    findClosestEmployee(employees, getTrailingDigits(key, digitCount), row)) {
                candidates.emplace_back(row, *employee);
            }
        }
        if (areRowsSimilar(candidates)) {
            for (const auto& [row, employee] : candidates) {
                matches[row] = employee;
            }
        } else if (candidates.size() >= 10 && candidates.size() * 10 >= matches.size() * 8) {
            throw UserError(Message("Cohort",
                                    "The IDs in “%1” differ from the study’s by a prefix, and their rows "
                                    "differ too. Restore the IDs, or remove the column if these are other "
                                    "employees.")
                                .arg(idColumn_.name));
        }
    }

private:
    using EmployeesByKey = QHash<QString, QVarLengthArray<EmployeeId, 1>>;

    static EmployeesByKey indexEmployeesByKey(const QStringList& keyByEmployee) {
        EmployeesByKey employees;
        employees.reserve(keyByEmployee.size());
        for (std::uint32_t index = 0; index < keyByEmployee.size(); ++index) {
            employees[keyByEmployee[index]].push_back(EmployeeId{index});
        }
        employees.remove({});
        return employees;
    }

    [[nodiscard]] std::ptrdiff_t countMismatches(std::size_t employeeIndex, RowIndex row) const {
        return std::ranges::count_if(hashers_, [&](const auto& hashers) {
            return hashers.first.getHash(referenceRows_[employeeIndex]) != hashers.second.getHash(row);
        });
    }

    [[nodiscard]] std::optional<EmployeeId> findClosestEmployee(const EmployeesByKey& employees,
                                                                const QString& key, RowIndex row) const {
        const auto found = employees.find(key);
        if (found == employees.end() || found->size() > maxCandidateCount) {
            return std::nullopt;
        }
        return *std::ranges::min_element(*found, {},
                                         [&](EmployeeId id) { return countMismatches(toIndex(id), row); });
    }

    // Whether the rows differ from their employees clearly less than from arbitrary employees.
    [[nodiscard]] bool areRowsSimilar(std::span<const std::pair<RowIndex, EmployeeId>> candidates) const {
        constexpr std::ptrdiff_t baselineSize = 8;
        std::ptrdiff_t mismatchCount = 0;
        std::ptrdiff_t baselineCount = 0;
        for (const auto& [row, employee] : candidates) {
            mismatchCount += baselineSize * countMismatches(toIndex(employee), row);
            for (Seed draw = 0; draw < baselineSize; ++draw) {
                baselineCount += countMismatches(deriveSeed(row, draw) % referenceRows_.size(), row);
            }
        }
        return mismatchCount * 4 <= baselineCount * 3;
    }

    const data::Column& idColumn_;
    RowIndices referenceRows_; // the latest table row, by employee ID
    QStringList referenceKeys_;
    std::vector<std::pair<CellHasher, CellHasher>> hashers_; // of the study's column and the new column
};

void combineColumnHashes(std::vector<Seed>& hashes, const data::Column& column, RowSpan rows, bool byValue) {
    const CellHasher hasher(column, byValue);
    for (std::size_t position = 0; position < rows.size(); ++position) {
        hashes[position] = deriveSeed(hashes[position], hasher.getHash(rows[position]));
    }
}

void matchByRowHash(const data::Table& table, const Workforce& workforce,
                    std::span<const data::Column* const> columns, std::span<const std::size_t> keyColumns,
                    EmployeeMatches& matches, const TaskContext& context) {
    RowIndices unmatchedRows = makeRowIndices(matches.size());
    std::erase_if(unmatchedRows, [&](RowIndex row) { return matches[row].has_value(); });
    if (unmatchedRows.empty() || keyColumns.empty()) {
        return;
    }
    std::vector<Seed> referenceHashes(workforce.trainingRows.tableRows.size());
    std::vector<Seed> unmatchedHashes(unmatchedRows.size());
    for (const std::size_t index : keyColumns) {
        context.throwIfCancelled();
        const bool byValue = table.columns[index].hasNumericValues();
        combineColumnHashes(referenceHashes, table.columns[index], workforce.trainingRows.tableRows, byValue);
        combineColumnHashes(unmatchedHashes, *columns[index], unmatchedRows, byValue);
    }
    std::unordered_map<Seed, RowIndex> rowByHash(referenceHashes.size());
    for (RowIndex row = 0; row < referenceHashes.size(); ++row) {
        // Among identical rows, prefer an employee who has not left: only those are scored.
        const auto [entry, isInserted] = rowByHash.emplace(referenceHashes[row], row);
        if (!isInserted &&
            workforce.trainingRows.data.labels[entry->second] > workforce.trainingRows.data.labels[row]) {
            entry->second = row;
        }
    }
    for (std::size_t position = 0; position < unmatchedRows.size(); ++position) {
        if (const auto found = rowByHash.find(unmatchedHashes[position]); found != rowByHash.end()) {
            matches[unmatchedRows[position]] = workforce.trainingRows.employeeIds[found->second];
        }
    }
}

} // namespace

EmployeeMatches matchEmployees(const data::Table& table, const DatasetSchema& schema,
                               const Workforce& workforce, std::span<const data::Column* const> columns,
                               std::size_t rowCount, const TaskContext& context) {
    EmployeeMatches matches(rowCount);
    std::vector<std::size_t> keyColumns = getDuplicateKeyColumns(table, schema);
    std::erase_if(keyColumns, [&](std::size_t index) { return columns[index] == nullptr; });
    // The choice of the model that scores an employee must not depend on a sensitive column.
    std::vector<std::size_t> nonSensitiveColumns = keyColumns;
    std::erase_if(nonSensitiveColumns, [&](std::size_t index) {
        return schema.columns[index].exclusion == ExclusionReason::Sensitive;
    });
    if (const auto idIndex = table.getIndex(schema.employeeIdColumn);
        idIndex && columns[*idIndex] != nullptr) {
        const IdMatcher matcher(table, workforce, columns, *idIndex, nonSensitiveColumns);
        matcher.matchByKey(matches, context);
        matchByRowHash(table, workforce, columns, nonSensitiveColumns, matches, context);
        matcher.matchByTrailingDigits(matches);
    } else {
        matchByRowHash(table, workforce, columns, keyColumns, matches, context);
        matchByRowHash(table, workforce, columns, nonSensitiveColumns, matches, context);
    }
    return matches;
}

} // namespace attrition::workforce
