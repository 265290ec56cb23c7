#pragma once

#include "ui/common/language.h"

namespace attrition::ui::common {

// A synthetic workforce, embedded as a resource. scripts/make_sample.py generates both language versions.
inline QString getSamplePath(Language language = getInstalledLanguage()) {
    return language == Language::Turkish ? QStringLiteral(":/sample/sentetik-ornek.csv")
                                         : QStringLiteral(":/sample/synthetic-sample.csv");
}

// The directory of a second synthetic workforce: a roster and four histories.
inline QString getHistorySamplePath(Language language = getInstalledLanguage()) {
    return language == Language::Turkish ? QStringLiteral(":/sample/gecmis")
                                         : QStringLiteral(":/sample/histories");
}

} // namespace attrition::ui::common
