#pragma once

#include "ui/session/document_state.h"

#include <QUndoCommand>

namespace attrition::ui::session {

struct EditDescription {
    Message name;     // for the Edit menu; rendered on display, because the language can change
    QString mergeKey; // consecutive edits with the same non-empty key form one command
};

// Undo and redo both swap the document's state with the stored one. Whatever a job added to the state after
// the edit is therefore restored by redo.
class EditCommand : public QUndoCommand {
public:
    EditCommand(DocumentState& documentState, DocumentState editedState, EditDescription description)
        : documentState_(documentState), storedState_(std::move(editedState)),
          description_(std::move(description)) {}

    [[nodiscard]] const Message& getName() const { return description_.name; }

    void undo() override { std::swap(documentState_, storedState_); }
    void redo() override { std::swap(documentState_, storedState_); }
    [[nodiscard]] int id() const override { return description_.mergeKey.isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* other) override {
        if (static_cast<const EditCommand*>(other)->description_.mergeKey != description_.mergeKey) {
            return false;
        }
        setObsolete(!findChanges(storedState_, documentState_));
        return true;
    }

private:
    DocumentState& documentState_;
    DocumentState storedState_;
    EditDescription description_;
};

} // namespace attrition::ui::session
