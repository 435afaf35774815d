#pragma once

#include "base/geometry.hpp"
#include "image/image.hpp"
#include "render/colour.hpp"

/// Putting colours on a picture without GL.
namespace fairway::render {

constexpr Pixel opaque(Colour colour) {
    return {colour.red, colour.green, colour.blue};
}

/// `below` as it shows through `above`.
constexpr Pixel covered(Pixel below, Colour above) {
    return opaque(Colour{below.red, below.green, below.blue}.mixed(above, above.alpha / 255.0));
}

/// `pixels` count from the top left, and may reach past the picture's edges.
inline void fill(Image& image, const CellRect& pixels, Colour colour) {
    for (const auto [x, y] : pixels.clipped({0, 0, image.width, image.height})) {
        image.at(x, y) = covered(image.at(x, y), colour);
    }
}

} // namespace fairway::render
