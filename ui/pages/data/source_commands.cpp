#include "ui/pages/data/source_commands.h"

#include "core/text/render.h"
#include "ui/common/dialogs.h"

#include <QFileInfo>

namespace attrition::ui::pages {

const data::ImportResult& getSourceFile(const study::Study& study, std::size_t index) {
    return study.sources.empty() ? study.source : study.sources.at(index).file;
}

bool canReimport(const data::ImportResult& file) {
    return QFileInfo::exists(file.path);
}

void reimportSource(session::Session& session, std::size_t index, data::ImportOptions options) {
    const data::ImportResult& file = getSourceFile(session.getStudy(), index);
    if (file.sheetNames.size() > 1 && !options.sheetName) {
        options.sheetName = file.sheetName;
    }
    session.editSources({{file.path}, std::move(options), {index}},
                        Message("Edit", "Change how “%1” is read").arg(file.fileName));
}

void promptToReplaceSource(session::Session& session, std::size_t index, QWidget* parent) {
    const workforce::Source source = session.getStudy().sources.at(index);
    const Message name = Message("Edit", "Replace “%1”").arg(source.getName());
    const QString path =
        common::getDialogs().getOpenPath(parent, text::renderText(name), common::Dialogs::getTableFilter());
    if (!path.isEmpty()) {
        session.editSources({{path}, {.previousFormats = source.file.getColumnFormats()}, {index}}, name);
    }
}

} // namespace attrition::ui::pages
