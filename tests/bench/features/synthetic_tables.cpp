#include "tests/bench/features/synthetic_tables.h"

#include "core/base/logistic.h"
#include "tests/support/staff_table_builder.h"

#include <iomanip>
#include <iostream>

namespace attrition::bench {
namespace {

QStringList makeColumnNames(const TableShape& shape) {
    QStringList names{"Employee ID", "Gender"};
    for (int column = 0; column < shape.categoricalColumnCount; ++column) {
        names << QStringLiteral("Group %1").arg(column);
    }
    for (int column = 0; column < shape.integerColumnCount; ++column) {
        names << (column == 0 ? QStringLiteral("Tenure") : QStringLiteral("Count %1").arg(column));
    }
    for (int column = 0; column < shape.continuousColumnCount; ++column) {
        names << QStringLiteral("Measure %1").arg(column);
    }
    return names << "Status";
}

QStringList generateEmployeeCells(const TableShape& shape, int row, Random& random) {
    QStringList cells{QString::number(1'000'000 + row), random.nextBelow(2) == 0 ? "Female" : "Male"};
    double logit = -2;
    bool isInFirstGroup = false;
    for (int column = 0; column < shape.categoricalColumnCount; ++column) {
        const std::uint32_t levelCount = 2 + column * 5 % 19;
        const std::uint32_t level = std::min(random.nextBelow(levelCount), random.nextBelow(levelCount));
        cells << QStringLiteral("Unit ") + QChar('A' + level);
        isInFirstGroup = column == 0 ? level == 0 : isInFirstGroup;
        logit += column < 4 ? 0.6 * std::sin(level * (column + 1.0)) : 0;
    }
    for (int column = 0; column < shape.integerColumnCount; ++column) {
        const std::uint32_t count = std::min(random.nextBelow(25), random.nextBelow(25));
        cells << QString::number(count);
        logit += column == 0 && count < 4 ? (isInFirstGroup ? 2.5 : 1) : column == 1 ? -0.08 * count : 0;
    }
    for (int column = 0; column < shape.continuousColumnCount; ++column) {
        const double value = random.nextNormal();
        cells << QString::number(50 + 10 * value, 'f', 2);
        logit += column < 5 ? value / (column + 1) : 0;
    }
    return cells << (random.nextUniform() < sigmoid(logit) ? "Left" : "Active");
}

} // namespace

const std::vector<TableShape>& getTableShapes() {
    static const std::vector<TableShape> shapes{
        {"small", 1'500, 7, 12, 6},     {"categories", 16'000, 7, 3, 0}, {"numbers", 16'000, 1, 1, 24},
        {"wide", 3'000, 100, 100, 100}, {"large", 100'000, 6, 3, 1},     {"million", 1'000'000, 6, 3, 1}};
    return shapes;
}

QByteArray generateCsv(const TableShape& shape) {
    return StaffTableBuilder::generateCsv(shape.rowCount,
                                          {makeColumnNames(shape), static_cast<Seed>(shape.rowCount),
                                           std::bind_front(generateEmployeeCells, shape)});
}

void printMeasurement(const TableShape& shape, const std::string& label, double seconds,
                      const std::string& details) {
    std::cout << "| " << shape.name << " | " << label << " | " << std::fixed << std::setprecision(3)
              << seconds << " s | " << details << " |\n"
              << std::flush;
}

} // namespace attrition::bench
