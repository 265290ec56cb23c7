#include "core/evaluation/validation_plan.h"

#include "core/evaluation/validation.h"
#include "core/study/class_count_message.h"

#include <algorithm>

namespace attrition::evaluation {
namespace {

constexpr std::size_t maxLeaveOneOutEmployees = 500;
constexpr double validationBudget = 8e9;
constexpr std::size_t bootstrapBatchSize = 10;
constexpr std::size_t latestPeriodFoldCount = 5;

std::optional<std::size_t> findPeriodColumn(const study::Study& study) {
    if (!study.workforce->trainingRows.recordDates.empty()) {
        return study.schema.findColumnBySemanticType(workforce::SemanticType::RecordDate);
    }
    const auto hireDateColumn = study.schema.findColumnBySemanticType(workforce::SemanticType::HireDate);
    return hireDateColumn && study.getTable().columns[*hireDateColumn].type == data::ColumnType::Date
               ? hireDateColumn
               : std::nullopt;
}

// Returns each group's rows, in two strata: groups without a positive label, then groups with one.
std::array<std::vector<RowIndices>, 2> stratifyGroups(const ml::LabeledFrame& data, RowSpan rows) {
    std::map<std::uint32_t, RowIndices> groups;
    for (const RowIndex row : rows) {
        groups[data.groups[row]].push_back(row);
    }
    std::array<std::vector<RowIndices>, 2> strata;
    for (auto& [id, members] : groups) {
        const Label outcome = std::ranges::max(gatherRows(data.labels, members));
        strata.at(outcome).push_back(std::move(members));
    }
    return strata;
}

std::vector<ml::FoldRows> makeValidationFolds(const ml::LabeledFrame& data, RowSpan rows,
                                              std::size_t foldCount, Seed seed) {
    return study::translateClassCountError(
        [&] { return ml::makeStratifiedFolds(data, rows, foldCount, seed); });
}

// In a forecast, the landmarks between the tuning period and the back-test date overlap both.
RowIndices findUsableRows(const workforce::Workforce& workforce) {
    RowIndices rows = makeRowIndices(workforce.trainingRows.data.frame.rowCount);
    if (workforce.forecast) {
        const workforce::ForecastPeriod& period = workforce.forecast->period;
        std::erase_if(rows, [&](RowIndex row) {
            const OptionalDate date = workforce.trainingRows.recordDates[row];
            return date > period.getLastTuningLandmark() && date < period.getBacktestDate();
        });
    }
    return rows;
}

// Keeps the plan's partition of the employees, and partitions their rows at the back-test date too.
ValidationPlan separatePeriods(ValidationPlan plan, const workforce::Workforce& workforce) {
    const workforce::ForecastPeriod& period = workforce.forecast->period;
    plan.makeSplits = [makeSplits = std::move(plan.makeSplits), &rows = workforce.trainingRows,
                       backtestDate = period.getBacktestDate()](std::size_t batch) {
        const auto isBacktestRow = [&](RowIndex row) { return rows.recordDates[row] >= backtestDate; };
        std::vector<ml::FoldRows> splits = makeSplits(batch);
        for (ml::FoldRows& split : splits) {
            std::erase_if(split.training, isBacktestRow);
            std::erase_if(split.heldOut, std::not_fn(isBacktestRow));
        }
        std::erase_if(splits, [&](const ml::FoldRows& split) {
            return split.heldOut.empty() || !ml::hasBothClasses(rows.data, split.training);
        });
        return splits;
    };
    plan.description =
        Message("Validation", "%1 Every fit learned only from exits up to %2, and was scored on "
                              "the %3 months that followed.")
            .arg(plan.description)
            .arg(period.getBacktestDate())
            .arg(period.horizonMonths);
    return plan;
}

class ValidationPlanner {
public:
    ValidationPlanner(const study::Study& study, double fitCost)
        : study_(study), data_(study.workforce->trainingRows.data), seed_(deriveSeed(study.training.seed, 7)),
          rows_(ml::sampleGroups(data_, findUsableRows(*study.workforce), maxValidationRows, seed_)),
          fitCost_(fitCost) {}

    [[nodiscard]] std::size_t getRowCount() const { return rows_.size(); }

    [[nodiscard]] ValidationPlan planHoldout() const {
        const double testFraction = study_.training.testFraction;
        std::vector<RowIndices> parts =
            ml::partitionStratified(data_, rows_, std::array{1 - testFraction, testFraction}, seed_);
        return makePooledPlan(
            {{std::move(parts[0]), std::move(parts[1])}},
            Message("Validation", "Each model was fitted once more on a fresh random split, and scored on "
                                  "the %1 of people who were held out.")
                .arg(Percent{testFraction}));
    }

    [[nodiscard]] ValidationPlan planRepeatedKFold() const {
        const auto foldCount = static_cast<std::size_t>(study_.training.foldCount);
        const std::size_t repeatCount = computeRepeatCount(foldCount, 2, 10);
        return {repeatCount,
                [&data = data_, rows = rows_, foldCount, seed = seed_](std::size_t repeat) {
                    return makeValidationFolds(data, rows, foldCount, deriveSeed(seed, repeat));
                },
                false,
                Message("Validation",
                        "The people were dealt into %1 folds, each held out in turn. Number of deals: %2.")
                    .arg(foldCount)
                    .arg(repeatCount)};
    }

    // Holding out a leaver lowers the training positive rate, which would bias only the leavers' scores
    // downward. One group of the opposite class is therefore dropped too.
    [[nodiscard]] ValidationPlan planLeaveOneOut() const {
        const auto strata = stratifyGroups(data_, rows_);
        Random random(seed_);
        std::vector<ml::FoldRows> splits;
        for (std::size_t outcome = 0; outcome < 2; ++outcome) {
            const std::vector<RowIndices>& oppositeGroups = strata.at(1 - outcome);
            for (const RowIndices& group : strata.at(outcome)) {
                const RowIndex droppedRow = oppositeGroups.size() > 1
                                                ? oppositeGroups[random.nextBelow(oppositeGroups.size())][0]
                                                : group[0];
                RowIndices training = rows_;
                std::erase_if(training, [&](RowIndex row) {
                    return data_.groups[row] == data_.groups[group[0]] ||
                           data_.groups[row] == data_.groups[droppedRow];
                });
                splits.push_back({std::move(training), group});
            }
        }
        const std::size_t employeeCount = splits.size();
        return makePooledPlan(
            std::move(splits),
            Message("Validation",
                    "Each of the %1 people was held out alone, and scored by a fit on the others.")
                .arg(employeeCount));
    }

    [[nodiscard]] ValidationPlan planBootstrap() const {
        const std::size_t drawCount = computeRepeatCount(1, 10, 100);
        return {(drawCount + bootstrapBatchSize - 1) / bootstrapBatchSize,
                [strata = stratifyGroups(data_, rows_), drawCount, seed = seed_](std::size_t batch) {
                    std::vector<ml::FoldRows> splits;
                    for (std::size_t draw = batch * bootstrapBatchSize;
                         draw < drawCount && splits.size() < bootstrapBatchSize; ++draw) {
                        splits.push_back(drawWithReplacement(strata, Random(deriveSeed(seed, draw))));
                    }
                    return splits;
                },
                false,
                Message("Validation",
                        "People were drawn with replacement to train on, and those not drawn were "
                        "scored. Number of draws: %1.")
                    .arg(drawCount)};
    }

    // Employees with rows on both sides of the date are held out fold by fold, so that no employee's earlier
    // rows are used to predict their later rows.
    [[nodiscard]] ValidationPlan planLatestPeriod() const {
        if (study_.getForecast() != nullptr) {
            return makePooledPlan(
                makeValidationFolds(data_, rows_, latestPeriodFoldCount, seed_),
                Message("Validation", "The people were dealt into %1 folds, each held out in turn.")
                    .arg(latestPeriodFoldCount));
        }
        const data::Column& column = study_.getTable().columns[findPeriodColumn(study_).value()];
        std::vector<OptionalDate> dates = study_.workforce->trainingRows.recordDates;
        for (std::size_t row = dates.size(); row < data_.frame.rowCount; ++row) {
            dates.push_back(column.getDate(study_.workforce->trainingRows.tableRows[row]));
        }
        RowIndices datedRows = rows_;
        std::erase_if(datedRows, [&](RowIndex row) { return !dates[row]; });
        const Date periodStart = findLatestPeriodStart(datedRows, dates, column.name);
        const auto isInLatestPeriod = [&](RowIndex row) { return dates[row] >= periodStart; };

        std::vector<std::uint8_t> periodMasks(data_.frame.rowCount);
        for (const RowIndex row : datedRows) {
            periodMasks[data_.groups[row]] |= isInLatestPeriod(row) ? 1U : 2U;
        }
        std::vector<ml::FoldRows> splits;
        if (std::ranges::contains(periodMasks, 3)) {
            splits = makeValidationFolds(data_, datedRows, latestPeriodFoldCount, seed_);
        } else {
            splits.emplace_back(datedRows, datedRows);
        }
        for (ml::FoldRows& split : splits) {
            std::erase_if(split.training, isInLatestPeriod);
            std::erase_if(split.heldOut, std::not_fn(isInLatestPeriod));
        }
        return makePooledPlan(
            std::move(splits),
            Message("Validation", "The models learned from rows whose “%1” is before %2, and were scored on "
                                  "other people’s rows from that day on.")
                .arg(column.name)
                .arg(periodStart));
    }

private:
    [[nodiscard]] ValidationPlan makePooledPlan(std::vector<ml::FoldRows> splits, Message description) const {
        std::erase_if(splits, [&](const ml::FoldRows& split) {
            return split.heldOut.empty() || !ml::hasBothClasses(data_, split.training);
        });
        return {1, [splits = std::move(splits)](std::size_t /*batch*/) { return splits; }, true,
                std::move(description)};
    }

    [[nodiscard]] std::size_t computeRepeatCount(std::size_t fitsPerRepeat, double minRepeats,
                                                 double maxRepeats) const {
        const int requestedRepeats = std::min(study_.training.validationRepeats, maxValidationRepeats);
        const double repeatsInBudget =
            validationBudget / (static_cast<double>(fitsPerRepeat) * std::max(fitCost_, 1.0));
        return static_cast<std::size_t>(
            requestedRepeats > 0 ? requestedRepeats : std::clamp(repeatsInBudget, minRepeats, maxRepeats));
    }

    static ml::FoldRows drawWithReplacement(const std::array<std::vector<RowIndices>, 2>& strata,
                                            Random random) {
        ml::FoldRows split;
        for (const std::vector<RowIndices>& groups : strata) {
            std::vector<bool> isDrawn(groups.size());
            for (std::size_t draw = 0; draw < groups.size(); ++draw) {
                const std::size_t group = random.nextBelow(groups.size());
                isDrawn[group] = true;
                split.training.append_range(groups[group]);
            }
            for (std::size_t group = 0; group < groups.size(); ++group) {
                if (!isDrawn[group]) {
                    split.heldOut.append_range(groups[group]);
                }
            }
        }
        return split;
    }

    // The latest start date whose period has a tenth of the rows and minClassCount rows of each class.
    [[nodiscard]] Date findLatestPeriodStart(RowIndices datedRows, const std::vector<OptionalDate>& dates,
                                             const QString& columnName) const {
        constexpr std::size_t minClassCount = 10;
        std::ranges::sort(datedRows, std::greater(), [&](RowIndex row) { return dates[row]; });
        std::array<std::size_t, 2> latestClassCounts{};
        for (std::size_t count = 1; count < datedRows.size(); ++count) {
            ++latestClassCounts.at(data_.labels[datedRows[count - 1]]);
            const bool isDateBoundary = dates[datedRows[count]] < dates[datedRows[count - 1]];
            if (isDateBoundary && 10 * count >= datedRows.size() &&
                std::ranges::min(latestClassCounts) >= minClassCount) {
                if (std::ranges::min(ml::countGroupsByClass(data_, RowSpan(datedRows).subspan(count))) >=
                    minClassCount) {
                    return *dates[datedRows[count - 1]];
                }
                break;
            }
        }
        throw UserError(Message("Validation",
                                "No date in “%1” has at least %2 leavers and %2 stayers both before "
                                "and after it, so the latest period cannot be tested.")
                            .arg(columnName)
                            .arg(minClassCount));
    }

    const study::Study& study_;
    const ml::LabeledFrame& data_;
    Seed seed_;
    RowIndices rows_;
    double fitCost_;
};

} // namespace

std::optional<Message> checkValidationScheme(study::ValidationScheme scheme, const study::Study& study) {
    if (const workforce::Forecast* forecast = study.getForecast();
        forecast != nullptr && scheme != study::ValidationScheme::None) {
        const Message& name = getValidationSchemeInfo(scheme).name;
        if (!forecast->period.hasBacktest) {
            return Message("Validation",
                           "“%1” would have to learn from the very months that it tests, because "
                           "these dates allow no back-test. Choose a shorter horizon, or no further check.")
                .arg(name);
        }
        if (scheme == study::ValidationScheme::LeaveOneOut) {
            return Message("Validation",
                           "“%1” does not apply to a forecast: leaving out one person would only "
                           "repeat the back-test. Use repeated k-fold instead.")
                .arg(name);
        }
        return std::nullopt;
    }
    if (scheme == study::ValidationScheme::LeaveOneOut &&
        study.workforce->getEmployeeCount() > maxLeaveOneOutEmployees) {
        return Message("Validation",
                       "Leave-one-out is for tables of up to %1 people, and this one has %2. Use "
                       "repeated k-fold instead.")
            .arg(maxLeaveOneOutEmployees)
            .arg(study.workforce->getEmployeeCount());
    }
    if (scheme == study::ValidationScheme::LatestPeriod && !findPeriodColumn(study)) {
        return Message("Validation",
                       "Testing on the latest period needs a record date or a hire date, and the "
                       "table has neither.");
    }
    return std::nullopt;
}

ValidationPlan planValidation(const study::Study& study, double fitCost) {
    if (const auto error = checkValidationScheme(study.training.validation, study)) {
        throw UserError(*error);
    }
    // In the order of the enum, after None.
    constexpr std::array planMethods{&ValidationPlanner::planHoldout, &ValidationPlanner::planRepeatedKFold,
                                     &ValidationPlanner::planLeaveOneOut, &ValidationPlanner::planBootstrap,
                                     &ValidationPlanner::planLatestPeriod};
    const ValidationPlanner planner(study, fitCost);
    ValidationPlan plan =
        (planner.*planMethods.at(static_cast<std::size_t>(study.training.validation) - 1))();
    if (study.training.validation == study::ValidationScheme::LatestPeriod &&
        study.workforce->trainingRows.recordDates.empty()) {
        plan.notices.push_back(
            {"latest-hires",
             Message("Validation", "The latest hires have had little time to leave and all have short "
                                   "tenure, so this is a harsh test, above all of accuracy and F1.")});
    }
    if (planner.getRowCount() < findUsableRows(*study.workforce).size()) {
        plan.notices.push_back(
            {"sampled", Message("Validation", "To save time, a sample of %1 rows was used.")
                            .arg(planner.getRowCount())});
    }
    return study.getForecast() != nullptr ? separatePeriods(std::move(plan), *study.workforce)
                                          : std::move(plan);
}

} // namespace attrition::evaluation
