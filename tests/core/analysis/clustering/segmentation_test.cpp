#include "core/analysis/clustering/k_means.h"
#include "core/analysis/clustering/segmentation.h"
#include "core/base/privacy.h"
#include "tests/support/staff_table_builder.h"

#include <gmock/gmock.h>

namespace attrition::analysis {
namespace {

using testing::AllOf;
using testing::HasSubstr;

// Three interleaved clusters. The only leavers are half of the first cluster.
workforce::Workforce makeThreeClusterWorkforce() {
    StaffTableBuilder builder = StaffTableBuilder::makeDefault(600);
    builder.removeColumn("Salary").removeColumn("City").removeColumn("Status");
    builder.addColumn("Status", [](int row) { return row % 6 == 0 ? "Terminated" : "Active"; });
    builder.addNumericColumn(
        "Age", [](int row) { return 24 + 15 * (row % 3) + StaffTableBuilder::generateNoise(row, 5, 1); });
    builder.addNumericColumn(
        "Tenure", [](int row) { return 1 + 8 * (row % 3) + StaffTableBuilder::generateNoise(row, 3, 2); });
    builder.addColumn("City", [](int row) { return QStringList{"İzmir", "Bursa", "Ankara"}[row % 3]; });
    return InferredDataset(builder).makeWorkforce();
}

TEST(Segmentation, RecoversAndDescribesSyntheticClusters) {
    for (const ClusteringMethod method : {ClusteringMethod::KMeans, ClusteringMethod::KMedians}) {
        const Segmentation segmentation = findSegments(makeThreeClusterWorkforce(), {method});
        ASSERT_EQ(segmentation.segments.size(), 3U);
        EXPECT_EQ(segmentation.segments[0].employeeCount, 200U);
        EXPECT_EQ(segmentation.segments[0].leaverCount, 100U);
        EXPECT_THAT(text::renderText(segmentation.segments[0].description).toStdString(),
                    AllOf(HasSubstr("young"), HasSubstr("short tenure"), HasSubstr("İzmir")));
        EXPECT_TRUE(segmentation.notices.empty());
    }
}

TEST(Segmentation, PartitionsAllEmployeesIntoReportableSegments) {
    for (const int employeeCount : {20, 33, 90}) {
        StaffTableBuilder builder = StaffTableBuilder::makeDefault(employeeCount);
        builder.getCell(1, "Salary") = "9000000";
        const workforce::Workforce workforce = InferredDataset(builder).makeWorkforce();
        for (std::size_t segmentCount = 4; segmentCount <= maxSegmentCount; ++segmentCount) {
            int assignedCount = 0;
            for (const Segment& segment : findSegments(workforce, {.segmentCount = segmentCount}).segments) {
                EXPECT_GE(segment.employeeCount, minReportedGroupSize);
                assignedCount += static_cast<int>(segment.employeeCount);
            }
            EXPECT_EQ(assignedCount, employeeCount);
        }
    }
}

TEST(Segmentation, RejectsTooFewEmployees) {
    workforce::Workforce workforce = makeThreeClusterWorkforce();
    workforce.latestRows.resize(9);
    EXPECT_THAT(captureUserError([&] { findSegments(workforce, {}); }), HasSubstr("too few"));
}

TEST(PrincipalComponents, AlignWithTheMajorAndMinorAxes) {
    const PrincipalComponents components(PointMatrix{2, {2, 2, -2, -2, 1, -1, -1, 1}});
    EXPECT_NEAR(components.explainedVarianceRatios[0], 0.8, 1e-5);
    EXPECT_NEAR(components.scores[0][0], std::sqrt(8), 1e-5);
    EXPECT_NEAR(components.scores[1][0], 0, 1e-5);
}

} // namespace
} // namespace attrition::analysis
