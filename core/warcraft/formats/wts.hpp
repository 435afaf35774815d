#pragma once

#include "base/result.hpp"

#include <map>

namespace fairway::warcraft {

/// `war3map.wts`: the texts that `TRIGSTR_004` and the like stand for.
class StringTable {
public:
    static Result<StringTable> parse(std::string_view text);

    /// `text`, or what it refers to, as a `short_name` without the game's colour codes.
    std::string display(std::string_view text) const;

private:
    std::map<int, std::string> entries_;
};

/// One plain line, cut to `limits::name_bytes`, since each object keeps a copy of its names.
std::string short_name(std::string_view text);

} // namespace fairway::warcraft
