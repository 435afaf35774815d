#pragma once

#include "grid/pathing_texture.hpp"
#include "warcraft/formats/file_source.hpp"

#include <memory>

namespace fairway::warcraft {

/// A type's pathing texture, and how far to trust it.
struct TextureRef {
    std::string name;                             ///< As the type spells it; empty if the type has no texture.
    std::shared_ptr<const PathingTexture> pixels; ///< Null if nothing supplies the file.
    bool guessed = false;                         ///< The pixels are a built-in guess at the game's file.
    std::size_t blended_pixels = 0;
    bool is_stock = false; ///< For a missing texture: the game has it, and only fairway's built-in data lacks it.
    std::shared_ptr<const PathingTexture> retail_pixels; ///< Null unless the retail game reads the colours otherwise.

    bool operator==(const TextureRef&) const = default;

    static TextureRef of(std::string name, DecodedTexture decoded) {
        const auto share = [](PathingTexture& read) { return std::make_shared<const PathingTexture>(std::move(read)); };
        return {.name = std::move(name),
                .pixels = share(decoded.pixels),
                .blended_pixels = decoded.blended.size(),
                .retail_pixels = decoded.retail_pixels ? share(*decoded.retail_pixels) : nullptr};
    }

    bool is_missing() const { return !name.empty() && !pixels; }
    bool is_guessed() const { return guessed || is_missing(); }
};

/// The files in which the game looks for a texture, best first. It ignores the extension that a type gives.
std::vector<std::string> files_for_texture(std::string_view name);

/// Whether two names mean the same texture.
bool is_same_texture(std::string_view a, std::string_view b);

/// Pathing textures by name, in any letter case, with either slash, and with any extension or none.
class TextureLibrary {
public:
    /// Reads the built-in footprints. Each one is a line `name basis`, then its rows in letters, then an empty line.
    /// The basis says where the pixels came from; `guess` marks them as guessed.
    static TextureLibrary from_text(std::string_view text);

    /// Adds texture files, which replace built-in footprints of the same name. A file that cannot be read counts as
    /// missing, and is returned.
    std::vector<UnreadFile> add_files(const FoundFiles& files);

    /// Notes that stock types use these textures.
    void mark_as_stock(std::span<const std::string> names);

    /// A missing stock texture whose name states its size and kind, such as `PathTextures\10x10Default.tga`, is built.
    TextureRef find(std::string_view name) const;

private:
    std::map<std::string, TextureRef> by_key_;
};

} // namespace fairway::warcraft
