#pragma once

#include "base/bytes.hpp"

#include <cstdint>
#include <vector>

namespace fairway {

struct Pixel {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    bool operator==(const Pixel&) const = default;
};

/// An opaque picture, top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;

    bool operator==(const Image&) const = default;

    const Pixel& at(int column, int row) const { return pixels[static_cast<std::size_t>(row) * width + column]; }
};

/// Decodes a TGA or a PNG as it would be displayed. Alpha is ignored. A side over `largest_side` is refused unread.
Result<Image> decode_image(ByteView bytes, int largest_side);

Bytes encode_png(const Image& image);

} // namespace fairway
