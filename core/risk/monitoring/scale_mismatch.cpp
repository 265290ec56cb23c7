#include "core/risk/monitoring/scale_mismatch.h"

#include "core/base/median.h"
#include "core/base/privacy.h"
#include "core/data/dataset/history.h"
#include "core/workforce/lexicon/temporal_names.h"
#include "core/workforce/sampling/history_features.h"

#include <algorithm>
#include <cmath>

namespace attrition::risk {
namespace {

constexpr double minScaleFactor = 2.5;
constexpr double maxYearlyPayGrowth = 1.9;
constexpr double maxTotalPayGrowth = 8;

// The magnitudes of a column for the same employees, or at the same quantiles, in both tables.
struct ScaleEvidence {
    std::vector<double> ratios;    // of the file's value to the study's
    bool isRepresentative = false; // false for a part of the staff that the study does not know
    bool isMostlyOutOfRange = false;
};

// Zero is the same on every scale, so it is omitted like a missing value.
std::vector<double> readSortedMagnitudes(const data::Column& column, RowSpan rows) {
    std::vector<double> magnitudes;
    for (const RowIndex row : rows) {
        if (const double magnitude = std::abs(column.getValue(row)); magnitude > 0) {
            magnitudes.push_back(magnitude);
        }
    }
    std::ranges::sort(magnitudes);
    return magnitudes;
}

ScaleEvidence collectScaleEvidence(const data::Column& reference, RowSpan referenceRows,
                                   const data::Column& column, const workforce::EncodedTable& encoded) {
    const std::vector<double> expected = readSortedMagnitudes(reference, referenceRows);
    const std::vector<double> observed = readSortedMagnitudes(column, encoded.activeRows);
    if (std::min(expected.size(), observed.size()) < minReportedGroupSize) {
        return {};
    }
    const auto outOfRangeCount = std::ranges::count_if(
        observed, [&](double value) { return value < expected.front() || value > expected.back(); });
    ScaleEvidence evidence{workforce::computeValueRatios(column, reference, encoded.matchedRows), true,
                           2 * outOfRangeCount > std::ssize(observed)};
    if (evidence.ratios.size() < minReportedGroupSize) {
        evidence.ratios.clear();
        for (std::size_t decile = 1; decile < 10; ++decile) {
            evidence.ratios.push_back(observed[decile * observed.size() / 10] /
                                      expected[decile * expected.size() / 10]);
        }
        evidence.isRepresentative = 2 * observed.size() >= expected.size();
    }
    return evidence;
}

// The usual unit that explains `ratio` after a growth of up to `maxGrowth`; else `ratio`, rounded.
double roundToUnitFactor(double ratio, double maxGrowth) {
    for (const double factor : {12.0, 1 / 12.0, 100.0, 0.01, 1000.0, 0.001}) {
        if (ratio >= 0.85 * factor && ratio <= maxGrowth * factor) {
            return factor;
        }
    }
    const auto roundFactor = [](double factor) {
        return factor >= 10 ? std::round(factor) : std::round(10 * factor) / 10;
    };
    return ratio > 1 ? roundFactor(ratio) : 1 / roundFactor(1 / ratio);
}

std::optional<double> findScaleFactor(ScaleEvidence evidence, const workforce::FeatureSpec& feature,
                                      double elapsedYears) {
    if (evidence.ratios.empty()) {
        return std::nullopt;
    }
    const bool isPay = workforce::names::matchesPayName(text::TokenizedText(feature.columnName));
    const double maxGrowth =
        isPay ? std::min(std::pow(maxYearlyPayGrowth, 1 + elapsedYears), maxTotalPayGrowth) : 1.2;
    const double ratio = computeMedian(evidence.ratios);
    const bool mayBeNewHires =
        feature.semanticType == workforce::SemanticType::Tenure && ratio < 1 && !evidence.isRepresentative;
    if (mayBeNewHires || (ratio > 1 / minScaleFactor && ratio < std::max(minScaleFactor, maxGrowth))) {
        return std::nullopt;
    }
    // A unit multiplies every value alike, unlike a busy month.
    const auto similarCount = std::ranges::count_if(
        evidence.ratios, [&](double other) { return other > ratio / 1.5 && other < 1.5 * ratio; });
    const bool isUniform = evidence.isRepresentative && 3 * similarCount >= 2 * std::ssize(evidence.ratios);
    return isUniform || evidence.isMostlyOutOfRange ? std::optional(roundToUnitFactor(ratio, maxGrowth))
                                                    : std::nullopt;
}

void divideColumn(data::Column& column, double factor) {
    data::StringPool rawValues;
    for (std::size_t index = 0; index < column.values.size(); ++index) {
        // The text's precision drops the rounding error of the division.
        const QByteArray text = QByteArray::number(column.values[index] / factor, 'g', 12);
        if (std::isnan(column.values[index])) {
            rawValues.add(column.rawValues[index]);
        } else {
            rawValues.add(text.toStdString());
            column.values[index] = text.toDouble();
        }
    }
    column.rawValues = std::move(rawValues);
}

Message describeMismatches(std::span<const study::ColumnScale> scales) {
    std::vector<Message> descriptions;
    descriptions.reserve(scales.size());
    for (const auto& [columnName, factor] : scales) {
        descriptions.push_back((factor > 1 ? Message("Risk", "“%1” is about %2 times as large")
                                           : Message("Risk", "“%1” is about %2 times smaller"))
                                   .arg(columnName)
                                   .arg(Decimal{std::max(factor, 1 / factor)}));
    }
    return Message("Risk", "This file seems to use other units than the study, such as yearly instead of "
                           "monthly amounts: %1.")
        .arg(descriptions);
}

} // namespace

ScaleMismatchError::ScaleMismatchError(std::vector<study::ColumnScale> scales)
    : UserError(describeMismatches(scales)), scales_(std::move(scales)) {}

std::vector<study::ColumnScale> getMismatchedScales(const std::exception_ptr& error) {
    try {
        if (error) {
            std::rethrow_exception(error);
        }
        return {};
    } catch (const ScaleMismatchError& mismatch) {
        return mismatch.getScales();
    } catch (const std::exception&) {
        return {};
    }
}

Message describeConversion(const study::ColumnScale& scale) {
    return (scale.factor > 1 ? Message("Risk", "“%1” divided by %2")
                             : Message("Risk", "“%1” multiplied by %2"))
        .arg(scale.columnName)
        .arg(Decimal{std::max(scale.factor, 1 / scale.factor)});
}

data::Table convertScales(data::Table table, std::span<const study::ColumnScale> scales) {
    for (const auto& [columnName, factor] : scales) {
        const std::optional<std::size_t> columnIndex = table.findColumn(columnName);
        if (!columnIndex || table.columns[*columnIndex].type != data::ColumnType::Number) {
            throw UserError(
                Message("Risk", "The file has no column of numbers named “%1” to convert.").arg(columnName));
        }
        data::Column& column = table.columns[*columnIndex];
        divideColumn(column, factor);
        for (data::JoinedTable& join : table.joins) {
            if (const qsizetype index = join.columnNames.indexOf(column.name); index >= 0 && join.history) {
                auto history = std::make_shared<data::History>(*join.history);
                divideColumn(history->columns[index], factor);
                join.history = std::move(history);
            }
        }
    }
    return table;
}

void requireMatchingScales(const study::Study& study, const data::Table& table,
                           const workforce::EncodedTable& encoded,
                           std::span<const study::ColumnScale> appliedScales) {
    const workforce::Workforce& workforce = *study.workforce;
    const RowIndices referenceRows = workforce.getCurrentEmployees().tableRows;
    std::vector<study::ColumnScale> mismatches;
    for (const workforce::FeatureSpec& feature : workforce.features) {
        const data::Column& column = table.columns[table.findColumn(feature.columnName).value()];
        const bool isConfirmed = std::ranges::any_of(appliedScales, [&](const study::ColumnScale& scale) {
            return scale.factor == 1 && table.findColumn(scale.columnName) == table.findColumn(column.name);
        });
        if (feature.encoding != workforce::ColumnEncoding::Number ||
            column.type != data::ColumnType::Number || workforce::isHistoryTransform(feature.transform) ||
            isConfirmed) {
            continue;
        }
        if (const std::optional<double> factor =
                findScaleFactor(collectScaleEvidence(study.getTable().getColumn(feature.columnId),
                                                     referenceRows, column, encoded),
                                feature, encoded.elapsedYears)) {
            mismatches.push_back({column.name, *factor});
        }
    }
    if (!mismatches.empty()) {
        throw ScaleMismatchError(std::move(mismatches));
    }
}

} // namespace attrition::risk
