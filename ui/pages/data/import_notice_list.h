#pragma once

#include "core/data/import/importer.h"

#include <QWidget>

namespace attrition::ui::pages {

// Import notices, warnings first. A long list is initially truncated.
class ImportNoticeList : public QWidget {
    Q_OBJECT

public:
    ImportNoticeList();

    // `canReimport` is false when the source file is unavailable.
    void setImportResult(const data::ImportResult& importResult, bool canReimport);

Q_SIGNALS:
    void optionsChanged(const attrition::data::ImportOptions& options); // by a button of a notice

private:
    struct Entry {
        QString text;
        QString code;
        bool isWarning = false;
        std::optional<data::ColumnFormat> alternativeFormat;
        QString alternativeValue;
        QString repairColumnName; // empty unless the entry proposes a repair or reverts one
    };

    void showFirstEntries(std::size_t count);
    void toggleRepair(const QString& columnName);

    std::vector<Entry> entries_;
    data::ImportOptions options_;
};

} // namespace attrition::ui::pages
