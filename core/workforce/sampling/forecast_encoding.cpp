#include "core/workforce/sampling/forecast_encoding.h"

#include "core/base/median.h"
#include "core/workforce/lexicon/exit_types.h"
#include "core/workforce/sampling/history_features.h"
#include "core/workforce/schema/name_index.h"

namespace attrition::workforce {

ForecastEncoder::ForecastEncoder(const data::Table& table, DatasetSchema schema, const Workforce& workforce,
                                 OptionalDate asOfDate)
    : table_(table), schema_(std::move(schema)), workforce_(workforce) {
    addUnseenExitReasons();
    schema_.asOfDate = asOfDate ? asOfDate : workforce.asOfDate;
    history_ = buildEmploymentHistory(table, schema_);
    if (!asOfDate && history_.latestDataDate > std::max(workforce.latestDate, workforce.asOfDate)) {
        schema_.asOfDate = history_.latestDataDate;
        history_ = buildEmploymentHistory(table, schema_);
    }
    samples_ = {makeRowIndices(table.getRowCount()),
                std::vector<OptionalDate>(table.getRowCount(), history_.asOfDate)};
    for (const EmploymentSpell& spell : history_.spells) {
        for (const auto& [date, row] : history_.records.getRowsAsOf(spell.employeeIndex, history_.asOfDate)) {
            samples_.dates[row] = date;
        }
        samples_.dates[spell.tableRow] = spell.exitDate.value_or(history_.asOfDate);
    }
    EmployeeSamples current;
    appendSamples(current, history_, history_.asOfDate);
    activeRows_ = std::move(current.tableRows);
    std::ranges::sort(activeRows_);
    for (const RowIndex row : activeRows_) {
        samples_.dates[row] = history_.asOfDate;
    }
}

void ForecastEncoder::addUnseenExitReasons() {
    ForecastSettings& settings = schema_.forecast;
    if (!settings.reasonColumn) {
        return;
    }
    const data::Column& column = table_.getColumn(*settings.reasonColumn);
    const NameIndex knownReasons(settings.reasons | std::views::transform(&ExitReason::value) |
                                 std::ranges::to<QStringList>());
    const std::vector<std::optional<ExitType>> types = recognizeExitTypes(column);
    for (std::size_t level = 0; level < types.size(); ++level) {
        if (types[level] && !knownReasons.findIndex(column, level)) {
            settings.reasons.push_back({column.getLevelName(level), *types[level]});
        }
    }
}

void ForecastEncoder::completeEncoding(EncodedTable& encoded, const data::Table& studyTable) const {
    bool needsHistory = false;
    for (const auto [feature, column] : std::views::zip(workforce_.features, encoded.rows.frame.columns)) {
        const std::size_t columnIndex = table_.getIndex(feature.columnId);
        const bool isJoined = data::findJoinedHistory(table_, columnIndex).has_value();
        if (isHistoryTransform(feature.transform)) {
            column.values =
                readHistoryFeature(table_, schema_, history_, samples_, columnIndex, feature.transform);
            needsHistory = needsHistory || (!isTeamTransform(feature.transform) && !isJoined);
        } else if (isJoined) {
            const JoinedColumnAsOf joined(table_, schema_, samples_, columnIndex);
            column.values = column.kind == ml::FrameColumn::Kind::Numeric
                                ? joined.makeReader().readNumbers(0)
                                : joined.makeReader().readLevelIndices(0, feature.levels);
        } else {
            rewindDurations(column.values, table_, schema_, history_, samples_, columnIndex);
        }
    }
    if (needsHistory && history_.records.empty()) {
        encoded.notices.push_back(
            {"no-history",
             Message("Forecast",
                     "The models use averages and changes over time, but this file has one row for "
                     "each person, so its risks are less sure. Include the earlier periods."),
             Notice::Level::Warning});
    }
    std::vector<PayScale> payScales = fitPayScales(encoded, studyTable);
    for (const PayScale& scale : payScales) {
        scale.convertToRatios(encoded.rows.frame, samples_.tableRows);
    }
    encoded.forecastSource = std::make_shared<const ForecastSource>(
        std::make_shared<const data::Table>(table_), schema_, history_.asOfDate, std::move(payScales),
        completeTeamFeatures(encoded));
    encoded.notices.append_range(history_.notices);
    if (!encoded.outcomeLabels.empty() && history_.asOfDate > workforce_.asOfDate) {
        labelHorizonExits(encoded);
    }
}

// A part of the staff does not show its teams, and a roster does not show their exits.
TeamValues ForecastEncoder::completeTeamFeatures(EncodedTable& encoded) const {
    const ml::Frame& studyFrame = workforce_.forecast->currentRows.frame;
    const TeamValues studyValues =
        collectTeamValues(workforce_, studyFrame, makeRowIndices(studyFrame.rowCount));
    ml::Frame& frame = encoded.rows.frame;
    TeamValues values = collectTeamValues(workforce_, frame, activeRows_);
    const bool hasExits = std::ranges::any_of(history_.spells, &EmploymentSpell::hasLeftEmployer);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const FeatureSpec& feature = workforce_.features[index];
        if (!isTeamTransform(feature.transform) ||
            (isWholeStaff() && (hasExits || feature.transform == FeatureTransform::TeamSize))) {
            continue;
        }
        values[index] = studyValues[index];
        std::ranges::transform(frame.columns[findFirstFeature(workforce_.features, index)].values,
                               frame.columns[index].values.begin(),
                               [&](double level) { return findTeamValue(values[index], level); });
        encoded.notices.push_back(
            {"earlier-team-values",
             Message("Forecast", "This file cannot show “%1”, so it is taken as it was on %2.")
                 .arg(feature.displayName)
                 .arg(workforce_.asOfDate.value())});
    }
    return values;
}

std::vector<PayScale> ForecastEncoder::fitPayScales(EncodedTable& encoded,
                                                    const data::Table& studyTable) const {
    constexpr std::size_t minRowsForGeneralRise = 20;
    // A part of the staff does not show what its peers are paid, only how much pay has risen.
    std::vector<PayScale> scales = workforce_.forecast->payScales;
    for (PayScale& scale : scales) {
        const PayScale studyScale = scale;
        scale.fitMedians(encoded.rows.frame, activeRows_);
        if (isWholeStaff()) {
            continue;
        }
        const FeatureSpec& feature = workforce_.features[scale.featureIndex];
        std::vector<double> ratios = computeValueRatios(
            table_.getColumn(feature.columnId), studyTable.getColumn(feature.columnId), encoded.matchedRows);
        const double growth = ratios.size() < minRowsForGeneralRise ? 1 : computeMedian(ratios);
        scale.groups = studyScale.groups;
        for (PeerGroupPay& group : scale.groups) {
            group.medianPay *= growth;
        }
        scale.medianRise = growth == 1 ? studyScale.medianRise : scale.medianRise;
        encoded.notices.push_back(
            {"earlier-pay-scale",
             (growth == 1
                  ? Message("Forecast", "This file holds only part of the staff, so “%1” is compared "
                                        "with what peers were paid on %2.")
                  : Message("Forecast", "This file holds only part of the staff, so “%1” is compared "
                                        "with what peers were paid on %2, plus the %3 by which it has "
                                        "typically risen in this file."))
                 .arg(feature.columnName)
                 .arg(workforce_.asOfDate.value())
                 .arg(Percent{growth - 1})});
    }
    return scales;
}

void ForecastEncoder::labelHorizonExits(EncodedTable& encoded) const {
    const ForecastPeriod& period = workforce_.forecast->period;
    const Date horizonEnd = period.getHorizonEnd(period.asOfDate);
    encoded.hasExitTypes = schema_.forecast.getScope() == workforce_.forecast->scope;
    encoded.horizonLabels.assign(table_.getRowCount(), OutcomeLabel::Excluded);
    // Without exit dates there are no spells of leavers, but any exit so far is within the horizon.
    if (history_.records.empty() && !schema_.findColumnBySemanticType(SemanticType::ExitDate)) {
        if (history_.asOfDate <= horizonEnd) {
            encoded.horizonLabels = encoded.outcomeLabels;
            encoded.hasExitTypes = workforce_.forecast->scope == ExitScope::AllExits;
        }
        return;
    }
    for (const EmploymentSpell& spell : history_.spells) {
        if (spell.getStartDate() <= period.asOfDate &&
            (!spell.exitDate || spell.exitDate > period.asOfDate)) {
            const bool isPositive = spell.isPredictedExit && spell.exitDate <= horizonEnd;
            encoded.horizonLabels[spell.tableRow] = isPositive ? OutcomeLabel::Left : OutcomeLabel::Stayed;
        }
    }
}

} // namespace attrition::workforce
