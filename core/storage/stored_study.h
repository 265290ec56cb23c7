#pragma once

#include "core/study/study.h"

#include <QCborValue>

namespace attrition::storage {

// A study as the body of a file in the current format. Decoding throws a UserError for an inconsistent body.
QCborValue encodeStudy(const study::Study& study);
study::Study decodeStudy(const QCborValue& stored);

// The training result. The workforce of `study` must be decoded and validated already.
QCborValue encodeResults(const study::TrainingResult& results);
study::TrainingResult decodeResults(const QCborValue& stored, const study::Study& study);

// Throws a UserError if a size or an index in the table, schema or workforce is out of range.
void requireConsistent(const study::Study& study);

// The same for the analysis results. The training result must be decoded already.
void requireConsistentAnalyses(const study::Study& study);

} // namespace attrition::storage
