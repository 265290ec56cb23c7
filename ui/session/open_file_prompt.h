#pragma once

class QWidget;

namespace attrition::ui::session {

class Session;

// Each asks for paths, and passes them to `session` unless the dialog is cancelled.
void promptToOpenFiles(Session& session, QWidget* parent); // tables, or a study
void promptToOpenDirectory(Session& session, QWidget* parent);
void promptToAddFiles(Session& session, QWidget* parent);

} // namespace attrition::ui::session
