#pragma once

#include "ui/pages/data/source_card.h"

namespace attrition::ui::pages {

// A card for each source or series of sources, ordered by role.
class SourceCardList : public QWidget {
    Q_OBJECT

public:
    explicit SourceCardList(session::Session& session);

    // Disables the cards until showSources(), because a second edit would cancel the running one.
    void suspendEditing();
    void showSources(); // of the session's study

Q_SIGNALS:
    void previewRequested(std::size_t index);

private:
    session::Session& session_;
    QVBoxLayout* cardLayout_;
    SourceCardState state_;
    QString focusObjectName_;
};

} // namespace attrition::ui::pages
