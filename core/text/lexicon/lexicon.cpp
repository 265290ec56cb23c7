#include "core/text/lexicon/lexicon.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <stdexcept>

namespace attrition::text {
namespace {

[[noreturn]] void throwInvalidLexicon(const QString& path, const QString& cause) {
    throw std::invalid_argument(QStringLiteral("Invalid lexicon file %1: %2").arg(path, cause).toStdString());
}

QJsonObject readLexiconFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throwInvalidLexicon(path, file.errorString());
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(file.readAll(), &error);
    if (error.error != QJsonParseError::NoError) {
        throwInvalidLexicon(path, QStringLiteral("%1 at byte %2").arg(error.errorString()).arg(error.offset));
    }
    if (!document.isObject()) {
        throwInvalidLexicon(path, QStringLiteral("expected a JSON object"));
    }
    return document.object();
}

void appendLanguagePatterns(const QString& path, std::map<QString, QStringList>& patternsByConcept) {
    const QJsonObject language = readLexiconFile(path);
    for (auto entry = language.begin(); entry != language.end(); ++entry) {
        const auto patterns = patternsByConcept.find(entry.key());
        if (patterns == patternsByConcept.end()) {
            throwInvalidLexicon(path, QStringLiteral("undeclared concept %1").arg(entry.key()));
        }
        const QJsonArray array = entry->toArray();
        if (!entry->isArray() ||
            !std::all_of(array.begin(), array.end(), [](const auto& value) { return value.isString(); })) {
            throwInvalidLexicon(path, QStringLiteral("%1 must be an array of strings").arg(entry.key()));
        }
        for (const auto& pattern : array) {
            patterns->second.append(pattern.toString());
        }
    }
}

} // namespace

Lexicon loadLexicon(const QString& directory) {
    const QDir files(directory);
    const QString declarationFileName = QStringLiteral("concepts.json");
    std::map<QString, QStringList> patternsByConcept;
    for (const QString& name : readLexiconFile(files.filePath(declarationFileName)).keys()) {
        patternsByConcept.try_emplace(name);
    }
    for (const QString& fileName : files.entryList(QDir::Files)) {
        if (fileName.endsWith(u".json") && fileName != declarationFileName) {
            appendLanguagePatterns(files.filePath(fileName), patternsByConcept);
        }
    }
    Lexicon lexicon;
    for (const auto& [name, patterns] : patternsByConcept) {
        lexicon.try_emplace(name, patterns);
    }
    return lexicon;
}

const PatternSet& getConceptPatterns(std::string_view name) {
    static const Lexicon lexicon = loadLexicon(QStringLiteral(":/lexicon"));
    const auto entry = lexicon.find(QString::fromUtf8(name));
    if (entry == lexicon.end()) {
        throw std::invalid_argument("Undeclared lexicon concept " + std::string(name));
    }
    return entry->second;
}

} // namespace attrition::text
