#pragma once

#include "ui/pages/data/source_fields.h"
#include "ui/session/session.h"
#include "ui/widgets/card.h"

namespace attrition::ui::pages {

// What the cards restore after an edit has rebuilt them.
struct SourceCardState {
    QString currentSourceName; // the source that was last selected or edited
    bool isMappingExpanded = false;
    bool editsWholeSeries = true;
};

// One source, or a series of sources with a list that selects the one whose controls are shown.
class SourceCard : public widgets::Card {
    Q_OBJECT

public:
    // `indices` refer to the sources of `study`, which is the session's study.
    SourceCard(session::Session& session, std::shared_ptr<const study::Study> study,
               std::vector<std::size_t> indices, SourceCardState& state);

Q_SIGNALS:
    void previewRequested(std::size_t index);

private:
    [[nodiscard]] bool isSeries() const { return indices_.size() > 1; }
    void addSeriesList();
    void addNotices();
    void showSource(std::size_t index);
    QLayout* makeSourceHeader(std::size_t index);
    void addMappingSection(std::size_t index);
    // The sources that a correction of the source `index` applies to.
    [[nodiscard]] std::vector<std::size_t> getEditedIndices(std::size_t index,
                                                            bool includesSameColumns) const;
    void updateSettings(std::size_t index, const std::vector<std::size_t>& editedIndices,
                        const SettingsUpdate& update);

    session::Session& session_;
    std::shared_ptr<const study::Study> study_;
    std::vector<std::size_t> indices_;
    SourceCardState& state_;
    QVBoxLayout* sourceLayout_;
};

} // namespace attrition::ui::pages
