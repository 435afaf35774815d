#pragma once

#include <map>
#include <string>
#include <string_view>

namespace fairway::warcraft {

/// `war3map.wts`: the texts that `TRIGSTR_004` and the like stand for.
class StringTable {
public:
    StringTable() = default;
    explicit StringTable(std::string_view text);

    /// `text`, or what it refers to, as one plain line without the game's colour codes.
    std::string display(std::string_view text) const;

private:
    std::map<int, std::string> entries_;
};

} // namespace fairway::warcraft
