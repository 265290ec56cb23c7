#include "ui/pages/columns/schema_editor.h"

#include "core/text/render.h"

namespace attrition::ui::pages {

SchemaEditor::SchemaEditor(session::Session& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&job_, &common::Job::runningChanged, this, &SchemaEditor::startNextEdit);
}

void SchemaEditor::applyEdit(const Edit& edit) {
    if (isBusy()) {
        applyEditAsync([edit](const data::Table& table, workforce::DatasetSchema schema, const TaskContext&) {
            return edit(table, std::move(schema));
        });
        return;
    }
    QString errorText;
    try {
        session_.setSchema(edit(getStudy().getTable(), getStudy().schema));
    } catch (const UserError& error) {
        errorText = text::renderText(error.message());
    }
    Q_EMIT finished(errorText);
}

void SchemaEditor::applyEditAsync(AsyncEdit edit, const QString& mergeKey) {
    queuedEdits_.push_back({std::move(edit), mergeKey, getStudy().source.table});
    startNextEdit();
}

void SchemaEditor::startNextEdit() {
    // An edit does not apply to another table, or while the columns are inferred for another outcome.
    std::erase_if(queuedEdits_, [this](const QueuedEdit& edit) {
        return edit.table != getStudy().source.table || session_.getStage() < session::Stage::Outcome;
    });
    if (isBusy() || queuedEdits_.empty()) {
        return;
    }
    const QueuedEdit edit = queuedEdits_.front();
    queuedEdits_.pop_front();
    job_.start(
        [edit, schema = getStudy().schema](const TaskContext& context) {
            return edit.apply(*edit.table, schema, context);
        },
        [this, edit, inputSchema = getStudy().schema](workforce::DatasetSchema schema) {
            if (getStudy().source.table == edit.table && getStudy().schema == inputSchema) {
                session_.setSchema(std::move(schema), edit.mergeKey);
                Q_EMIT finished({});
            } else {
                queuedEdits_.push_front(edit); // an undo changed its input
            }
        },
        [this](const common::JobFailure& failure) { Q_EMIT finished(text::renderText(failure.reason)); });
}

} // namespace attrition::ui::pages
