#pragma once

#include "core/workforce/sources/source.h"

#include <QWidget>

class QHBoxLayout;
class QPushButton;

namespace attrition::ui::pages {

class PreviewTabs;

// How many employees a source covers, with links that list the employees and the keys that have no match.
class MatchSummary : public QWidget {
    Q_OBJECT

public:
    MatchSummary(const workforce::Source& source, const data::ImportResult& combinedFile);

private:
    void addListLink(const QString& text, const QString& objectName, const data::ImportResult& file,
                     const RowIndices& rows);

    QHBoxLayout* rowLayout_;
    PreviewTabs* rowList_ = nullptr;
    const QPushButton* activeLink_ = nullptr;
};

} // namespace attrition::ui::pages
