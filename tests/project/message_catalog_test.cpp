// Compares core/storage/messages.json with the messages in the source code.

#include <QDirIterator>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <gtest/gtest.h>

#include <set>

namespace attrition {
namespace {

using MessageText = std::pair<std::string, std::string>; // context and source

QByteArray readProjectFile(const QString& path) {
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly));
    return file.readAll();
}

QJsonArray readCatalog() {
    return QJsonDocument::fromJson(readProjectFile(ATTRITION_SOURCE_DIR "/core/storage/messages.json"))
        .array();
}

MessageText getEntryText(const QJsonValue& entry) {
    return {entry[u"context"].toString().toStdString(), entry[u"source"].toString().toStdString()};
}

std::set<MessageText> findCoreMessages() {
    static const QRegularExpression comment(R"(^\s*//.*)", QRegularExpression::MultilineOption);
    static const QRegularExpression call(
        R"re(\bMessage(?: \w+)?[({]\s*"(\w+)",\s*((?:"(?:[^"\\]|\\.)*"\s*)+))re");
    static const QRegularExpression literalBoundary(R"re((?<!\\)"\s*")re");
    std::set<MessageText> messages;
    for (QDirIterator files(ATTRITION_SOURCE_DIR "/core", {"*.cpp", "*.h"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString code = QString::fromUtf8(readProjectFile(files.next())).remove(comment);
        for (const QRegularExpressionMatch& match : call.globalMatch(code)) {
            // JSON has the same escape sequences as these string literals.
            const QByteArray json = '[' + match.captured(2).remove(literalBoundary).toUtf8() + ']';
            messages.emplace(match.captured(1).toStdString(),
                             QJsonDocument::fromJson(json).array().at(0).toString().toStdString());
        }
    }
    return messages;
}

TEST(MessageCatalog, HasUniqueIdsAndTexts) {
    std::set<QString> ids;
    std::set<MessageText> texts;
    for (const QJsonValue entry : readCatalog()) {
        const QString id = entry[u"id"].toString();
        EXPECT_TRUE(!id.isEmpty() && ids.insert(id).second) << id.toStdString();
        EXPECT_TRUE(texts.insert(getEntryText(entry)).second) << id.toStdString();
    }
    EXPECT_GE(ids.size(), 354U) << "messages.json is invalid JSON, or entries were deleted";
}

TEST(MessageCatalog, HasOnlySourcesThatExistUnlessRetired) {
    const std::set<MessageText> messages = findCoreMessages();
    for (const QJsonValue entry : readCatalog()) {
        EXPECT_NE(messages.contains(getEntryText(entry)), entry[u"retired"].toBool())
            << "update " << entry[u"id"].toString().toStdString()
            << " in messages.json; see docs/study-format.md";
    }
}

TEST(MessageCatalog, HasEveryStorableMessage) {
    // Messages of these contexts are computed for display and never stored in a study.
    const std::set<std::string> transientContexts{"Files", "Metric", "People", "Results",
                                                  "Risk",  "Tree",   "Verdict"};
    std::set<MessageText> texts;
    for (const QJsonValue entry : readCatalog()) {
        texts.insert(getEntryText(entry));
    }
    for (const MessageText& message : findCoreMessages()) {
        EXPECT_TRUE(transientContexts.contains(message.first) || texts.contains(message))
            << "messages.json lacks context " << message.first << ", source: " << message.second;
    }
}

} // namespace
} // namespace attrition
