#pragma once

// The .attrition file; docs/study-format.md describes it.

#include "core/study/study.h"

namespace attrition::storage {

constexpr quint32 studyFormatVersion = 2;

// Throws the UserError that saveStudy would throw for `path`. Call it before long work.
void checkStudyPath(const QString& path);

// Atomic, and readable only by its owner. On any failure it throws a UserError and an existing file is
// intact. A non-empty `password` encrypts it. Personal identifiers are left out.
void saveStudy(const study::Study& study, const QString& path, const QString& password = {},
               const TaskContext& context = {});

// Throws a UserError for a file that is corrupt, not a study, or in a later format, and a PasswordError if it
// is encrypted and `password` is empty or wrong.
study::Study openStudy(const QString& path, const QString& password = {}, const TaskContext& context = {});

// Checks the file signature, not the file name.
bool isStudyFile(const QString& path);

} // namespace attrition::storage
