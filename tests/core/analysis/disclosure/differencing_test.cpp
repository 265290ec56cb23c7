// Subtracts the published groups of different pages from each other, as a reader could.

#include "core/analysis/descriptive_statistics/breakdown.h"
#include "core/analysis/fairness/fairness_audit.h"
#include "core/base/privacy.h"
#include "core/risk/scoring/risk_summary.h"
#include "tests/support/staff_table_builder.h"

#include <gmock/gmock.h>

#include <cmath>

namespace attrition::analysis {
namespace {

constexpr std::size_t unitColumn = 1;
constexpr std::size_t squadColumn = 2;
constexpr int squadCount = 9;

// A set of squads, one bit each.
using SquadSet = std::uint32_t;

struct SquadWorkforce {
    study::Study study;
    std::vector<int> squadByRow;
    std::array<std::size_t, squadCount> employeeCounts{};
    std::array<std::size_t, squadCount> currentCounts{};
};

// Three units of three squads. Squads have equal sizes often, so that ties are tested.
SquadWorkforce makeSquadWorkforce(Seed seed) {
    Random random(seed);
    SquadWorkforce result;
    StaffTableBuilder builder{{"Employee ID", "Unit", "Squad", "Status"}, {}};
    for (int squad = 0; squad < squadCount; ++squad) {
        const std::size_t size =
            random.nextBelow(4) == 0 ? 1 + random.nextBelow(4) : 6 + 4 * random.nextBelow(3);
        result.squadByRow.resize(result.squadByRow.size() + size, squad);
    }
    random.shuffle(result.squadByRow);
    for (const int squad : result.squadByRow) {
        const bool hasLeft = random.nextBelow(4) == 0;
        ++result.employeeCounts[squad];
        result.currentCounts[squad] += hasLeft ? 0 : 1;
        builder.rows.push_back({QString("E%1").arg(builder.rows.size()), QString("Unit %1").arg(squad / 3),
                                QString("Squad %1").arg(squad), hasLeft ? "Left" : "Active"});
    }
    study::Study& study = result.study = builder.makeStudy();
    study.workforce = std::make_shared<const workforce::Workforce>(
        workforce::buildWorkforce(study.getTable(), study.schema));
    return result;
}

std::vector<SquadSet> getSquadSets(const SquadWorkforce& squads, const Grouping& grouping) {
    std::vector<SquadSet> sets(grouping.groupNames.size());
    const workforce::Workforce& workforce = *squads.study.workforce;
    for (std::size_t employee = 0; employee < workforce.latestRows.size(); ++employee) {
        const RowIndex row = workforce.trainingRows.tableRows[workforce.latestRows[employee]];
        sets[grouping.groupByEmployee[employee]] |= 1U << squads.squadByRow[row];
    }
    return sets;
}

// Fails if a published set, minus any published sets that it contains, is a small group.
void expectNoSmallDifference(const std::vector<SquadSet>& published, std::span<const std::size_t> counts) {
    std::vector<SquadSet> derived = published;
    for (std::size_t index = 0; index < derived.size(); ++index) {
        const SquadSet set = derived[index];
        std::size_t memberCount = 0;
        for (int squad = 0; squad < squadCount; ++squad) {
            memberCount += (set >> squad & 1U) * counts[squad];
        }
        ASSERT_FALSE(isSmallGroup(memberCount)) << "squad set " << set;
        for (const SquadSet subset : published) {
            if ((set & subset) == subset && !std::ranges::contains(derived, set ^ subset)) {
                derived.push_back(set ^ subset);
            }
        }
    }
}

TEST(Differencing, RecoversNoSmallGroupAcrossPagesOrNestedColumns) {
    for (Seed seed = 1; seed <= 200; ++seed) {
        SCOPED_TRACE(seed);
        const SquadWorkforce squads = makeSquadWorkforce(seed);
        const study::Study& study = squads.study;
        std::vector<SquadSet> headcountSets{(1U << squadCount) - 1};
        std::vector<SquadSet> riskSets = headcountSets;
        for (const std::size_t column : {unitColumn, squadColumn}) {
            headcountSets.append_range(getSquadSets(
                squads, computeAttritionBreakdown(study, column, risk::maxComparedGroupCount).grouping));
            const std::vector<SquadSet> auditedSets = getSquadSets(
                squads, groupEmployees(study.getTable(), *study.workforce,
                                       workforce::readWorkforceColumn(study.getTable(), study.schema,
                                                                      *study.workforce, column),
                                       {.describesCurrentEmployees = true}));
            headcountSets.append_range(auditedSets);
            riskSets.append_range(auditedSets);

            // Each squad's risks sum to its own bit, so a group's sum identifies its squads.
            risk::RiskList list{.source = study.source,
                                .tableRows = study.workforce->getCurrentEmployees().tableRows};
            list.activeRows = makeRowIndices(list.tableRows.size());
            for (const RowIndex row : list.tableRows) {
                const int squad = squads.squadByRow[row];
                list.risks.push_back(static_cast<float>(1U << squad) /
                                     static_cast<float>(squads.currentCounts[squad]));
            }
            for (const risk::GroupRisk& group : risk::summarizeByColumn(study, list, column).groups) {
                riskSets.push_back(static_cast<SquadSet>(
                    std::lround(group.meanRisk * static_cast<double>(group.employeeCount))));
            }
        }
        expectNoSmallDifference(headcountSets, squads.employeeCounts);
        expectNoSmallDifference(riskSets, squads.currentCounts);
    }
}

TEST(Differencing, RecallOfFewLeaversIsSuppressedWithItsComplement) {
    StaffTableBuilder builder = StaffTableBuilder::makeEmpty(90);
    builder
        .addColumn("Religion", [](int row) { return QStringList{"Muslim", "Christian", "Jewish"}[row / 30]; })
        .addNumericColumn("Pay", [](int row) { return row * 7 % 31; })
        .addColumn("Status",
                   [](int row) { return row % 30 < std::array{2, 6, 9}[row / 30] ? "Left" : "Active"; });
    const InferredDataset dataset(builder);
    const FairnessAudit audit = auditFairness(dataset.table, dataset.schema, dataset.makeWorkforce(),
                                              {std::vector(90, 0.5F), makeRowIndices(90), 0.5})
                                    .at(0);
    for (const GroupFairness& group : audit.groups) {
        EXPECT_EQ(group.recall.has_value(), group.name == Message::fromVerbatim("Jewish"));
    }
}

} // namespace
} // namespace attrition::analysis
