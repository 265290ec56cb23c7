#pragma once

// Stable IDs for the messages that a study can store, from messages.json. See docs/study-format.md.

#include <QJsonArray>

#include <map>
#include <string>
#include <utility>

namespace attrition::storage::codec {

class MessageCatalog {
public:
    struct Entry {
        std::string id;
        std::string context;
        std::string source;
    };

    explicit MessageCatalog(const QJsonArray& entries);

    // Both return null if no entry matches. findByText matches former texts too.
    [[nodiscard]] const Entry* findById(const std::string& id) const;
    [[nodiscard]] const Entry* findByText(const std::string& context, const std::string& source) const;

private:
    std::map<std::string, Entry> entryById_;
    std::map<std::pair<std::string, std::string>, std::string> idByText_;
};

const MessageCatalog& getMessageCatalog();

} // namespace attrition::storage::codec
