#pragma once

// Import and schema notices quote cells, which helps the analyst. A report has other readers.

#include "core/study/study.h"

#include <set>

namespace attrition::analysis {

// A text may be quoted if it names a column, a sheet or the encoding, or is a category that at least
// minReportedGroupSize employees share.
class NoticeRedactor {
public:
    explicit NoticeRedactor(const study::Study& study);

    [[nodiscard]] Message redactText(const Message& message) const;
    [[nodiscard]] std::vector<Notice> redactNotices(std::vector<Notice> notices) const;
    // Replaces each run of values that may not be quoted with one ellipsis. A blank value is kept.
    [[nodiscard]] QStringList redactValues(const QStringList& values) const;

private:
    std::set<QString> publicTexts_; // case-folded
};

} // namespace attrition::analysis
