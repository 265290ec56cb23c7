#pragma once

#include "core/base/task_context.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace attrition::data {

struct DecodedText {
    QByteArray utf8; // without a byte-order mark
    QString encoding;
    bool hasInvalidBytes = false; // some bytes are invalid in `encoding`
};

// If `encoding` is nullopt, markup may declare it, and otherwise uchardet detects it. iconv decodes.
DecodedText decodeText(const QByteArray& bytes, const std::optional<QString>& encoding,
                       const TaskContext& context);

} // namespace attrition::data
