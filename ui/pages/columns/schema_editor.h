#pragma once

#include "ui/session/session.h"

#include <deque>

namespace attrition::ui::pages {

// Applies the page's schema edits to the session, in order. An edit made while the job runs is queued, so it
// must capture by value.
class SchemaEditor : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<workforce::DatasetSchema(const data::Table&, workforce::DatasetSchema)>;
    using AsyncEdit = std::function<workforce::DatasetSchema(const data::Table&, workforce::DatasetSchema,
                                                             const TaskContext&)>;

    explicit SchemaEditor(session::Session& session, QObject* parent = nullptr);

    [[nodiscard]] const study::Study& getStudy() const { return session_.getStudy(); }
    [[nodiscard]] common::Job& getJob() { return job_; }
    [[nodiscard]] bool isBusy() const { return job_.isRunning(); }

    void applyEdit(const Edit& edit);
    // For an edit that rescans the table. `mergeKey` is as for Session::setSchema().
    void applyEditAsync(AsyncEdit edit, const QString& mergeKey = {});

Q_SIGNALS:
    // Emitted after every edit, applied or not. `errorText` is empty unless the edit failed.
    void finished(const QString& errorText);

private:
    struct QueuedEdit {
        AsyncEdit apply;
        QString mergeKey;
        std::shared_ptr<const data::Table> table;
    };

    void startNextEdit();

    session::Session& session_;
    std::deque<QueuedEdit> queuedEdits_;
    common::Job job_{this};
};

} // namespace attrition::ui::pages
