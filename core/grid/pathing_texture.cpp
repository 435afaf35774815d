#include "grid/pathing_texture.hpp"

#include "grid/rows.hpp"

namespace fairway {
namespace {

constexpr std::array<Letter, 8> colour_letters{{{'.', {}},
                                                {'R', red_pixel},
                                                {'G', green_pixel},
                                                {'Y', red_pixel | green_pixel},
                                                {'B', blue_pixel},
                                                {'M', red_pixel | blue_pixel},
                                                {'C', green_pixel | blue_pixel},
                                                {'W', red_pixel | green_pixel | blue_pixel}}};

Channels channels_of(bool red, bool green, bool blue) {
    return (red ? red_pixel : Channels{}) | (green ? green_pixel : Channels{}) | (blue ? blue_pixel : Channels{});
}

} // namespace

Result<DecodedTexture> decode_texture(ByteView bytes, int largest_side) {
    return decode_image(bytes, largest_side).map([](const Image& image) {
        DecodedTexture texture{PathingTexture({image.width, image.height})};
        for (const Cell place : texture.pixels.size().rect()) {
            const Pixel pixel = image.at(place.x, image.height - 1 - place.y);
            texture.pixels[place] = channels_of(pixel.red > 127, pixel.green > 127, pixel.blue > 127);
            if (pixel.red % 255 != 0 || pixel.green % 255 != 0 || pixel.blue % 255 != 0) {
                texture.blended.push_back(place);
            }
        }
        if (!texture.blended.empty()) {
            texture.retail_pixels = texture.pixels;
        }
        for (const Cell place : texture.blended) {
            const Pixel pixel = image.at(place.x, image.height - 1 - place.y);
            (*texture.retail_pixels)[place] = channels_of(pixel.red % 2 == 1, pixel.green != 0, pixel.blue % 2 == 1);
        }
        return texture;
    });
}

Result<PathingTexture> texture_from_rows(const std::vector<std::string>& rows) {
    if (!rows.empty() && std::max(rows.size(), rows.front().size()) > limits::texture_side) {
        return fail("past the limit of {} pixels a side", limits::texture_side);
    }
    return grid_from_letters(rows, colour_letters).map([](const FlagGrid& grid) {
        PathingTexture texture(grid.size());
        std::ranges::copy(grid.values(), texture.values().begin());
        return texture;
    });
}

std::vector<std::string> rows_of(const PathingTexture& texture) {
    std::vector<std::string> rows(texture.size().height);
    for (const Cell pixel : texture.size().rect()) {
        rows[rows.size() - 1 - pixel.y] +=
            std::ranges::find(colour_letters, texture[pixel] & every_channel, &Letter::channels)->letter;
    }
    return rows;
}

} // namespace fairway
