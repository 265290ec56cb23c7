#include "core/storage/message_catalog.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include <stdexcept>

namespace attrition::storage::codec {

MessageCatalog::MessageCatalog(const QJsonArray& entries) {
    const auto getString = [](const QJsonValue& object, const char* key) {
        return object[QLatin1String(key)].toString().toStdString();
    };
    for (const QJsonValue stored : entries) {
        const Entry entry{getString(stored, "id"), getString(stored, "context"), getString(stored, "source")};
        entryById_.emplace(entry.id, entry);
        // A current text takes precedence over another entry's former text.
        idByText_.insert_or_assign({entry.context, entry.source}, entry.id);
        for (const QJsonValue former : stored[QLatin1String("former")].toArray()) {
            idByText_.try_emplace({getString(former, "context"), getString(former, "source")}, entry.id);
        }
    }
}

const MessageCatalog::Entry* MessageCatalog::findById(const std::string& id) const {
    const auto found = entryById_.find(id);
    return found == entryById_.end() ? nullptr : &found->second;
}

const MessageCatalog::Entry* MessageCatalog::findByText(const std::string& context,
                                                        const std::string& source) const {
    const auto found = idByText_.find({context, source});
    return found == idByText_.end() ? nullptr : findById(found->second);
}

const MessageCatalog& getMessageCatalog() {
    static const MessageCatalog instance = [] {
        QFile file(QStringLiteral(":/storage/messages.json"));
        if (!file.open(QIODevice::ReadOnly)) {
            throw std::logic_error("the resource :/storage/messages.json is not linked");
        }
        return MessageCatalog(QJsonDocument::fromJson(file.readAll()).array());
    }();
    return instance;
}

} // namespace attrition::storage::codec
