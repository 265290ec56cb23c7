#pragma once

// The source edits that both the cards and the preview request. An index refers to study::getSources().

#include "ui/session/session.h"

namespace attrition::ui::pages {

const data::ImportResult& getSourceFile(const study::Study& study, std::size_t index);
// False for a table of a saved study, and for a file that was moved or deleted.
bool canReimport(const data::ImportResult& file);

// Imports the same sheet unless `options` names another.
void reimportSource(session::Session& session, std::size_t index, data::ImportOptions options);
void promptToReplaceSource(session::Session& session, std::size_t index, QWidget* parent);

} // namespace attrition::ui::pages
