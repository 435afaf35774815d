#include "warcraft/catalogue/textures.hpp"

#include "base/text.hpp"
#include "warcraft/catalogue/texture_decoder.hpp"
#include "warcraft/formats/wts.hpp"

namespace fairway::warcraft {
namespace {

std::string key_of(std::string_view name) {
    std::string key = lower_case(name);
    std::ranges::replace(key, '/', '\\');
    return key;
}

} // namespace

TextureLibrary TextureLibrary::from_text(std::string_view text) {
    TextureLibrary library;
    std::vector<std::string_view> heading;
    std::vector<std::string> rows;
    for (const std::string_view line : lines_of(text)) {
        if (line.starts_with('#')) {
            continue;
        }
        if (line.find(' ') != std::string_view::npos) {
            heading = split(line, ' ');
        } else if (!line.empty()) {
            rows.emplace_back(line);
        } else if (!rows.empty()) {
            library.by_key_[key_of(heading.at(0))] = {
                .pixels = std::make_shared<const PathingTexture>(texture_from_rows(rows).value()),
                .guessed = heading.at(1) == "guess"};
            rows.clear();
        }
    }
    return library;
}

void TextureLibrary::add_files(const FoundFiles& files, Warnings& warnings) {
    TextureDecoder decoder;
    for (const auto& [name, bytes] : files) {
        Result<DecodedTexture> texture = bytes.and_then([&](const Bytes& read) { return decoder.decode(read); });
        if (texture) {
            by_key_[key_of(name)] = TextureRef::of({}, std::move(*texture));
        } else {
            by_key_.erase(key_of(name));
            warnings.push_back(fmt::format("{}: {}", one_line(name), texture.error().message));
        }
    }
}

TextureRef TextureLibrary::find(std::string_view name) const {
    const auto found = by_key_.find(key_of(name));
    TextureRef texture = found == by_key_.end() ? TextureRef{} : found->second;
    texture.name = short_name(name);
    return texture;
}

} // namespace fairway::warcraft
