#include "image/image.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cstring>
#include <memory>

namespace fairway {
namespace {

constexpr int channels = 3;
static_assert(sizeof(Pixel) == channels);

/// The two things about a TGA that stb_image overlooks.
struct TgaLayout {
    bool complete = false; ///< stb_image fills the rest of a cut-short file with uninitialised memory.
    bool mirrored = false; ///< Rows run from right to left.
};

TgaLayout inspect_tga(ByteView bytes) {
    ByteReader reader(bytes);
    const std::size_t id_bytes = reader.u8();
    const bool has_palette = reader.u8() != 0;
    const bool run_length = (reader.u8() & 0x08U) != 0;
    reader.skip(2);
    const std::size_t palette_entries = reader.u16();
    const std::size_t palette_entry_bytes = (reader.u8() + 7U) / 8;
    reader.skip(4);
    std::size_t pixels = reader.u16();
    pixels *= reader.u16();
    const std::size_t pixel_bytes = (reader.u8() + 7U) / 8;
    const bool mirrored = (reader.u8() & 0x10U) != 0;
    reader.skip(id_bytes + (has_palette ? palette_entries * palette_entry_bytes : 0));

    while (run_length && pixels > 0 && reader.ok()) {
        const std::uint8_t packet = reader.u8();
        const std::size_t count = std::min<std::size_t>((packet & 0x7FU) + 1, pixels);
        reader.skip(packet >= 0x80 ? pixel_bytes : count * pixel_bytes);
        pixels -= count;
    }
    reader.skip(pixels * pixel_bytes);
    return {.complete = reader.ok(), .mirrored = mirrored};
}

} // namespace

Result<Image> decode_image(ByteView bytes, int largest_side) {
    const int size = static_cast<int>(bytes.size());
    Image image;
    if (stbi_info_from_memory(bytes.data(), size, &image.width, &image.height, nullptr) == 0) {
        return fail("not a TGA or PNG picture");
    }
    if (std::max(image.width, image.height) > largest_side) {
        return fail("{} x {} pixels is past the limit of {} a side", image.width, image.height, largest_side);
    }
    const bool png = as_text(bytes).starts_with("\x89PNG");
    const TgaLayout tga = png ? TgaLayout{.complete = true} : inspect_tga(bytes);
    if (!tga.complete) {
        return fail("the picture is cut short");
    }

    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
        stbi_load_from_memory(bytes.data(), size, &image.width, &image.height, nullptr, channels), stbi_image_free);
    if (!decoded) {
        return fail("the picture is damaged");
    }
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    std::memcpy(static_cast<void*>(image.pixels.data()), decoded.get(), image.pixels.size() * channels);
    for (auto row = image.pixels.begin(); tga.mirrored && row != image.pixels.end(); row += image.width) {
        std::reverse(row, row + image.width);
    }
    return image;
}

Bytes encode_png(const Image& image) {
    Bytes bytes;
    const auto append = [](void* context, void* data, int size) {
        const auto* first = static_cast<const std::uint8_t*>(data);
        auto& output = *static_cast<Bytes*>(context);
        output.insert(output.end(), first, first + size);
    };
    stbi_write_png_to_func(append, &bytes, image.width, image.height, channels, image.pixels.data(), 0);
    return bytes;
}

} // namespace fairway
