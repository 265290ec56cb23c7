#include "core/workforce/sources/source.h"

namespace attrition::workforce {

std::string_view getKey(SourceRole role) {
    constexpr std::array<std::string_view, 7> keys{"roster",  "exits",  "snapshot", "attributes",
                                                   "history", "lookup", "unused"};
    return keys.at(std::to_underlying(role));
}

Message getDisplayName(SourceRole role) {
    const std::array names{
        Message("SourceRole", "Staff list"),        Message("SourceRole", "Leavers"),
        Message("SourceRole", "Staff on one date"), Message("SourceRole", "More about each person"),
        Message("SourceRole", "History"),           Message("SourceRole", "About managers or units"),
        Message("SourceRole", "Not used")};
    return names.at(std::to_underlying(role));
}

} // namespace attrition::workforce
