#pragma once

// The zip container of an .xlsx file. XML parts are streamed, not extracted.

#include "core/base/task_context.h"

#include <QByteArray>
#include <QHash>
#include <QXmlStreamReader>

#include <functional>
#include <memory>

struct zip;

namespace attrition::data {

class XlsxPackage {
public:
    // Throws a UserError if the archive is corrupt or exceeds limits::getMaxExpandedBytes.
    explicit XlsxPackage(const QByteArray& bytes);

    [[nodiscard]] bool hasPart(const QString& partName) const;
    [[nodiscard]] std::uint64_t getPartSize(const QString& partName) const;

    // Calls `visitor` at each start element until it returns false. `visitor` may read up to the matching end
    // element.
    void visitElements(const QString& partName, const TaskContext& context,
                       const std::function<bool(QXmlStreamReader&)>& visitor) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    QHash<QString, std::uint64_t> entryIndexByName_; // keyed by normalized part name
};

} // namespace attrition::data
