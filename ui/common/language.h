#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace attrition::ui::common {

enum class Language : std::uint8_t { English, Turkish };

Language getSystemLanguage();
QString getLanguageCode(Language language); // "en" or "tr"
std::optional<Language> parseLanguageCode(const QString& code);

// Installs the translators and the default locale. Requires a QCoreApplication instance.
void installLanguage(Language language);
Language getInstalledLanguage();

} // namespace attrition::ui::common
