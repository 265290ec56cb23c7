#pragma once

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace attrition::study {

enum class PaperFormat : std::uint8_t { A4, Letter };

struct ReportSettings {
    QString title; // empty for the default
    QString company;
    QString logoFileName;             // without its directory
    QByteArray logoPng;               // empty for no logo
    std::optional<PaperFormat> paper; // nullopt for the locale's format
    // Whether to include a section, by section ID. An absent section takes its default.
    std::map<std::string, bool> sectionOverrides;
    bool operator==(const ReportSettings&) const = default;
};

} // namespace attrition::study
