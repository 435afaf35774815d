#pragma once

#include <map>
#include <string>
#include <string_view>

namespace fairway::fuzz {

/// Files by name. In one input, each follows a line `==> NAME`. No length is stored, so a mutation may grow any of
/// them.
using Bundle = std::map<std::string, std::string>;

std::string packed(const Bundle& files);
Bundle unpacked(std::string_view input);

} // namespace fairway::fuzz
