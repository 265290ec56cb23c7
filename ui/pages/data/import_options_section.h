#pragma once

#include "core/data/import/importer.h"
#include "ui/widgets/collapsible_section.h"

class QComboBox;

namespace attrition::ui::pages {

// A collapsible section that overrides the detected import options.
class ImportOptionsSection : public widgets::CollapsibleSection {
    Q_OBJECT

public:
    ImportOptionsSection();

    // `importResult` is null if the import with `options` failed.
    void setOptions(const data::ImportOptions& options, const data::ImportResult* importResult);

Q_SIGNALS:
    void optionsChanged(const data::ImportOptions& options);

private:
    void showColumnFormat();
    void commitFileOptions();
    void commitColumnFormat();

    data::ImportOptions options_;
    QComboBox* encodingComboBox_;
    QComboBox* delimiterComboBox_;
    QComboBox* headerComboBox_;
    QComboBox* columnComboBox_;
    QComboBox* formatComboBox_;
};

// Returns `options` with `columnFormat` replacing its column's format. A format with no type only removes.
data::ImportOptions applyColumnFormat(data::ImportOptions options, const data::ColumnFormat& columnFormat);

} // namespace attrition::ui::pages
