#pragma once

// A small synthetic staff file in which only overtime and low pay predict attrition.

#include "core/base/logistic.h"
#include "core/evaluation/training.h"
#include "core/workforce/schema_inference/schema_inference.h"
#include "tests/support/staff_table_builder.h"

#include <algorithm>

namespace attrition::test {

struct StaffFile : StaffTableBuilder {
    explicit StaffFile(int employeeCount, Seed seed = 1, int firstId = 1000, double effectSize = 1)
        : StaffTableBuilder(makeEmpty(employeeCount)) {
        const QStringList teams{"Sales", "Support", "R&D <b>", "Finance"};
        const auto generateCells = [&](int row, Random& random) -> QStringList {
            const bool hasOvertime = random.nextUniform() < 0.3;
            const double pay = random.nextNormal();
            const bool hasLeft =
                random.nextUniform() < sigmoid(-1.8 + effectSize * ((hasOvertime ? 2.2 : 0) - pay));
            return {QStringLiteral("00%1").arg(firstId + row),
                    teams[random.nextBelow(4)],
                    hasOvertime ? "Yes" : "No",
                    QString::number(4000 + 10 * std::lround(60 * pay)),
                    QString::number(1 + random.nextBelow(40)),
                    QString::number(22 + random.nextBelow(40)),
                    random.nextBelow(2) == 0 ? "Female" : "Male",
                    hasLeft ? "Left" : "Active"};
        };
        addColumns({{"Employee ID", "Team", "Overtime", "Pay", "Commute", "Age", "Gender", "Status"},
                    seed,
                    generateCells});
    }
};

inline study::Study makeTrainedStudy(study::Study study, std::vector<std::string> models) {
    study.workforce = std::make_shared<const workforce::Workforce>(
        workforce::buildWorkforce(study.getTable(), study.schema));
    study.training.learnerIds = std::move(models);
    study.results = evaluation::trainModels(study);
    return study;
}

inline std::size_t findFeatureIndex(const study::Study& study, const QString& name) {
    const std::vector<workforce::FeatureSpec>& features = study.workforce->features;
    return static_cast<std::size_t>(std::ranges::find(features, name, &workforce::FeatureSpec::columnName) -
                                    features.begin());
}

} // namespace attrition::test
