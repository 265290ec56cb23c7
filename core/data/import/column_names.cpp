#include "core/data/import/column_names.h"

#include "core/text/case_folding.h"

#include <QSet>

namespace attrition::data {

QStringList makeUniqueColumnNames(QStringList names, std::vector<Notice>& notices) {
    QSet<QString> usedKeys;
    std::vector<qsizetype> indicesToRename;
    for (qsizetype index = 0; index < names.size(); ++index) {
        names[index] = names[index].simplified();
        const QString key = text::foldCase(names[index]);
        if (key.isEmpty() || usedKeys.contains(key)) {
            indicesToRename.push_back(index);
        }
        usedKeys.insert(key);
    }
    const bool isHeaderless = static_cast<qsizetype>(indicesToRename.size()) == names.size();
    for (const qsizetype index : indicesToRename) {
        const QString originalName = names[index];
        const QString baseName =
            originalName.isEmpty() ? QStringLiteral("Column %1").arg(index + 1) : originalName;
        names[index] = baseName;
        for (int suffix = 2; usedKeys.contains(text::foldCase(names[index])); ++suffix) {
            names[index] = baseName + QStringLiteral(" (%1)").arg(suffix);
        }
        usedKeys.insert(text::foldCase(names[index]));
        if (!originalName.isEmpty()) {
            notices.push_back(
                {"repeated-name",
                 Message("Import", "The name “%1” is used again, so that column is called “%2”.")
                     .arg(originalName)
                     .arg(names[index])});
        } else if (!isHeaderless) {
            notices.push_back(
                {"missing-name",
                 Message("Import", "A column has no name, so it is called “%1”.").arg(names[index])});
        }
    }
    return names;
}

} // namespace attrition::data
