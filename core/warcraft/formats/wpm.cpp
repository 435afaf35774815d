#include "warcraft/formats/wpm.hpp"

#include "grid/pathing_texture.hpp"

namespace fairway::warcraft {

Result<FlagGrid> parse_wpm(ByteView bytes) {
    ByteReader reader(bytes);
    if (reader.id() != "MP3W") {
        return fail("not a pathing grid: it does not start with MP3W");
    }
    reader.skip(4);
    const GridSize size{reader.i32(), reader.i32()};
    if (!reader.ok()) {
        return fail(reader.error());
    }
    return grid_from_bytes(size, reader.take(std::min(reader.remaining(), size.area())));
}

Bytes write_wpm(const FlagGrid& grid, const FlagGrid& original) {
    Bytes bytes{'M', 'P', '3', 'W'};
    bytes.reserve(16 + grid.size().area());
    for (const int number : {0, grid.size().width, grid.size().height}) {
        for (const int shift : {0, 8, 16, 24}) {
            bytes.push_back(static_cast<std::uint8_t>(number >> shift));
        }
    }
    for (const Cell cell : grid.size().rect()) {
        const Channels derived = grid[cell].has_all(nowalk | nowater) ? noamph : Channels{};
        bytes.push_back((grid[cell] == original[cell] ? grid[cell] : grid[cell].without(noamph) | derived).bits);
    }
    return bytes;
}

Result<FlagGrid> parse_beta_grid(ByteView bytes) {
    return decode_texture(bytes, limits::grid_side).map([](const DecodedTexture& picture) {
        FlagGrid grid(picture.pixels.size());
        for (const Cell cell : grid.size().rect()) {
            grid[cell] = picture.pixels[cell] | nowater;
        }
        return grid;
    });
}

Result<void> check_grid_size(GridSize size) {
    if (size.rect().empty() || std::max(size.width, size.height) > limits::grid_side) {
        return fail("a grid of {} x {} cells: each side must be from 1 to {}", size.width, size.height,
                    limits::grid_side);
    }
    return {};
}

Result<FlagGrid> grid_from_bytes(GridSize size, ByteView cells) {
    if (const Result<void> possible = check_grid_size(size); !possible) {
        return fail(possible.error());
    }
    if (cells.size() != size.area()) {
        return fail("{}: {} x {} cells need {} bytes, and there are {}",
                    cells.size() < size.area() ? "cut short" : "too long", size.width, size.height, size.area(),
                    cells.size());
    }
    FlagGrid grid(size);
    for (int y = 0; y < size.height; ++y) {
        std::ranges::transform(cells.subspan(size.index({0, y}), size.width), grid.row(y).begin(),
                               [](std::uint8_t bits) { return Channels{bits}; });
    }
    return grid;
}

} // namespace fairway::warcraft
