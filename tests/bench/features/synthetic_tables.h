#pragma once

#include <QByteArray>

#include <string>
#include <vector>

namespace attrition::bench {

struct TableShape {
    std::string name;
    int rowCount = 0;
    int categoricalColumnCount = 0; // columns of 2 to 20 levels
    int integerColumnCount = 0;     // columns of small integers
    int continuousColumnCount = 0;  // columns in which nearly every value differs
};

const std::vector<TableShape>& getTableShapes();

// Adds ID, gender and status columns to those of `shape`. About a quarter of the rows are leavers, from a
// logistic model with thresholds and an interaction.
QByteArray generateCsv(const TableShape& shape);

// Prints one line of a Markdown table.
void printMeasurement(const TableShape& shape, const std::string& label, double seconds,
                      const std::string& details = {});

} // namespace attrition::bench
