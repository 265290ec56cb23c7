#pragma once

#include "core/base/task_context.h"
#include "ui/report/layout/paginated_document.h"

namespace attrition::ui::report {

// Adds the title block, the contents and the page numbers. Safe on any thread.
PaginatedDocument paginateDocument(const Document& document, const TaskContext& context = {});

} // namespace attrition::ui::report
