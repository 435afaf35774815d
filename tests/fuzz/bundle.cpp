#include "fuzz/bundle.hpp"

#include <algorithm>

namespace fairway::fuzz {
namespace {

constexpr std::string_view marker = "\n==> ";

std::string take_up_to(std::string_view end, std::string_view& text) {
    const std::string_view taken = text.substr(0, text.find(end));
    text.remove_prefix(std::min(taken.size() + end.size(), text.size()));
    return std::string(taken);
}

} // namespace

std::string packed(const Bundle& files) {
    std::string input;
    for (const auto& [name, bytes] : files) {
        input.append(marker).append(name).append("\n").append(bytes);
    }
    return input;
}

Bundle unpacked(std::string_view input) {
    Bundle files;
    for (take_up_to(marker, input); !input.empty();) {
        std::string name = take_up_to("\n", input);
        files.emplace(std::move(name), take_up_to(marker, input));
    }
    return files;
}

} // namespace fairway::fuzz
