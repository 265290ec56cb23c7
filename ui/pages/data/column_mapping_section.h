#pragma once

#include "core/workforce/sources/source.h"
#include "ui/widgets/collapsible_section.h"

namespace attrition::ui::pages {

// Which combined column each column of a concatenated table continues. The editor is built on expansion.
class ColumnMappingSection : public widgets::CollapsibleSection {
    Q_OBJECT

public:
    ColumnMappingSection(std::span<const workforce::Source> sources, std::size_t index);

    // False for a table that was not concatenated, and for the first one, whose columns the others continue.
    static bool isApplicable(const workforce::Source& source);

Q_SIGNALS:
    void mappingChanged(const attrition::workforce::ColumnMapping& mapping);

private:
    void buildEditor();

    std::vector<workforce::ColumnMapping> mappings_; // those whose names differ first
    QStringList targetNames_;
};

} // namespace attrition::ui::pages
