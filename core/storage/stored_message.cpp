#include "core/storage/message_catalog.h"
#include "core/storage/stored_common.h"

namespace attrition::storage::codec {

constexpr QLatin1String idKey("id");

// The fields of a message without its ID. A distinct type, because Codec<Message> is specialized.
struct MessageFields : Message {};

template <>
inline constexpr auto storedFields<MessageFields> = std::tuple{
    field("context", &Message::context),
    field("source", &Message::source),
    field("arguments", &Message::arguments),
};

QCborValue Codec<Message>::write(const Message& message) {
    QCborMap stored = encode(MessageFields{message}).toMap();
    if (const auto* entry = getMessageCatalog().findByText(message.context, message.source)) {
        stored.insert(idKey, QString::fromStdString(entry->id));
    }
    return stored;
}

void Codec<Message>::read(const QCborValue& stored, Message& message) {
    message = decodeAs<MessageFields>(stored);
    const QCborValue id = stored[idKey];
    const MessageCatalog& messages = getMessageCatalog();
    if (const auto* entry = id.isString() ? messages.findById(id.toString().toStdString())
                                          : messages.findByText(message.context, message.source)) {
        message.context = entry->context;
        message.source = entry->source;
    }
}

} // namespace attrition::storage::codec
